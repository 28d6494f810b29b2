// What the kernels share. C = A * B in halves, with float sums. A and C are stored by rows, and B by columns.
#pragma once

#include <cuda_fp16.h>

constexpr int kSide = 256, kDepth = 1024;

// A block of 256 threads computes 128 by 128 sums, from 32 elements of each row and column at a time.
constexpr int kThreads = 256, kBlockSide = 128, kStep = 32, kPadded = kStep + 8;

struct alignas(16) Tiles {
    half a[kBlockSide][kPadded], b[kBlockSide][kPadded];
};

__device__ inline void fill(Tiles& tiles, const half* a, const half* b, int first, int depth) {
    __syncthreads();
#pragma unroll
    for (int pass = 0; pass < 2; ++pass) {
        const int line = 64 * pass + threadIdx.x / 4, k = threadIdx.x % 4 * 8;
        *(uint4*)&tiles.a[line][k] = *(const uint4*)&a[(kBlockSide * blockIdx.y + line) * depth + first + k];
        *(uint4*)&tiles.b[line][k] = *(const uint4*)&b[(kBlockSide * blockIdx.x + line) * depth + first + k];
    }
    __syncthreads();
}

__device__ inline float* sum_at(float* c, int row, int column) {
    return c + (kBlockSide * blockIdx.y + row) * kSide + kBlockSide * blockIdx.x + column;
}
