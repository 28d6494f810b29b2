#include "warp.cuh"

// One warp takes one row, so launch 32 threads for each.
extern "C" __global__ void softmax(const float* logits, float* probabilities, int rows, int columns) {
    const int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;
    if (row >= rows) return;
    logits += size_t(row) * columns;
    probabilities += size_t(row) * columns;

    float largest = -INFINITY;
    for (int i = lane; i < columns; i += 32) largest = fmaxf(largest, logits[i]);
    largest = across_warp(largest, [](float a, float b) { return fmaxf(a, b); });

    float sum = 0;
    for (int i = lane; i < columns; i += 32) sum += __expf(logits[i] - largest);
    sum = across_warp(sum, [](float a, float b) { return a + b; });

    for (int i = lane; i < columns; i += 32) probabilities[i] = __expf(logits[i] - largest) / sum;
}
