/* The formats of a matrix product's factors, and plain arithmetic on a register of each. */
#ifndef HIPIFY_MATRIX_FORMATS_H
#define HIPIFY_MATRIX_FORMATS_H

#include <hipify/device/narrow_float.h>
#include <hipify/matrix/basics.h>

namespace hipify { namespace matrix {

/* A Word is a register of `per_word` elements. Their products are added up in a Sum. */
template <int count, class SumType, class WordType = unsigned>
struct Format {
    static constexpr int per_word = count;
    using Sum = SumType;
    using Word = WordType;
};

struct f16 : Format<2, float> {
    HIPIFY_WARP_FUNCTION static float element(unsigned word, int i) {
        return recast<Pack<_Float16, 2>>(word)[i];
    }
};

struct bf16 : Format<2, float> {
    HIPIFY_WARP_FUNCTION static float element(unsigned word, int i) {
        return recast<float>(i ? word & 0xffff0000 : word << 16);
    }
};

/* A float whose low 13 bits are ignored. */
struct tf32 : Format<1, float> {
    HIPIFY_WARP_FUNCTION static float element(unsigned word, int = 0) {
        return recast<float>(word & 0xffffe000);
    }
};

struct f64 : Format<1, double, double> {
    HIPIFY_WARP_FUNCTION static double element(double word, int) { return word; }
};

/* Sums are unsigned so that they may wrap. */
template <int bits, bool is_signed>
struct Integer : Format<32 / bits, unsigned> {
    HIPIFY_WARP_FUNCTION static unsigned element(unsigned word, int i) {
        const unsigned at_top = word << (32 - bits - bits * i);
        return is_signed ? int(at_top) >> (32 - bits) : at_top >> (32 - bits);
    }
};
using s8 = Integer<8, true>;
using u8 = Integer<8, false>;
using s4 = Integer<4, true>;
using u4 = Integer<4, false>;

/* Single bits, with an operation in place of multiplication. */
struct b1_and : Format<32, unsigned> {};
struct b1_xor : Format<32, unsigned> {};

/* These are multiplied as halves, which hold them exactly. */
template <bool is_e5m2>
struct Float8 : Format<4, float> {
    HIPIFY_WARP_FUNCTION static unsigned as_halves(unsigned word, int pair) {
        const unsigned codes = word >> 16 * pair;
        return decode_fp8<is_e5m2>(codes).bits | unsigned(decode_fp8<is_e5m2>(codes >> 8).bits) << 16;
    }
};
using e4m3 = Float8<false>;
using e5m2 = Float8<true>;

HIPIFY_WARP_FUNCTION float multiply_add(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
HIPIFY_WARP_FUNCTION double multiply_add(double a, double b, double c) { return __builtin_fma(a, b, c); }
HIPIFY_WARP_FUNCTION unsigned multiply_add(unsigned a, unsigned b, unsigned c) { return a * b + c; }

/* `sum` and the dot product of two registers. */
template <class A, class B, class Word, class Sum>
HIPIFY_WARP_FUNCTION Sum dot(A, B, Word a, Word b, Sum sum) {
#pragma unroll
    for (int i = 0; i < A::per_word; ++i) sum = multiply_add(A::element(a, i), B::element(b, i), sum);
    return sum;
}

HIPIFY_WARP_FUNCTION unsigned dot(b1_and, b1_and, unsigned a, unsigned b, unsigned sum) {
    return sum + __builtin_popcount(a & b);
}

HIPIFY_WARP_FUNCTION unsigned dot(b1_xor, b1_xor, unsigned a, unsigned b, unsigned sum) {
    return sum + __builtin_popcount(a ^ b);
}

template <int length>
HIPIFY_WARP_FUNCTION Words<length> saturating_sum(Words<length> a, Words<length> b) {
    using Signed = Pack<int, length>;
    return recast<Words<length>>(__builtin_elementwise_add_sat(recast<Signed>(a), recast<Signed>(b)));
}

}}  // namespace hipify::matrix

#endif
