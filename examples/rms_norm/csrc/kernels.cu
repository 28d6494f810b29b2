#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <ATen/cuda/Atomic.cuh>
#include <ATen/native/cuda/block_reduce.cuh>

#include "kernels.h"

// Three warps, which is a wave and a half on an AMD GPU with 64 lanes.
constexpr int kThreads = 96;

template <class Scalar>
__global__ void normalize(const Scalar* x, const Scalar* weight, Scalar* y, int columns, float epsilon) {
    __shared__ float of_warps[kThreads / C10_WARP_SIZE];
    __shared__ float scale;
    const int64_t row = int64_t(blockIdx.x) * columns;
    float squares = 0;
    for (int i = threadIdx.x; i < columns; i += kThreads) squares += float(x[row + i]) * float(x[row + i]);
    squares = at::native::cuda_utils::BlockReduceSum(squares, of_warps);
    if (threadIdx.x == 0) scale = 1 / sqrtf(squares / columns + epsilon);
    __syncthreads();
    for (int i = threadIdx.x; i < columns; i += kThreads)
        y[row + i] = float(x[row + i]) * scale * float(weight[i]);
}

template <class Scalar>
__global__ void count_above(const Scalar* x, int64_t* counts, int columns, float limit) {
    const int64_t row = int64_t(blockIdx.x) * columns;
    int64_t of_warp = 0;
    for (int first = 0; first < columns; first += kThreads) {
        const int i = first + threadIdx.x;
        const bool is_above = (i < columns) && (float(x[row + i]) > limit);
        of_warp += __popc(__ballot_sync(0xffffffff, is_above));
    }
    if (threadIdx.x % C10_WARP_SIZE == 0) gpuAtomicAdd(&counts[blockIdx.x], of_warp);
}

template <class Scalar>
void normalize_rows(const Scalar* x, const Scalar* weight, Scalar* y, int rows, int columns, float epsilon,
                    cudaStream_t stream) {
    normalize<<<rows, kThreads, 0, stream>>>(x, weight, y, columns, epsilon);
}

template <class Scalar>
void count_above_in_rows(const Scalar* x, int64_t* counts, int rows, int columns, float limit,
                         cudaStream_t stream) {
    count_above<<<rows, kThreads, 0, stream>>>(x, counts, columns, limit);
}

#define INSTANTIATE(Scalar)                                                                             \
    template void normalize_rows(const Scalar*, const Scalar*, Scalar*, int, int, float, cudaStream_t); \
    template void count_above_in_rows(const Scalar*, int64_t*, int, int, float, cudaStream_t);
INSTANTIATE(float)
INSTANTIATE(c10::Half)
INSTANTIATE(c10::BFloat16)
