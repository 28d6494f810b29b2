#ifdef CPU_ONLY
#include "on_cpu.h"
#endif

cudaError_t status;

__global__ void put(float4* p) { float4 v{1}; v.y = warpSize; *p = v; }
