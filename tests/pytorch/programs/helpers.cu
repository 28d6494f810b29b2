// PyTorch's warp helpers and 16-bit types beside CUDA's own functions, in a block of three warps.
#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <ATen/cuda/AsmUtils.cuh>
#include <ATen/cuda/Atomic.cuh>
#include <ATen/native/cuda/block_reduce.cuh>
#include <cstdio>

using namespace at::native;

constexpr int kThreads = 96;

// Extensions add overloads such as these, since at::Half converts to both float and __half.
__device__ inline at::Half __shfl_down_sync(const unsigned mask, const at::Half value, const unsigned lanes) {
    return __shfl_down_sync(mask, value.operator __half(), lanes);
}

// Those written for ROCm too take a mask of 64 bits.
__device__ inline at::Half __shfl_up_sync(const unsigned long long mask, const at::Half value,
                                          const unsigned lanes) {
#ifdef USE_ROCM
    return __shfl_up_sync(mask, value.operator __half(), lanes);
#else
    return __shfl_up_sync(unsigned(mask), value.operator __half(), lanes);
#endif
}

struct Pair {
    int low, high;
};

__device__ inline Pair WARP_SHFL_XOR(Pair pair, int bits) {
    return {WARP_SHFL_XOR(pair.low, bits), WARP_SHFL_XOR(pair.high, bits)};
}

struct Smallest {
    __device__ int combine(int a, int b) const { return min(a, b); }
    __device__ int warp_shfl_down(int value, int lanes) const { return WARP_SHFL_DOWN(value, lanes); }
};

__device__ int rank() { return threadIdx.y * blockDim.x + threadIdx.x; }
__device__ int number() { return rank() * 7919 % 1013 - 400; }
__device__ float real() { return number() / 97.f; }

template <class Function>
__global__ void evaluate(Function function, double* results) {
    results[rank()] = function();
}

template <class Function>
void show(const char* name, Function function, int stride = 1, dim3 block = kThreads) {
    double* results = nullptr;
    cudaMallocManaged(&results, kThreads * sizeof(double));
    evaluate<<<1, block>>>(function, results);
    const int status = cudaDeviceSynchronize();
    double checksum = 0;
    for (int i = 0; i < kThreads; i += stride) checksum += results[i] * (i + 1);
    printf("%s: status %d, checksum %a\n", name, status, checksum);
    cudaFree(results);
}

__device__ int sum_by_constant() {
    int value = number();
    for (int bits = C10_WARP_SIZE / 2; bits; bits /= 2) value += __shfl_xor_sync(0xffffffff, value, bits);
    return value;
}

__device__ float block_sum() {
    __shared__ float of_warps[kThreads / C10_WARP_SIZE];
    return cuda_utils::BlockReduceSum(real(), of_warps);
}

__device__ float block_sum_in_two_dimensions() {
    __shared__ float of_warps[kThreads / C10_WARP_SIZE];
    return cuda_utils::BlockReduceSum<float, cuda_utils::Block2D>(real(), of_warps);
}

__device__ float block_maximum() {
    __shared__ float of_warps[kThreads / C10_WARP_SIZE];
    return cuda_utils::BlockReduceMax(real() - 100, of_warps);
}

__device__ int block_minimum() {
    __shared__ int of_warps[kThreads / C10_WARP_SIZE];
    return cuda_utils::BlockReduce(number() + rank() * -9, Smallest{}, 1 << 30, of_warps);
}

template <class Scalar>
__device__ float atomic_sum() {
    __shared__ int storage;
    Scalar* total = reinterpret_cast<Scalar*>(&storage);
    storage = 0;
    __syncthreads();
    if (rank() % 2)
        gpuAtomicAdd(total, Scalar(rank() % 3));
    else
        atomicAdd(total, Scalar(rank() % 3));
    __syncthreads();
    return *total;
}

#define SHOW(value, ...) show(#value, [] __device__() -> double { return value; }, ##__VA_ARGS__)

int main() {
    printf("C10_WARP_SIZE on the host: %d\n", C10_WARP_SIZE);
    SHOW(sum_by_constant());
    SHOW(WARP_SHFL(number(), 3));
    SHOW(WARP_SHFL(number(), 3, 8));
    SHOW(WARP_SHFL_UP(real(), 5));
    SHOW(WARP_SHFL_DOWN(int64_t(number()) << 33, 5));
    SHOW(WARP_SHFL_DOWN(at::Half(real()), 5));
    SHOW(WARP_SHFL_DOWN(c10::complex<float>(1, real()), 5).imag());
    SHOW(WARP_SHFL_XOR(Pair({1, number()}), 17).high);
    SHOW(WARP_BALLOT(number() > 0));
    SHOW(ACTIVE_MASK());
    SHOW(at::cuda::getLaneId());
    SHOW(at::cuda::getLaneMaskLt());
    SHOW(at::cuda::getLaneMaskLe());
    SHOW(at::cuda::getLaneMaskGt());
    SHOW(at::cuda::getLaneMaskGe());
    SHOW(cuda_utils::WarpReduceSum(real()), 32);
    SHOW(cuda_utils::WarpReduceMax(real()), 32);
    SHOW(isnan(cuda_utils::WarpReduceMax(rank() == 40 ? NAN : real())), 32);
    SHOW(block_sum(), kThreads);
    SHOW(block_sum_in_two_dimensions(), kThreads, dim3(16, 6));
    SHOW(block_maximum(), kThreads);
    SHOW(block_minimum(), kThreads);
    SHOW(__shfl_down_sync(0xffffffff, at::Half(real()), 2));
    SHOW(__half2float(__hmax(at::Half(real()).operator __half(), __float2half(1))));
    SHOW(at::BFloat16(__float2bfloat16(real())));
    SHOW(atomic_sum<at::Half>());
    SHOW(atomic_sum<at::BFloat16>());
    fflush(stdout);
    return 0;
}
