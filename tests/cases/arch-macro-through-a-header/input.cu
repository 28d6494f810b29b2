#include "bits.h"
__global__ void mix(unsigned* p) { *p = MIX(*p); FENCE(); }
unsigned on_host(unsigned x) { if (x) FENCE(); else x = 1; return MIX(ROTATE(x, 2)); }
