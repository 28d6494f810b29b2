// printf in a kernel. One thread prints at a time, since the order between threads is not defined.
#include <cmath>

#include "show.cuh"

__global__ void formats(const char* from_the_host, float third) {
    printf("no arguments, 100%%\n");
    printf("integers: %d %i %u %x %X %o %c\n", -12, 34, 4000000000u, 255, 255, 8, 'q');
    printf("widths: [%5d] [%-5d] [%05d] [%+d] [% d] [%#x]\n", 42, 42, 42, 42, 42, 42);
    printf("lengths: %hd %ld %lld %llu %llx\n", (short)-3, -5000000000l, -6000000000ll, ~0ull, 1ull << 40);
    printf("floats: %f %.2f %e %g %10.3E %G\n", third, third, third * 1e10, third * 1e-7, 12345.678, 1e20);
    printf("special values: %f %f %g\n", INFINITY, -INFINITY, -0.0);
    printf("strings: %s %s [%8s]", "literal", from_the_host,
           "right");  // HIP loses its place after a padded string.
    printf(" [%-12s]", "left");
    printf(" [%.3s]\n", "shortened");
    printf("many: %d %d %d %d %d %d %d %d %d %d %d %d\n", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    printf("a line ");
    printf("in two calls\n");
}

__global__ void take_turns(int block) {
    for (int turn = 0; turn < blockDim.x; turn += 23) {
        if (blockIdx.x == block && threadIdx.x == turn)
            printf("block %d thread %d lane %d\n", blockIdx.x, threadIdx.x, threadIdx.x % warpSize);
        __syncthreads();
    }
}

__global__ void all_at_once() { printf("the same from each thread\n"); }

int main() {
    CHECK(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 4 << 20));
    DeviceVector<char> text(std::vector<char>{'c', 'o', 'p', 'i', 'e', 'd', 0});
    formats<<<1, 1>>>(text.data, 1.0f / 3);
    CHECK(cudaDeviceSynchronize());
    printf("the host, between launches\n");
    take_turns<<<2, 96>>>(1);
    all_at_once<<<2, 2>>>();
    CHECK(cudaDeviceSynchronize());
    return failed_calls;
}
