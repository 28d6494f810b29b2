// nvcuda::wmma in code that does not depend on which lane holds which element.
#include "wmma_products.cuh"

template <class Factor, class Stored, class Sum, class Result>
__device__ void three_shapes(const Tiles<Stored, Sum>& tiles, Result* out) {
    int row = 0;
    products<16, 16, 16, Factor>(tiles, out, row);
    products<32, 8, 16, Factor>(tiles, out, row);
    products<8, 32, 16, Factor>(tiles, out, row);
}

// For random inputs, which take more room in the recording, one product of each shape.
template <class Factor, class Stored, class Sum, class Result>
__device__ void one_of_each_shape(const Tiles<Stored, Sum>& tiles, Result* out) {
    int row = 0;
    product<16, 16, 16, Factor, row_major, row_major>(tiles, out, row);
    product<32, 8, 16, Factor, col_major, col_major>(tiles, out, row);
    product<8, 32, 16, Factor, row_major, row_major>(tiles, out, row);
}

// launch: rows=48 block=64
__global__ void halves_exact(const int* in, float* out, __half* narrow) {
    three_shapes<__half>(Tiles<__half, float>(in), out);
    three_shapes<__half>(Tiles<__half, __half>(in), narrow);
}

// launch: rows=24 block=64 atol=1e-4
__global__ void halves_random(const float* in, float* out) {
    one_of_each_shape<__half>(Tiles<__half, float>(in), out);
}

// launch: rows=24 block=64 range=-1,1 rtol=2e-3 atol=2e-3
__global__ void half_sums_random(const float* in, __half* out) {
    one_of_each_shape<__half>(Tiles<__half, __half>(in), out);
}

// launch: rows=24 block=64
__global__ void sums_that_change_type(const int* in, float* out, __half* narrow) {
    one_of_each_shape<__half>(Tiles<__half, __half>(in), out);
    one_of_each_shape<__half>(Tiles<__half, float>(in), narrow);
}

// launch: rows=48 block=64
__global__ void bfloats_exact(const int* in, float* out) {
    three_shapes<__nv_bfloat16>(Tiles<__nv_bfloat16, float>(in), out);
}

// launch: rows=24 block=64 atol=1e-4
__global__ void bfloats_random(const float* in, float* out) {
    one_of_each_shape<__nv_bfloat16>(Tiles<__nv_bfloat16, float>(in), out);
}

// launch: rows=48 block=64
__global__ void signed_bytes(const signed char* in, int* out) {
    three_shapes<signed char>(Tiles<signed char, int>(in), out);
}

// launch: rows=24 block=64
__global__ void unsigned_bytes(const unsigned char* in, int* out) {
    one_of_each_shape<unsigned char>(Tiles<unsigned char, int>(in), out);
}

// launch: rows=16 block=64
__global__ void tf32_exact(const int* in, float* out) {
    int row = 0;
    products<16, 16, 8, tf32>(Tiles<float, float>(in), out, row);
}

// launch: rows=16 block=64 atol=1e-4
__global__ void tf32_random(const float* in, float* out) {
    int row = 0;
    const Tiles<float, float> tiles(in);
    product<16, 16, 8, tf32, row_major, row_major>(tiles, out, row);

    wmma::fragment<wmma::matrix_a, 16, 16, 8, tf32, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 8, tf32, col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 8, float> sums;
    wmma::load_matrix_sync(a, tiles.a, kStride);
    wmma::load_matrix_sync(b, tiles.b, kStride);
    for (int i = 0; i < a.num_elements; ++i) a.x[i] = wmma::__float_to_tf32(a.x[i]);
    for (int i = 0; i < b.num_elements; ++i) b.x[i] = wmma::__float_to_tf32(b.x[i]);
    wmma::fill_fragment(sums, 0.0f);
    wmma::mma_sync(sums, a, b, sums);
    wmma::store_matrix_sync(next_matrix(out, row), sums, 16, wmma::mem_row_major);
}

// launch: rows=16 block=64
__global__ void doubles_exact(const int* in, double* out) {
    int row = 0;
    products<8, 8, 4, double>(Tiles<double, double>(in), out, row);
}

// launch: rows=8 block=64 atol=1e-13
__global__ void doubles_random(const double* in, double* out) {
    int row = 0;
    product<8, 8, 4, double, row_major, row_major>(Tiles<double, double>(in), out, row);
}

// launch: rows=16 block=64
__global__ void saturation(const signed char* in, int* out) {
    int row = 0;
    const Tiles<signed char, int> tiles(in);
    wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, int> c, d;
    wmma::load_matrix_sync(a, tiles.a, kStride);
    wmma::load_matrix_sync(b, tiles.b, kStride);
    wmma::fill_fragment(c, own_warp() ? 0x7fffff00 : -0x7fffff00);
    for (const bool saturates : {false, true}) {
        wmma::mma_sync(d, a, b, c, saturates);
        wmma::store_matrix_sync(next_matrix(out, row), d, 16, wmma::mem_row_major);
    }
}

template <wmma::experimental::bmmaBitOp... operation, class A, class B, class Sums>
__device__ void multiply_narrow(Sums& sums, const A& a, const B& b) {
    if constexpr (sizeof...(operation) == 0) {
        wmma::mma_sync(sums, a, b, sums);
    } else {
        wmma::bmma_sync(sums, a, b, sums, operation...);
    }
}

template <class Factor, int k, wmma::experimental::bmmaBitOp... operation>
__device__ void narrow_product(const unsigned* in, int* out, int& row) {
    wmma::fragment<wmma::matrix_a, 8, 8, k, Factor, row_major> a;
    wmma::fragment<wmma::matrix_b, 8, 8, k, Factor, col_major> b;
    wmma::fragment<wmma::accumulator, 8, 8, k, int> sums;
    wmma::load_matrix_sync(a, in + 64 * own_warp(), 2 * k);
    wmma::load_matrix_sync(b, in + 512 + 64 * own_warp(), k);
    wmma::fill_fragment(sums, 3);
    multiply_narrow<operation...>(sums, a, b);
    wmma::store_matrix_sync(next_matrix(out, row), sums, 8, wmma::mem_row_major);
}

// launch: rows=32 block=64
__global__ void parts_of_bytes(const unsigned* in, int* out) {
    namespace narrow = wmma::experimental;
    int row = 0;
    narrow_product<narrow::precision::s4, 32>(in, out, row);
    narrow_product<narrow::precision::u4, 32>(in, out, row);
    narrow_product<narrow::precision::b1, 128, narrow::bmmaBitOpXOR>(in, out, row);
    narrow_product<narrow::precision::b1, 128, narrow::bmmaBitOpAND>(in, out, row);
}

// launch: rows=8 block=64
__global__ void element_by_element(const int* in, __half* out) {
    int row = 0;
    const Tiles<__half, float> tiles(in);
    wmma::fragment<wmma::matrix_a, 16, 16, 16, __half, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, __half, row_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> c, sums;
    wmma::fragment<wmma::accumulator, 16, 16, 16, __half> result;
    wmma::load_matrix_sync(a, tiles.a, kStride);
    wmma::load_matrix_sync(b, tiles.b, kStride);
    // With no stride, every row is the same.
    wmma::load_matrix_sync(c, tiles.c, 0, wmma::mem_row_major);
    for (int i = 0; i < a.num_elements; ++i) a.x[i] = __habs(a.x[i]);
    for (int i = 0; i < b.num_elements; ++i) b.x[i] += __half(1);
    wmma::fill_fragment(sums, 1);
    wmma::mma_sync(sums, a, b, sums);
    const float scale = 1 + threadIdx.x / 32;
    for (int i = 0; i < sums.num_elements; ++i) result.x[i] = __float2half(scale * sums.x[i] + c.x[i]);
    wmma::store_matrix_sync(next_matrix(out, row), result, 16, wmma::mem_row_major);
}

// The third warp has no partner in its wave, and the others part from theirs.
template <class Factor, class Sum>
__device__ void apart(const int* in, Sum* out) {
    int row = 0;
    const Tiles<Factor, Sum> tiles(in);
    wmma::fragment<wmma::matrix_a, 16, 16, 16, Factor, row_major> a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, Factor, col_major> b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, Sum> sums;
    wmma::fill_fragment(sums, 0);
    wmma::load_matrix_sync(b, tiles.b, kStride);
    for (int step = 0; step <= 2 * own_warp(); ++step) {
        wmma::load_matrix_sync(a, tiles.a + kStride * step, kStride);
        wmma::mma_sync(sums, a, b, sums);
    }
    if (own_warp() % 2) {
        wmma::load_matrix_sync(b, tiles.a, kStride);
    } else {
        wmma::mma_sync(sums, a, b, sums);
    }
    wmma::mma_sync(sums, a, b, sums);
    wmma::store_matrix_sync(next_matrix(out, row), sums, 16, wmma::mem_row_major);
}

// launch: rows=8 block=96
__global__ void warps_apart(const int* in, float* halves, float* bfloats, int* bytes) {
    apart<__half>(in, halves);
    apart<__nv_bfloat16>(in, bfloats);
    apart<signed char>(in, bytes);
}

// launch: rows=8 block=32 grid=2
__global__ void blocks_of_one_warp(const int* in, float* out) { apart<__half>(in, out + 256 * blockIdx.x); }
