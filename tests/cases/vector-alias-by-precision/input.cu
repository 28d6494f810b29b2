#include "real.h"
__global__ void put(POSITION* p, float x) { POSITION v = {x}; real4 w{1}; p[0] = v, p[1] = w; }
