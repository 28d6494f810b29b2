/* Products on RDNA's WMMA instructions, which multiply two 16 by 16 matrices in one warp.
 *
 * Lanes i and i + 16 hold row i of the left factor and column i of the right one. On RDNA 3 each holds all of
 * it, and on RDNA 4 a half. Lane i gets eight sums of column i % 16: on RDNA 3 those of the even or the odd
 * rows, and on RDNA 4 the upper or the lower ones. */
#ifndef HIPIFY_MATRIX_RDNA_H
#define HIPIFY_MATRIX_RDNA_H

#include <hipify/matrix/formats.h>

#if HIPIFY_MATRIX_RDNA

namespace hipify { namespace matrix {

/* How many of a row's 16 elements a lane holds. */
constexpr int wmma_depth = HIPIFY_MATRIX_RDNA == 3 ? 16 : 8;

#if HIPIFY_MATRIX_RDNA == 3
#define HIPIFY_WMMA(name) __builtin_amdgcn_wmma_##name##_w32
#else
#define HIPIFY_WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
#endif

HIPIFY_WARP_FUNCTION Pack<float, 8> wmma(f16, f16, Words<wmma_depth / 2> a, Words<wmma_depth / 2> b,
                                         Pack<float, 8> c) {
    using Factor = Pack<_Float16, wmma_depth>;
    return HIPIFY_WMMA(f32_16x16x16_f16)(recast<Factor>(a), recast<Factor>(b), c);
}

HIPIFY_WARP_FUNCTION Pack<float, 8> wmma(bf16, bf16, Words<wmma_depth / 2> a, Words<wmma_depth / 2> b,
                                         Pack<float, 8> c) {
    using Factor = Pack<short, wmma_depth>;
    return HIPIFY_WMMA(f32_16x16x16_bf16)(recast<Factor>(a), recast<Factor>(b), c);
}

template <bool is_a_signed, bool is_b_signed>
HIPIFY_WARP_FUNCTION Words<8> wmma(Integer<8, is_a_signed>, Integer<8, is_b_signed>, Words<wmma_depth / 4> a,
                                   Words<wmma_depth / 4> b, Words<8> c) {
    using Factor = Pack<int, wmma_depth / 4>;
    return recast<Words<8>>(HIPIFY_WMMA(i32_16x16x16_iu8)(is_a_signed, recast<Factor>(a), is_b_signed,
                                                          recast<Factor>(b), recast<Pack<int, 8>>(c), false));
}

HIPIFY_WARP_FUNCTION Pack<_Float16, 8> wmma(f16, f16, Words<wmma_depth / 2> a, Words<wmma_depth / 2> b,
                                            Pack<_Float16, 8> c) {
    using Factor = Pack<_Float16, wmma_depth>;
#if HIPIFY_MATRIX_RDNA == 3
    /* Each sum is the low half of a register. */
    const Factor spread =
        __builtin_shufflevector(c, c, 0, -1, 1, -1, 2, -1, 3, -1, 4, -1, 5, -1, 6, -1, 7, -1);
    const Factor sums = HIPIFY_WMMA(f16_16x16x16_f16)(recast<Factor>(a), recast<Factor>(b), spread, false);
    return sums.even;
#else
    return HIPIFY_WMMA(f16_16x16x16_f16)(recast<Factor>(a), recast<Factor>(b), c);
#endif
}

#undef HIPIFY_WMMA

/* The rest serves NVIDIA's layout, which <hipify/matrix/product.h> describes. A register of each of the four
 * lanes of a group makes a slice of a row or column, and these are the lanes whose part the caller needs. */
constexpr int slice_words = wmma_depth / 4;
HIPIFY_WARP_FUNCTION unsigned first_of_slice() { return HIPIFY_MATRIX_RDNA == 3 ? 0 : own_lane() / 16 * 2; }

/* The rows are ordered so that each half of the warp gets the sums of its own four groups, first those of the
 * upper rows and then those of the lower. */
HIPIFY_WARP_FUNCTION Words<slice_words> gather_row(unsigned upper, unsigned lower) {
    const unsigned lane = own_lane();
    const unsigned half = HIPIFY_MATRIX_RDNA == 3 ? lane % 2 : lane / 8 % 2;
    const unsigned sum = HIPIFY_MATRIX_RDNA == 3 ? lane / 2 % 8 : lane % 8;
    const unsigned source = 4 * (4 * half + sum % 4) + first_of_slice();
    /* Neighbours offer different rows, so that one shuffle serves the takers of both. */
    const bool is_lower = sum / 4, is_odd = lane % 2;
    Words<slice_words> row;
#pragma unroll
    for (int i = 0; i < slice_words; i += 2) {
        const unsigned first = from_lane(source + is_lower + i, is_odd ? lower : upper);
        const unsigned second = from_lane(source + !is_lower + i, is_odd ? upper : lower);
        row[i] = is_lower ? second : first;
        row[i + 1] = is_lower ? first : second;
    }
    return row;
}

/* Lanes of even groups get the sums of their left column, and the others those of their right. */
HIPIFY_WARP_FUNCTION Words<slice_words> gather_column(unsigned word) {
    const unsigned lane = own_lane(), source = 4 * (lane % 4 * 2 + lane / 4 % 2) + first_of_slice();
    Words<slice_words> column;
#pragma unroll
    for (int i = 0; i < slice_words; ++i) column[i] = from_lane(source + i, word);
    return column;
}

/* From one column in the rows of four groups, to two columns in the caller's row. */
HIPIFY_WARP_FUNCTION Pack<int, 2> own_row(Pack<int, 4> column) {
    /* DPP's codes for shifts by four lanes, and its masks of the groups that take the shifted value. */
    constexpr int from_next_group = 0x104, from_previous_group = 0x114, even_groups = 5, odd_groups = 10;
    const Pack<int, 2> rows = own_lane() & 8 ? column.hi : column.lo;
    return {__builtin_amdgcn_update_dpp(rows.x, rows.y, from_previous_group, 0xf, odd_groups, false),
            __builtin_amdgcn_update_dpp(rows.y, rows.x, from_next_group, 0xf, even_groups, false)};
}

template <class Sum>
HIPIFY_WARP_FUNCTION Pack<Sum, 4> own_sums(Pack<Sum, 8> sums) {
    const Pack<int, 8> bits = recast<Pack<int, 8>>(sums);
    return recast<Pack<Sum, 4>>(__builtin_shufflevector(own_row(bits.lo), own_row(bits.hi), 0, 1, 2, 3));
}

/* An instruction takes two slices of 16-bit elements. */
template <class A, int depth, Require<A::per_word == 2> = 0>
HIPIFY_WARP_FUNCTION Pack<float, 4> product_16x8(A, A, Words<2 * depth> a, Words<depth> b, Pack<float, 4> c) {
    Words<2 * slice_words> row = 0, column = 0;
    row.lo = gather_row(a[0], a[1]);
    column.lo = gather_column(b[0]);
    if (depth == 2) {
        row.hi = gather_row(a[2 * depth - 2], a[2 * depth - 1]);
        column.hi = gather_column(b[depth - 1]);
    }
    return c + own_sums<float>(wmma(A(), A(), row, column, Pack<float, 8>(0)));
}

template <bool is_a_signed, bool is_b_signed, int depth>
HIPIFY_WARP_FUNCTION Words<4> product_16x8(Integer<8, is_a_signed> left, Integer<8, is_b_signed> right,
                                           Words<2 * depth> a, Words<depth> b, Words<4> c) {
    Words<8> sums = 0;
#pragma unroll
    for (int i = 0; i < depth; ++i) {
        sums = wmma(left, right, gather_row(a[2 * i], a[2 * i + 1]), gather_column(b[i]), sums);
    }
    return c + own_sums<unsigned>(sums);
}

}}  // namespace hipify::matrix

#endif
#endif
