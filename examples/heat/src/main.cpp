// Heats the middle of a plate, lets the heat spread, and checks that none is lost.
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "stencil.h"

static void check(cudaError_t status) {
    if (status == cudaSuccess) return;
    std::fprintf(stderr, "heat: %s\n", cudaGetErrorString(status));
    std::exit(2);
}

int main() {
    const int size = 256, cells = size * size;
    const float heat = 1000;
    float* plate;
    check(cudaMalloc(&plate, 2 * cells * sizeof(float)));
    check(cudaMemset(plate, 0, cells * sizeof(float)));
    check(cudaMemcpy(plate + cells / 2 + size / 2, &heat, sizeof heat, cudaMemcpyHostToDevice));
    check(diffuse(plate, plate + cells, size, 500));
    const float left = total_heat(plate, size);
    check(cudaFree(plate));
    std::printf("%.1f of %.1f units of heat are left\n", left, heat);
    return std::fabs(left - heat) < 1 ? 0 : 1;
}
