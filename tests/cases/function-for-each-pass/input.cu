#include <cstdio>

#ifdef __CUDA_ARCH__
__device__ __forceinline__ unsigned swapped(unsigned x) { return __byte_perm(x, x, 0x0123); }
static __device__ int ones(unsigned x) { return __popc(x); }
#else
#define swapped(x) __builtin_bswap32(x)
static __host__ __device__ int ones(unsigned x) { return __builtin_popcount(x); }
#endif

__global__ void kernel(unsigned* x) { *x = swapped(*x) + ones(*x); }

int main() {
    unsigned* x;
    cudaMallocManaged(&x, sizeof *x);
    *x = swapped(0x100u * ones(7));
    kernel<<<1, 1>>>(x);
    cudaDeviceSynchronize();
    printf("%x\n", *x);
}
