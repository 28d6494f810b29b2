#include <cstdio>

namespace by_one {
constexpr int SHIFT = 1;
#include "variant.cuh"
}
namespace by_four {
constexpr int SHIFT = 4;
#include "variant.cuh"
}

__global__ void kernel() {
    int1 single = {3};
    const int first = single.x;
    single = {5};
    printf("%u %u\n", by_one::shifted(first), by_four::shifted(single.x));
}

int main() {
    kernel<<<1, 1>>>();
    return cudaDeviceSynchronize();
}
