// A tiled product in CUDA, in two ways. Each warp has 64 by 32 sums.
#include <mma.h>

#include "tiles.cuh"

using namespace nvcuda::wmma;

__global__ __launch_bounds__(kThreads) void with_wmma(const half* a, const half* b, float* c, int depth) {
    __shared__ Tiles tiles;
    const int warp = threadIdx.x / 32, row = warp / 4 * 64, column = warp % 4 * 32;
    fragment<accumulator, 16, 16, 16, float> sums[4][2];
    for (auto& line : sums) {
        for (auto& each : line) fill_fragment(each, 0.0f);
    }
    for (int first = 0; first < depth; first += kStep) {
        fill(tiles, a, b, first, depth);
#pragma unroll
        for (int k = 0; k < kStep; k += 16) {
            fragment<matrix_a, 16, 16, 16, half, row_major> left[4];
            fragment<matrix_b, 16, 16, 16, half, col_major> right[2];
#pragma unroll
            for (int i = 0; i < 4; ++i) load_matrix_sync(left[i], &tiles.a[row + 16 * i][k], kPadded);
#pragma unroll
            for (int j = 0; j < 2; ++j) load_matrix_sync(right[j], &tiles.b[column + 16 * j][k], kPadded);
#pragma unroll
            for (int n = 0; n < 8; ++n)
                mma_sync(sums[n / 2][n % 2], left[n / 2], right[n % 2], sums[n / 2][n % 2]);
        }
    }
#pragma unroll
    for (int n = 0; n < 8; ++n) {
        store_matrix_sync(sum_at(c, row + n / 2 * 16, column + n % 2 * 16), sums[n / 2][n % 2], kSide,
                          mem_row_major);
    }
}

__device__ inline void load_four(unsigned (&words)[4], const half* line) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])
                 : "r"(unsigned(__cvta_generic_to_shared(line))));
}

__global__ __launch_bounds__(kThreads) void with_mma_sync(const half* a, const half* b, float* c, int depth) {
    __shared__ Tiles tiles;
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32, row = warp / 4 * 64, column = warp % 4 * 32;
    float sums[4][4][4] = {};
    for (int first = 0; first < depth; first += kStep) {
        fill(tiles, a, b, first, depth);
#pragma unroll
        for (int k = 0; k < kStep; k += 16) {
            unsigned left[4][4], right[2][4];
#pragma unroll
            for (int i = 0; i < 4; ++i)
                load_four(left[i], &tiles.a[row + 16 * i + lane % 16][k + lane / 16 * 8]);
#pragma unroll
            for (int j = 0; j < 2; ++j)
                load_four(right[j], &tiles.b[column + 16 * j + lane % 16][k + lane / 16 * 8]);
#pragma unroll
            for (int n = 0; n < 16; ++n) {
                const int i = n / 4, j = n % 4;
                asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
                    "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                    : "+f"(sums[i][j][0]), "+f"(sums[i][j][1]), "+f"(sums[i][j][2]), "+f"(sums[i][j][3])
                    : "r"(left[i][0]), "r"(left[i][1]), "r"(left[i][2]), "r"(left[i][3]),
                      "r"(right[j / 2][j % 2]), "r"(right[j / 2][j % 2 + 2]));
            }
        }
    }
#pragma unroll
    for (int n = 0; n < 32; ++n) {
        const float* pair = sums[n / 8][n / 2 % 4] + n % 2 * 2;
        *(float2*)sum_at(c, row + n / 8 * 16 + n % 2 * 8 + lane / 4,
                         column + n / 2 % 4 * 8 + lane % 4 * 2) = {pair[0], pair[1]};
    }
}
