#include "count.h"

// Each block counts in shared memory, and adds its counts to the total once.
__global__ void count_kernel(const unsigned char* bytes, int size, unsigned* counts) {
    __shared__ unsigned own[kBins];
    own[threadIdx.x] = 0;
    __syncthreads();
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += gridDim.x * blockDim.x)
        atomicAdd(&own[bytes[i]], 1u);
    __syncthreads();
    atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}

void count_bytes(const unsigned char* bytes, int size, unsigned* counts) {
    count_kernel<<<4, kBins>>>(bytes, size, counts);
}
