#include <cstdio>
#include <ctime>

#define SAY(...) std::printf(__VA_ARGS__)

__global__ void kernel() {
    const long start = std::clock();
    SAY("%d ", 1);
    std::printf("%d\n", std::clock() >= start);
}

int main() {
    kernel<<<1, 1>>>();
    return cudaDeviceSynchronize();
}
