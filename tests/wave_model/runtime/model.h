/* What the runtime's files share. Each GPU thread is a fiber, and one runs at a time. */
#ifndef WAVE_MODEL_H
#define WAVE_MODEL_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_WAVE_LANES = 64, MAX_BLOCK_THREADS = 1024, MAX_SHARED_BYTES = 64 << 10 };

typedef struct {
    uint32_t wave_lanes;
    uint32_t grid[3], block[3];
    uint32_t shared_bytes;
    uint32_t cooperative; /* all blocks run side by side */
} Shape;

typedef struct {
    uint32_t thread[3], block[3];
    uint32_t lane;
} Place;

/* The lanes that reached a site together, which is the hardware's EXEC mask, and what each brought. */
typedef struct {
    uint64_t active;
    uint64_t values[MAX_WAVE_LANES];
} Meeting;

typedef enum { GO_ON, LET_OTHER_WAVES_RUN, WAIT_FOR_BLOCK } AfterMeeting;

extern Shape shape;

void run_grid(void (*kernel)(const void *), const void *arguments);
const Place *current_place(void);
bool is_in_shared_memory(const void *address);
bool is_on_own_stack(const void *address);

/* Waits at `model_site` until no lane of the wave is at an earlier site. The result lasts until the next
 * meeting. An intrinsic that calls this must be listed in CROSS_LANE in retarget.py. */
const Meeting *meet(uint64_t value, AfterMeeting after);

_Noreturn void fail(const char *reason);

#endif
