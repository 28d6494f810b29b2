#include "work.h"
#define FIELD(name) properties.name
__device__ int add(int a, int b) { return a + b; }
__device__ int Work::twice() const { return add(threadIdx, threadIdx); }
__global__ void put(uint3* out) { auto __restrict__ p = out; *p = threadIdx; }
int lanes(const cudaDeviceProp& properties) { return FIELD(warpSize); }
