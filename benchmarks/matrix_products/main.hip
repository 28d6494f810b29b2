// The same product on AMD's builtins, and a program that runs all three kernels and checks their results.
#include <cstdio>

#include "kernels.hip"

// Each wave has 64 rows of sums: of 32 columns on RDNA 3, and of 64 on CDNA.
#ifdef __GFX9__
constexpr int kLanes = 64, kFactors = 4, kSums = 4;
#else
constexpr int kLanes = 32, kFactors = 16, kSums = 8;
#endif
constexpr int kAcross = kLanes / 16;
typedef _Float16 Factor __attribute__((ext_vector_type(kFactors), aligned(kFactors == 4 ? 8 : 16)));
using Sums = float __attribute__((ext_vector_type(kSums)));

__device__ inline Sums multiply(Factor a, Factor b, Sums c) {
#if defined(__GFX9__)
    c = __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0);
#elif defined(__HIP_DEVICE_COMPILE__)
    c = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, c);
#endif
    return c;
}

__global__ __launch_bounds__(kThreads) void by_hand(const half* a, const half* b, float* c, int depth) {
    __shared__ Tiles tiles;
    const int wave = threadIdx.x / kLanes, line = threadIdx.x % 16, part = threadIdx.x % kLanes / 16;
    const int row = wave * kLanes / kBlockSide * 64, column = wave * kLanes % kBlockSide;
    Sums sums[4][kAcross] = {};
    for (int first = 0; first < depth; first += kStep) {
        fill(tiles, a, b, first, depth);
#pragma unroll
        for (int k = 0; k < kStep; k += 16) {
            const int own = k + part * kFactors % 16;
            Factor left[4], right[kAcross];
#pragma unroll
            for (int i = 0; i < 4; ++i) left[i] = *(const Factor*)&tiles.a[row + 16 * i + line][own];
#pragma unroll
            for (int j = 0; j < kAcross; ++j)
                right[j] = *(const Factor*)&tiles.b[column + 16 * j + line][own];
#pragma unroll
            for (int n = 0; n < 4 * kAcross; ++n) {
                sums[n % 4][n / 4] = multiply(left[n % 4], right[n / 4], sums[n % 4][n / 4]);
            }
        }
    }
#pragma unroll
    for (int n = 0; n < 4 * kAcross; ++n) {
#pragma unroll
        for (int i = 0; i < kSums; ++i) {
            const int own_row = kLanes == 64 ? 4 * part + i : 2 * i + part;
            *sum_at(c, row + n % 4 * 16 + own_row, column + n / 4 * 16 + line) = sums[n % 4][n / 4][i];
        }
    }
}

int element(int index) { return index * 7 % 1021 % 5 - 2; }

int main() {
    constexpr int kFactorSize = kSide * kDepth;
    half* factors;
    float* c;
    if (hipMallocManaged(&factors, 2 * kFactorSize * sizeof *factors)) return 1;
    if (hipMallocManaged(&c, kSide * kSide * sizeof *c)) return 1;
    for (int i = 0; i < 2 * kFactorSize; ++i) factors[i] = element(i);

    for (auto kernel : {by_hand, with_wmma, with_mma_sync}) {
        memset(c, 0xff, kSide * kSide * sizeof *c);
        const dim3 blocks(kSide / kBlockSide, kSide / kBlockSide);
        kernel<<<blocks, kThreads>>>(factors, factors + kFactorSize, c, kDepth);
        if (hipDeviceSynchronize()) return 1;
        for (int i = 0; i < kSide * kSide; i += 7) {
            int sum = 0;
            for (int k = 0; k < kDepth; ++k) {
                sum += element(i / kSide * kDepth + k) * element(kFactorSize + i % kSide * kDepth + k);
            }
            if (c[i] != sum) {
                std::fprintf(stderr, "sum %d is %g, not %d\n", i, c[i], sum);
                return 1;
            }
        }
    }
}
