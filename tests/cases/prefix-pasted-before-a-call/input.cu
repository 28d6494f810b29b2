#include <cstdio>
#include <cuda/atomic>

#include "check.h"

extern "C"__global__ void count(volatile cuda::atomic<int>* total) {
    UNROLL
    for (int i = 0; i < 2; ++i) total->fetch_add(warpSize);
}

int main() {
    int failures = 0;
    cudaDeviceProp device;
    volatile cuda::atomic<int>* total;
    cuda(GetDeviceProperties(&device, 0));
    cuda(MallocManaged((void**)&total, sizeof *total));
    *total = 0;
    count<<<1, 1>>>(total);
    cuda(DeviceSynchronize());
    printf("%d %d %d\n", failures, device.warpSize, total->load());
}
