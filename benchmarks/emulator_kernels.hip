// The two loops that benchmarks/emulator.py times. With an argument, it only starts HIP and runs one thread.
#include <hip/hip_runtime.h>

__global__ void arithmetic(float* out, int turns) {
    float x = threadIdx.x, y = blockIdx.x;
    unsigned bits = threadIdx.x;
    for (int turn = 0; turn < turns; ++turn) {
        bits = bits * 1664525u + 1013904223u;
        x = x * 0.999f + float(bits >> 8) * 1e-7f;
        y = x > y ? y + 0.5f : y - x * 0.25f;
    }
    out[blockIdx.x * blockDim.x + threadIdx.x] = x + y;
}

__global__ void streaming(const float* x, float* y, size_t count) {
    for (size_t at = blockIdx.x * blockDim.x + threadIdx.x; at < count; at += gridDim.x * blockDim.x) {
        y[at] += 2 * x[at];
    }
}

int main(int argument_count, char**) {
    const bool only_starts = argument_count > 1;
    const size_t count = only_starts ? 1 : 1 << 24;
    float *x, *y;
    if (hipMalloc(&x, count * sizeof(float)) || hipMalloc(&y, count * sizeof(float))) return 1;
    if (only_starts) {
        arithmetic<<<1, 1>>>(y, 1);
    } else {
        for (int repeat = 0; repeat < 5; ++repeat) {
            arithmetic<<<64, 256>>>(y, 5000);
            streaming<<<4096, 256>>>(x, y, count);
        }
    }
    return hipDeviceSynchronize();
}
