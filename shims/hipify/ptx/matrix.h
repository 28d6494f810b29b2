/* What PTX's matrix instructions call. A file gets this only if it has one. */
#ifndef HIPIFY_PTX_MATRIX_H
#define HIPIFY_PTX_MATRIX_H

#include <hipify/begin.h>

#include <hipify/ptx.h>

#if defined(__HIP__) && defined(__cplusplus)
#include <hipify/matrix/product.h>

namespace hipify { namespace ptx {

/* Translated code sees a project's macros, which short names such as u8 may well be. */
using of_f16 = matrix::f16;
using of_bf16 = matrix::bf16;
using of_tf32 = matrix::tf32;
using of_f64 = matrix::f64;
using of_e4m3 = matrix::e4m3;
using of_e5m2 = matrix::e5m2;
using of_s8 = matrix::s8;
using of_u8 = matrix::u8;
using of_s4 = matrix::s4;
using of_u4 = matrix::u4;
using of_b1_and = matrix::b1_and;
using of_b1_xor = matrix::b1_xor;

template <class T, class... Others>
HIPIFY_WARP_FUNCTION matrix::Pack<T, 1 + sizeof...(Others)> in_braces(T first, Others... others) {
    return {first, others...};
}

/* Sums of half precision are widened for a product, and rounded once after it. */
template <int length>
HIPIFY_WARP_FUNCTION matrix::Pack<float, 2 * length> from_halves(matrix::Words<length> words) {
    using namespace matrix;
    return __builtin_convertvector(recast<Pack<_Float16, 2 * length>>(words), Pack<float, 2 * length>);
}

template <int length>
HIPIFY_WARP_FUNCTION matrix::Words<length / 2> to_halves(matrix::Pack<float, length> sums) {
    using namespace matrix;
    return recast<Words<length / 2>>(__builtin_convertvector(sums, Pack<_Float16, length>));
}

/* mma. */
template <class A, class B, class Left, class Right, class Sums>
HIPIFY_WARP_FUNCTION Sums matrix_product(Left a, Right b, Sums c) {
    return matrix::product(A(), B(), a, b, c);
}

template <class A, class B, class Left, class Right, class Sums>
HIPIFY_WARP_FUNCTION Sums saturating_matrix_product(Left a, Right b, Sums c) {
    return matrix::saturating_sum(matrix::product(A(), B(), a, b, Sums(0)), c);
}

/* movmatrix. Lane 4g + t holds elements 2t and 2t + 1 of row g. */
HIPIFY_WARP_FUNCTION unsigned transposed_matrix(unsigned pair) {
    const unsigned group = matrix::own_lane() / 4, source = matrix::own_lane() % 4 * 8 + group / 2;
    const unsigned first = matrix::from_lane(source, pair), second = matrix::from_lane(source + 4, pair);
    return __builtin_amdgcn_perm(second, first, group % 2 ? 0x07060302 : 0x05040100);
}

/* Where the caller's pair of matrix `index` lies, if each lane gives the address of one row. The low half of
 * a generic address in shared memory is its offset there, so both kinds serve. */
HIPIFY_WARP_FUNCTION MemoryWord<4>::type* own_pair(unsigned row, int index) {
    const unsigned lane = matrix::own_lane();
    return in_shared<MemoryWord<4>::type>(matrix::from_lane(8 * index + lane / 4, row) + lane % 4 * 4);
}

/* ldmatrix. */
template <int count, bool is_transposed>
HIPIFY_WARP_FUNCTION matrix::Words<count> load_matrices(const void* row) {
    hipify_syncwarp();
    matrix::Words<count> pairs;
#pragma unroll
    for (int i = 0; i < count; ++i) {
        const unsigned pair = *own_pair((size_t)row, i);
        pairs[i] = is_transposed ? transposed_matrix(pair) : pair;
    }
    return pairs;
}

/* stmatrix. */
template <int count, bool is_transposed>
HIPIFY_WARP_FUNCTION void store_matrices(const void* row, matrix::Words<count> pairs) {
#pragma unroll
    for (int i = 0; i < count; ++i)
        *own_pair((size_t)row, i) = is_transposed ? transposed_matrix(pairs[i]) : pairs[i];
    hipify_syncwarp();
}

/* mma.m8n8k4 on halves is four products. Each has a group of four lanes in both halves of the warp, which
 * share out the eight rows of A or columns of B, the lines. A lane holds one whole line, or else one element
 * of each of its group's four. */
template <bool holds_a_line>
HIPIFY_WARP_FUNCTION float element_of_line(matrix::Words<2> factor, unsigned line, unsigned depth) {
    const unsigned group = (matrix::own_lane() & 12) + line / 4 * 16;
    const auto theirs = matrix::from_lane(group + (holds_a_line ? line % 4 : depth), factor);
    const unsigned long long bits = matrix::recast<unsigned long long>(theirs);
    return matrix::f16::element(bits >> 16 * (holds_a_line ? depth : line % 4), 0);
}

/* A lane has a whole row of sums that are halves. Of floats it has four in each of two rows. */
template <bool is_a_by_rows, bool is_b_by_columns, bool in_whole_rows>
HIPIFY_WARP_FUNCTION matrix::Pack<float, 8> four_products(matrix::Words<2> a, matrix::Words<2> b,
                                                          matrix::Pack<float, 8> sums) {
    const unsigned lane = matrix::own_lane();
#pragma unroll
    for (unsigned i = 0; i < 8; ++i) {
        const unsigned row = lane / 16 * 4 + (in_whole_rows ? lane % 4 : (lane & 1) + (i & 2));
        const unsigned column = in_whole_rows ? i : (i & 5) + (lane & 2);
#pragma unroll
        for (unsigned depth = 0; depth < 4; ++depth) {
            sums[i] = __builtin_fmaf(element_of_line<is_a_by_rows>(a, row, depth),
                                     element_of_line<is_b_by_columns>(b, column, depth), sums[i]);
        }
    }
    return sums;
}

/* Moves the sums of `four_products` from whole rows to where floats lie. */
HIPIFY_WARP_FUNCTION matrix::Pack<float, 8> from_whole_rows(matrix::Pack<float, 8> sums) {
    const unsigned lane = matrix::own_lane();
    matrix::Pack<float, 8> moved;
#pragma unroll
    for (unsigned i = 0; i < 8; ++i) {
        const unsigned source = (lane & ~2u) + (i & 2);
        const float left = matrix::from_lane<float>(source, sums[i & 5]);
        const float right = matrix::from_lane<float>(source, sums[(i & 5) + 2]);
        moved[i] = lane & 2 ? right : left;
    }
    return moved;
}

}}  // namespace hipify::ptx

#endif

#include <hipify/end.h>

#endif
