/* PyTorch's warp helpers for warps of 32 lanes. On ROCm its own span the whole wave. */
#ifndef HIPIFY_PYTORCH_WARP_H
#define HIPIFY_PYTORCH_WARP_H

#include <hipify/begin.h>

#define HIPIFY_C10_WARP_SIZE 32

namespace at { namespace cuda {
inline int hipify_warp_size() { return HIPIFY_C10_WARP_SIZE; }
}}  // namespace at::cuda

namespace at { namespace native { namespace cuda_utils {
constexpr int hipify_kCUDABlockReduceMaxThreads() { return HIPIFY_C10_WARP_SIZE * HIPIFY_C10_WARP_SIZE; }
}}}  // namespace at::native::cuda_utils

#ifdef __HIP__

#include <hipify/hip/hip_runtime.h>

HIPIFY_WARP_FUNCTION unsigned hipify_ACTIVE_MASK() { return hipify_activemask(); }

HIPIFY_WARP_FUNCTION void hipify_WARP_SYNC(unsigned mask = ~0u) { hipify_syncwarp(mask); }

HIPIFY_WARP_FUNCTION unsigned hipify_WARP_BALLOT(int predicate, unsigned mask = ~0u) {
    return hipify_ballot_sync(mask, predicate);
}

#define HIPIFY_PYTORCH_SHUFFLE(name, read, Operand)                                         \
    template <class T>                                                                      \
    HIPIFY_WARP_FUNCTION T name(T value, Operand operand, int width = HIPIFY_C10_WARP_SIZE, \
                                unsigned = ~0u) {                                           \
        return hipify::warp::read(value, operand, width);                                   \
    }
HIPIFY_PYTORCH_SHUFFLE(hipify_WARP_SHFL, read_lane, int)
HIPIFY_PYTORCH_SHUFFLE(hipify_WARP_SHFL_UP, read_below, unsigned)
HIPIFY_PYTORCH_SHUFFLE(hipify_WARP_SHFL_DOWN, read_above, unsigned)
HIPIFY_PYTORCH_SHUFFLE(hipify_WARP_SHFL_XOR, read_partner, int)
#undef HIPIFY_PYTORCH_SHUFFLE

namespace at { namespace cuda {
HIPIFY_WARP_FUNCTION int hipify_getLaneId() { return hipify_lane_id(); }
HIPIFY_WARP_FUNCTION unsigned hipify_getLaneMaskLt() { return hipify_lanemask_lt(); }
HIPIFY_WARP_FUNCTION unsigned hipify_getLaneMaskLe() { return hipify_lanemask_le(); }
HIPIFY_WARP_FUNCTION unsigned hipify_getLaneMaskGt() { return hipify_lanemask_gt(); }
HIPIFY_WARP_FUNCTION unsigned hipify_getLaneMaskGe() { return hipify_lanemask_ge(); }
}}  // namespace at::cuda

namespace hipify { namespace pytorch {

/* PyTorch's reductions take an object with these two functions. */
template <class T>
struct Shuffled {
    __device__ T warp_shfl_down(T value, int lanes) const { return hipify_WARP_SHFL_DOWN(value, lanes); }
};

template <class T>
struct Sum : Shuffled<T> {
    __device__ T combine(T own, T other) const { return own += other; }
};

/* NaN wins. */
template <class T>
struct Maximum : Shuffled<T> {
    __device__ T combine(T own, T other) const { return other != other || own < other ? other : own; }
};

template <int Dimensions>
struct BlockShape {
    static __device__ int Tid() { return threadIdx.x + (Dimensions == 2 ? threadIdx.y * blockDim.x : 0); }
    static __device__ int Warps() {
        return blockDim.x * (Dimensions == 2 ? blockDim.y : 1) / HIPIFY_C10_WARP_SIZE;
    }
};

}}  // namespace hipify::pytorch

/* Values are combined in the order that they are on CUDA, so sums of floats are the same to the bit. */
namespace at { namespace native { namespace cuda_utils {

using hipify_Block1D = hipify::pytorch::BlockShape<1>;
using hipify_Block2D = hipify::pytorch::BlockShape<2>;

/* The result is in the warp's first lane. */
template <class T, class Operation>
HIPIFY_WARP_FUNCTION T hipify_WarpReduce(T value, const Operation& operation) {
#pragma unroll
    for (int lanes = HIPIFY_C10_WARP_SIZE / 2; lanes; lanes /= 2)
        value = operation.combine(value, operation.warp_shfl_down(value, lanes));
    return value;
}

/* The result is in the block's first thread. `of_warps` is shared memory, with an element for each warp. */
template <class T, class Operation, class Shape = hipify_Block1D>
__device__ inline T hipify_BlockReduce(T value, const Operation& operation, const T& neutral, T* of_warps) {
    const int rank = Shape::Tid();
    const T of_warp = hipify_WarpReduce(value, operation);
    __syncthreads();  // An earlier reduction may still be reading.
    if (rank % HIPIFY_C10_WARP_SIZE == 0) of_warps[rank / HIPIFY_C10_WARP_SIZE] = of_warp;
    __syncthreads();
    const T part = rank < Shape::Warps() ? of_warps[rank] : neutral;
    return rank < HIPIFY_C10_WARP_SIZE ? hipify_WarpReduce(part, operation) : part;
}

template <class T>
HIPIFY_WARP_FUNCTION T hipify_WarpReduceSum(T value) {
    return hipify_WarpReduce(value, hipify::pytorch::Sum<T>{});
}

template <class T>
HIPIFY_WARP_FUNCTION T hipify_WarpReduceMax(T value) {
    return hipify_WarpReduce(value, hipify::pytorch::Maximum<T>{});
}

template <class T, class Shape = hipify_Block1D>
__device__ inline T hipify_BlockReduceSum(T value, T* of_warps) {
    return hipify_BlockReduce<T, hipify::pytorch::Sum<T>, Shape>(value, {}, T(0), of_warps);
}

template <class T, class Shape = hipify_Block1D>
__device__ inline T hipify_BlockReduceMax(T value, T* of_warps) {
    const T lowest = std::numeric_limits<T>::lowest();
    return hipify_BlockReduce<T, hipify::pytorch::Maximum<T>, Shape>(value, {}, lowest, of_warps);
}

}}}  // namespace at::native::cuda_utils

#endif

#include <hipify/end.h>

#endif
