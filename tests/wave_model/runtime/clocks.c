/* Time passes only when a thread looks at a clock: a microsecond each time. */
#include "model.h"

static uint64_t microseconds;

/* 100 MHz */
uint64_t model_wall_clock(void) { return ++microseconds * 100; }

/* 2 GHz */
uint64_t model_s_memtime(void) { return ++microseconds * 2000; }

/* gfx11 has no s_memtime, and its counter has 20 bits. */
uint64_t model_cycle_counter(void) { return model_s_memtime() % (1 << 20); }
