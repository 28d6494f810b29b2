#include <cstdio>

constexpr int kStep = 7;
__constant__ int4 first = {kStep};

__host__ __device__ unsigned sum(uint3 v) { return v.x + v.y + v.z; }
__host__ __device__ unsigned volume(const dim3& d) { return d.x * d.y * d.z; }
__host__ __device__ int which(uint3) { return 1; }
__host__ __device__ int which(dim3) { return 2; }

template <class To, class From>
__host__ __device__ To converted(From from) {
    return from;
}

__global__ void kernel(unsigned* out, dim3 shape) {
    uint3 index;
    index = shape;
    dim3 here = threadIdx;
    out[0] = sum(shape) + here.x + first.x + first.w;
    out[1] = volume(index) + volume(threadIdx);
}

int main() {
    unsigned* out;
    cudaMallocManaged(&out, 2 * sizeof *out);
    const uint3 one = make_uint3(1, 1, 1);
    kernel<<<one, one>>>(out, {2, 3, 4});
    cudaDeviceSynchronize();
    const dim3 back = converted<dim3>(converted<uint3>(dim3(5, 6)));
    printf("%u %u %u %d %d\n", out[0], out[1], volume(back), which(one), which(back));
}
