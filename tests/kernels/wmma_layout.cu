// nvcuda::wmma in code that depends on which lane holds which element, as NVIDIA's GPUs have it.
#include "wmma_products.cuh"

__shared__ __align__(32) double two_tiles[2 * kStride * kStride];

// The matrices whose elements are their own row and their own column.
template <class Stored>
__device__ __noinline__ const Stored* rows_and_columns(bool by_rows) {
    Stored* tiles = reinterpret_cast<Stored*>(two_tiles);
    __syncthreads();
#pragma unroll 1
    for (int i = threadIdx.x; i < kStride * kStride; i += blockDim.x) {
        tiles[i] = Stored(float(by_rows ? i / kStride : i % kStride));
        tiles[kStride * kStride + i] = Stored(float(by_rows ? i % kStride : i / kStride));
    }
    __syncthreads();
    return tiles;
}

template <class Stored>
__device__ __noinline__ void write_places(const Stored* rows, const Stored* columns, int count, short* out,
                                          int& row) {
#pragma unroll 1
    for (int i = 0; i < count; ++i) at(out, row++) = 100 * float(rows[i]) + float(columns[i]);
}

template <class Fragment, class Stored, class... Order>
__device__ void places(bool by_rows, short* out, int& row, Order... order) {
    const Stored* tiles = rows_and_columns<Stored>(by_rows);
    Fragment rows, columns;
    wmma::load_matrix_sync(rows, tiles, kStride, order...);
    wmma::load_matrix_sync(columns, tiles + kStride * kStride, kStride, order...);
    write_places(rows.x, columns.x, rows.num_elements, out, row);
}

template <int m, int n, int k, class Factor, class Stored = Factor>
__device__ void places_of_factors(short* out, int& row) {
    places<wmma::fragment<wmma::matrix_a, m, n, k, Factor, row_major>, Stored>(true, out, row);
    places<wmma::fragment<wmma::matrix_a, m, n, k, Factor, col_major>, Stored>(false, out, row);
    places<wmma::fragment<wmma::matrix_b, m, n, k, Factor, row_major>, Stored>(true, out, row);
    places<wmma::fragment<wmma::matrix_b, m, n, k, Factor, col_major>, Stored>(false, out, row);
}

template <int m, int n, int k, class Sum>
__device__ void places_of_sums(short* out, int& row) {
    places<wmma::fragment<wmma::accumulator, m, n, k, Sum>, Sum>(true, out, row, wmma::mem_row_major);
}

template <class Factor, class Sum>
__device__ void places_in_three_shapes(short* out) {
    int row = 0;
    places_of_factors<16, 16, 16, Factor>(out, row);
    places_of_sums<16, 16, 16, Sum>(out, row);
    places_of_factors<32, 8, 16, Factor>(out, row);
    places_of_sums<32, 8, 16, Sum>(out, row);
    places_of_factors<8, 32, 16, Factor>(out, row);
    places_of_sums<8, 32, 16, Sum>(out, row);
}

// launch: rows=216 block=64
__global__ void places_of_halves(short* out) { places_in_three_shapes<__half, __half>(out); }

// launch: rows=136 block=64
__global__ void places_of_bfloats(short* out) { places_in_three_shapes<__nv_bfloat16, float>(out); }

// launch: rows=136 block=64
__global__ void places_of_bytes(short* out) { places_in_three_shapes<signed char, int>(out); }

// launch: rows=30 block=64
__global__ void places_of_wide_types(short* out) {
    int row = 0;
    places_of_factors<16, 16, 8, tf32, float>(out, row);
    places_of_sums<16, 16, 8, float>(out, row);
    places_of_factors<8, 8, 4, double>(out, row);
    places_of_sums<8, 8, 4, double>(out, row);
}

// launch: rows=16 block=96
__global__ void square_products(const int* in, float* halves, __half* narrow, float* bfloats, int* bytes) {
    int rows[4] = {};
    products<16, 16, 16, __half>(Tiles<__half, float>(in), halves, rows[0]);
    products<16, 16, 16, __half>(Tiles<__half, __half>(in), narrow, rows[1]);
    products<16, 16, 16, __nv_bfloat16>(Tiles<__nv_bfloat16, float>(in), bfloats, rows[2]);
    products<16, 16, 16, signed char>(Tiles<signed char, int>(in), bytes, rows[3]);
}

// As attention kernels do: take each row's maximum by shuffles, and use the sums as the next left factor.
// launch: rows=8 block=64
__global__ void sums_as_a_factor(const int* in, float* out) {
    int row = 0;
    const Tiles<__half, float> tiles(in);
    wmma::fragment<wmma::matrix_a, 16, 16, 16, __half, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, __half, col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums;
    wmma::load_matrix_sync(a, tiles.a, kStride);
    wmma::load_matrix_sync(b, tiles.b, kStride);
    wmma::fill_fragment(sums, 0.0f);
    wmma::mma_sync(sums, a, b, sums);
    for (int lower = 0; lower < 2; ++lower) {
        const float* own = sums.x + 2 * lower;
        float most = fmaxf(fmaxf(own[0], own[1]), fmaxf(own[4], own[5]));
        for (int step : {1, 2}) most = fmaxf(most, __shfl_xor_sync(kFullMask, most, step));
        for (int i : {0, 1, 4, 5}) a.x[2 * lower + i] = own[i] - most;
    }
    wmma::mma_sync(sums, a, b, sums);
    wmma::store_matrix_sync(next_matrix(out, row), sums, 16, wmma::mem_row_major);
}
