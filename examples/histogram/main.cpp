// Prints how often each character occurs in a text.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "count.h"

static void check(cudaError_t status) {
    if (status == cudaSuccess) return;
    std::fprintf(stderr, "histogram: %s\n", cudaGetErrorString(status));
    std::exit(1);
}

int main(int argc, char** argv) {
    const std::string text = argc > 1 ? argv[1] : "mississippi";
    unsigned char* bytes;
    unsigned *device_counts, counts[kBins];
    check(cudaMalloc(&bytes, text.size()));
    check(cudaMalloc(&device_counts, sizeof counts));
    check(cudaMemcpy(bytes, text.data(), text.size(), cudaMemcpyHostToDevice));
    check(cudaMemset(device_counts, 0, sizeof counts));
    count_bytes(bytes, static_cast<int>(text.size()), device_counts);
    check(cudaGetLastError());
    check(cudaMemcpy(counts, device_counts, sizeof counts, cudaMemcpyDeviceToHost));
    for (int bin = 0; bin < kBins; ++bin)
        if (counts[bin]) std::printf("%c %u\n", bin, counts[bin]);
}
