#include <cuda_fp16.h>

#include <array>
#include <cstdio>
#include <vector>

union Bits {
    int2 pair;
    long long whole;
};

template <class T>
__device__ T bias();
template <>
int bias<int>() {
    return 100;
}

__host__ __device__ int digits(int3 v = {7}) { return 100 * v.x + 10 * v.y + v.z; }
__device__ int width(uint3 extents) { return extents.x; }

__global__ void kernel(int* out, int2 step) {
    union {
        int4 all;
        int parts[4];
    } packed = {0};
    half2 pair;
    pair = {__float2half(1), __float2half(2)};
    out[0] = digits({step.x}) + step.y + packed.parts[3] + width(blockDim);
    out[1] = bias<int>() + (int)__high2float(pair);
}

int main() {
    int* out;
    cudaMallocManaged(&out, 2 * sizeof *out);
    kernel<<<1, 1>>>(out, {3});
    cudaDeviceSynchronize();
    const Bits bits = {{5}};
    const std::array<int2, 2> flat = {1, 2, 3};
    std::vector<int3> list;
    list.push_back({4, 5});
    printf("%d %d %d %d ", out[0], out[1], digits(), digits(list[0]));
    printf("%lld %d %d\n", bits.whole, flat[1].x, flat[1].y);
}
