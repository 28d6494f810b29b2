// C++ that clang or HIP's vector types would refuse, or read otherwise than nvcc does.
#include "kernel.cuh"

// launch: rows=7
__global__ void partly_initialised_vectors(const float* in, float* out) {
    const float value = at(in);
    const float4 literal{2.f}, zeros = {0, 0, 0, 0};
    const float4 element{value};
    const float4 copy{element};
    const float3 two = {value, 3};
    const float2 named = {.x = value};
    const float2 array[2] = {0};
    const float4 all[] = {literal, zeros, element, copy};
    for (int i = 0; i < 4; ++i) at(out, i) = all[i].x + 2 * all[i].y + 4 * all[i].z + 8 * all[i].w;
    at(out, 4) = two.x + two.y + two.z;
    at(out, 5) = named.x + named.y;
    at(out, 6) = array[0].y + array[1].x + 1;
}

struct Counter {
    int count;
    __device__ Counter() : count(7) {}
    template <int step>
    __device__ int after(int times) const {
        return count + times * step;
    }
    template <int step>
    __device__ static int times(int factor) {
        return factor * step;
    }
};

template <class T>
struct Same : T {};

template <class T>
__device__ int dependent(const T& counter) {
    return counter.after<3>(2) + Same<T>::times<4>(5);
}

__device__ unsigned flattened(uint3 index, dim3 extent) { return index.y * extent.x + index.x; }

// launch: rows=3 grid=2,2 block=16,4
__global__ void lenient_cpp(const int* in, int* out) {
    __shared__ Counter counters[64];
    __shared__ dim3 corner;
    const unsigned rank = flattened(threadIdx, blockDim);
    const dim3 block = blockIdx;
#pragma unroll
    if (rank == 0) corner = block;
    counters[rank].count = at(in) % 100;
    __syncthreads();
    at(out, 0) = dependent(counters[63 - rank]);
    at(out, 1) = corner.x + 10 * corner.y;
    at(out, 2) = flattened(blockIdx, gridDim);
}
