// One product of fragments for each warp, through memory.
#pragma once

#include <mma.h>

#include <type_traits>

#include "matrix_values.cuh"

using namespace nvcuda;
using wmma::col_major;
using wmma::row_major;
using wmma::precision::tf32;

// No matrix has a longer side, and some have a shorter one.
constexpr int kStride = 32;

__device__ inline void* own_memory(int which) {
    __shared__ __align__(32) char bytes[2][3][4096];
    return bytes[which][own_warp()];
}

// The calling warp's matrix of inputs, in shared memory.
template <class T, int which, class Input>
__device__ T* tile_of(const Input* in) {
    T* tile = static_cast<T*>(own_memory(which));
    __syncwarp();
#pragma unroll 1
    for (int i = own_lane(); i < 4096 / sizeof(T); i += 32)
        tile[i] = T(number(in, 7 * which + 301 * own_warp() + i));
    __syncwarp();
    return tile;
}

// Memory for A, B and C, which products of the same types share.
template <class Stored, class Sum>
struct Tiles {
    const Stored *a, *b;
    const Sum* c;

    template <class Input>
    __device__ Tiles(const Input* in) : a(tile_of<Stored, 0>(in)), b(a + 64), c(tile_of<Sum, 1>(in)) {}
};

// Each product takes eight rows of the output.
template <class T>
__device__ T* next_matrix(T* out, int& row) {
    row += 8;
    return out + (row - 8) * blockDim.x + 256 * own_warp();
}

// C is read in the order of B, and D is written in the order of A.
template <int m, int n, int k, class Factor, class OrderA, class OrderB, class Stored, class Sum,
          class Result>
__device__ void product(const Tiles<Stored, Sum>& tiles, Result* out, int& row) {
    constexpr bool a_by_rows = std::is_same<OrderA, row_major>::value;
    constexpr bool b_by_rows = std::is_same<OrderB, row_major>::value;
    wmma::fragment<wmma::matrix_a, m, n, k, Factor, OrderA> a;
    wmma::fragment<wmma::matrix_b, m, n, k, Factor, OrderB> b;
    wmma::fragment<wmma::accumulator, m, n, k, Sum> c;
    wmma::fragment<wmma::accumulator, m, n, k, Result> d;
    wmma::load_matrix_sync(a, tiles.a, kStride);
    wmma::load_matrix_sync(b, tiles.b, kStride);
    wmma::load_matrix_sync(c, tiles.c, kStride, b_by_rows ? wmma::mem_row_major : wmma::mem_col_major);
    wmma::mma_sync(d, a, b, c);
    wmma::store_matrix_sync(next_matrix(out, row), d, a_by_rows ? n : m,
                            a_by_rows ? wmma::mem_row_major : wmma::mem_col_major);
}

// Each factor in both orders.
template <int m, int n, int k, class Factor, class Stored, class Sum, class Result>
__device__ void products(const Tiles<Stored, Sum>& tiles, Result* out, int& row) {
    product<m, n, k, Factor, row_major, col_major>(tiles, out, row);
    product<m, n, k, Factor, col_major, row_major>(tiles, out, row);
}
