#include "stencil.h"

#include <cublas_v2.h>

namespace {

constexpr int tile = 16;

__global__ void step(const float* before, float* after, int size) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x;
    const int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= size || y >= size) return;
    const auto at = [=](int column, int row) {
        return __ldg(before + min(max(row, 0), size - 1) * size + min(max(column, 0), size - 1));
    };
    after[y * size + x] = 0.2f * (at(x, y) + at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1));
}

}  // namespace

cudaError_t diffuse(float* plate, float* scratch, int size, int double_steps) {
    const dim3 block(tile, tile), grid((size + tile - 1) / tile, (size + tile - 1) / tile);
    for (int done = 0; done < double_steps; ++done) {
        step<<<grid, block>>>(plate, scratch, size);
        step<<<grid, block>>>(scratch, plate, size);
    }
    const cudaError_t launched = cudaGetLastError();
    return launched == cudaSuccess ? cudaDeviceSynchronize() : launched;
}

float total_heat(const float* plate, int size) {
    cublasHandle_t handle;
    if (cublasCreate(&handle) != CUBLAS_STATUS_SUCCESS) return -1;
    float total = 0;
    const cublasStatus_t status = cublasSasum(handle, size * size, plate, 1, &total);
    cublasDestroy(handle);
    return status == CUBLAS_STATUS_SUCCESS ? total : -1;
}
