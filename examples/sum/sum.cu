// Adds the numbers from 1 to 1024 with warp shuffles, which count on a warp of 32 lanes.
#include <cstdio>

__global__ void __launch_bounds__(256, 4) sum(int* total) {
    int v = blockIdx.x * blockDim.x + threadIdx.x + 1;
    for (int step = 16; step > 0; step /= 2) v += __shfl_down_sync(0xffffffff, v, step);
    if (threadIdx.x % warpSize == 0) atomicAdd(total, v);
}

int main() {
    int *total, result = 0;
    cudaMalloc(&total, sizeof(int));
    cudaMemset(total, 0, sizeof(int));
    sum<<<4, 256>>>(total);
    cudaError_t status = cudaMemcpy(&result, total, sizeof(int), cudaMemcpyDeviceToHost);
    if (status != cudaSuccess) std::fprintf(stderr, "sum: %s\n", cudaGetErrorString(status));
    std::printf("1 + 2 + ... + 1024 = %d\n", result);
    return result == 1024 * 1025 / 2 ? 0 : 1;
}
