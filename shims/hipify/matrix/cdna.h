/* Products on CDNA's MFMA instructions, each of which serves both warps of a wave. */
#ifndef HIPIFY_MATRIX_CDNA_H
#define HIPIFY_MATRIX_CDNA_H

#include <hipify/matrix/shuffles.h>

#if HIPIFY_MATRIX_CDNA

namespace hipify { namespace matrix {

/* 16 separate products of 4 by 4 matrices, each in four lanes, so no value passes between the warps. Lane i
 * of the four holds row i of the left factor, and column i of the right factor and of the sums. All four
 * products in 16 lanes use the left factor of the one numbered `giver`. */
template <int giver>
HIPIFY_WARP_FUNCTION Pack<float, 4> mfma_4x4(f16, Words<2> a, Words<2> b, Pack<float, 4> c) {
    using Factor = Pack<_Float16, 4>;
    return __builtin_amdgcn_mfma_f32_4x4x4f16(recast<Factor>(a), recast<Factor>(b), c, 2, giver, 0);
}

template <int giver>
HIPIFY_WARP_FUNCTION Pack<float, 4> mfma_4x4(bf16, Words<2> a, Words<2> b, Pack<float, 4> c) {
    using Factor = Pack<short, 4>;
    return __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(recast<Factor>(a), recast<Factor>(b), c, 2, giver, 0);
}

template <int giver>
HIPIFY_WARP_FUNCTION Words<4> mfma_4x4(s8, unsigned a, unsigned b, Words<4> c) {
    return recast<Words<4>>(__builtin_amdgcn_mfma_i32_4x4x4i8(a, b, recast<Pack<int, 4>>(c), 2, giver, 0));
}

/* One product of 16 by 16 sums. Lane 16q + i holds quarter q of row i of the left factor and of column i of
 * the right one, and rows 4q to 4q + 3 of column i of the sums. */
HIPIFY_WARP_FUNCTION Pack<float, 4> mfma_16x16(f16, Words<2> a, Words<2> b) {
    using Factor = Pack<_Float16, 4>;
    return __builtin_amdgcn_mfma_f32_16x16x16f16(recast<Factor>(a), recast<Factor>(b), Pack<float, 4>(0), 0,
                                                 0, 0);
}

HIPIFY_WARP_FUNCTION Pack<float, 4> mfma_16x16(bf16, Words<2> a, Words<2> b) {
    using Factor = Pack<short, 4>;
    return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(recast<Factor>(a), recast<Factor>(b), Pack<float, 4>(0),
                                                     0, 0, 0);
}

HIPIFY_WARP_FUNCTION Pack<float, 4> mfma_16x16(tf32, Words<2> a, Words<2> b) {
    Pack<float, 4> sums = 0;
    sums = __builtin_amdgcn_mfma_f32_16x16x4f32(tf32::element(a.x), tf32::element(b.x), sums, 0, 0, 0);
    return __builtin_amdgcn_mfma_f32_16x16x4f32(tf32::element(a.y), tf32::element(b.y), sums, 0, 0, 0);
}

HIPIFY_WARP_FUNCTION Words<4> mfma_16x16(s8, Words<2> a, Words<2> b) {
    Pack<int, 4> sums = 0;
#if HIPIFY_MATRIX_CDNA == 2
    sums = __builtin_amdgcn_mfma_i32_16x16x16i8(a.x, b.x, sums, 0, 0, 0);
    sums = __builtin_amdgcn_mfma_i32_16x16x16i8(a.y, b.y, sums, 0, 0, 0);
#else
    sums = __builtin_amdgcn_mfma_i32_16x16x32_i8(recast<long>(a), recast<long>(b), sums, 0, 0, 0);
#endif
    return recast<Words<4>>(sums);
}

template <class A, class Left, class Right, class Sums>
HIPIFY_SELDOM_CALLED Sums product_for_a_lone_warp(A, Left a, Right b, Sums c) {
    return product_by_shuffles(A(), A(), a, b, c);
}

/* The rest serves NVIDIA's layout, which <hipify/matrix/product.h> describes. One instruction multiplies the
 * columns of both warps by the upper rows of both, and another by the lower rows. Half of the sums mix the
 * warps and are dropped. */
template <class A, int depth, class Sum = typename A::Sum,
          class = decltype(mfma_16x16(A(), Words<2>(), Words<2>()))>
HIPIFY_WARP_FUNCTION Pack<Sum, 4> product_16x8(A, A, Words<2 * depth> a, Words<depth> b,
                                               NotDeduced<Pack<Sum, 4>> c) {
    if (!is_whole_wave_here()) return product_for_a_lone_warp(A(), a, b, c);

    const unsigned lane = __lane_id() & 63, source = lane % 16 * 4 + lane / 16;
    Words<2> columns = 0, upper_rows = 0, lower_rows = 0;
#pragma unroll
    for (int i = 0; i < depth; ++i) {
        columns[i] = from_wave_lane<unsigned>(source, b[i]);
        upper_rows[i] = from_wave_lane<unsigned>(source, a[2 * i]);
        /* With the warps swapped, so that the sums come out in the lanes that the upper ones leave free. */
        lower_rows[i] = from_wave_lane<unsigned>(source ^ 32, a[2 * i + 1]);
    }
    const Pack<Sum, 4> upper = mfma_16x16(A(), columns, upper_rows);
    const Pack<Sum, 4> lower = mfma_16x16(A(), columns, lower_rows);

    /* A lane now holds four sums of one row, which belong to two neighbours. */
    const unsigned warp = lane / 32, is_odd = lane % 2;
    const bool holds_upper = lane / 8 % 2 == warp;
    const Pack<Sum, 4> offered = holds_upper ? upper : lower.zwxy;
    const unsigned holder = 32 * warp + 16 * (lane / 2 % 2) + 8 * (warp ^ is_odd) + lane / 4 % 8;
    Pack<Sum, 4> taken;
#pragma unroll
    for (int i = 0; i < 4; ++i) taken[i] = from_wave_lane<Sum>(i < 2 ? holder : holder ^ 8, offered[i]);
    return c + (is_odd ? taken.zwxy : taken);
}

}}  // namespace hipify::matrix

#endif
#endif
