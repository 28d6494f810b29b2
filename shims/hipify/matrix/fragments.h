/* The layouts of a whole wmma product, and the product in each. */
#ifndef HIPIFY_MATRIX_FRAGMENTS_H
#define HIPIFY_MATRIX_FRAGMENTS_H

#include <hipify/matrix/places.h>
#include <hipify/matrix/product.h>

namespace hipify { namespace matrix {

/* NVIDIA's layout, in which a product is one or two of those that <hipify/matrix/product.h> has. */
template <int m, int n, int k>
struct NvidiaLayout {
    /* With 8 rows and 32 columns the product is computed transposed, and B plays the part of A. */
    static constexpr bool is_transposed = m < n;

    /* `per_word` elements make a register, and a line is one or two registers deep. */
    template <int lines, int per_word, unsigned across>
    using PlacesOfFactor = NvidiaPlaces<lines * k / 32, per_word, (k > 4 * per_word ? across : 0)>;
    template <int per_word>
    using PlacesOfA = PlacesOfFactor<m, per_word, (is_transposed ? 1 : 2)>;
    template <int per_word>
    using PlacesOfB = PlacesOfFactor<n, per_word, (is_transposed ? 2 : 1)>;
    using PlacesOfSums = NvidiaPlaces<m * n / 32, 2, (n == 16 ? 2 : 0), is_transposed>;

    template <class F, class Left, class Right, class Sum>
    HIPIFY_WARP_FUNCTION static Pack<Sum, 2> multiply(F, Left a, Right b, Pack<Sum, 2> c) {
        return product(F(), F(), a, b, c);
    }

    template <class F, int a_words, int b_words, class Sum>
    HIPIFY_WARP_FUNCTION static Pack<Sum, 8> multiply(F, Words<a_words> a, Words<b_words> b, Pack<Sum, 8> c) {
        c.lo = half_of_product<0>(F(), a, b, c.lo);
        c.hi = half_of_product<1>(F(), a, b, c.hi);
        return c;
    }

    template <class Left, class Right>
    HIPIFY_WARP_FUNCTION static Pack<_Float16, 8> multiply_halves(Left a, Right b, Pack<_Float16, 8> c) {
        return __builtin_convertvector(multiply(f16(), a, b, __builtin_convertvector(c, Pack<float, 8>)),
                                       Pack<_Float16, 8>);
    }

private:
    /* 16 lines of the left factor and 8 of the right. The one that has more is split in two. */
    template <int which, class F, int a_words, int b_words, class Sums>
    HIPIFY_WARP_FUNCTION static Sums half_of_product(F, Words<a_words> a, Words<b_words> b, Sums c) {
        constexpr int depth = k / (4 * F::per_word);
        Words<2 * depth> left;
        Words<depth> right;
#pragma unroll
        for (int i = 0; i < 2 * depth; ++i) {
            left[i] =
                is_transposed ? b[(2 * depth * which + i) % b_words] : a[(2 * depth * which + i) % a_words];
        }
#pragma unroll
        for (int i = 0; i < depth; ++i) right[i] = is_transposed ? a[i] : b[(depth * which + i) % b_words];
        return product(F(), F(), left, right, c);
    }
};

/* The layout of 16 by 16 by 16 products that needs no shuffle on AMD's matrix instructions. */
struct AmdLayout {
    template <int>
    using PlacesOfA = AmdPlacesOfA;
    template <int>
    using PlacesOfB = AmdPlacesOfB;
    using PlacesOfSums = HalfLines;

#if HIPIFY_MATRIX_RDNA
    template <class F, class Factor, class Sums>
    HIPIFY_WARP_FUNCTION static Sums multiply(F, Factor a, Factor b, Sums c) {
        return wmma(F(), F(), b, a, c);
    }

    template <class Factor>
    HIPIFY_WARP_FUNCTION static Pack<_Float16, 8> multiply_halves(Factor a, Factor b, Pack<_Float16, 8> c) {
        return wmma(f16(), f16(), b, a, c);
    }
#else
    template <class F, class Left, class Right, class Sums>
    HIPIFY_WARP_FUNCTION static Sums multiply(F, Left a, Right b, Sums c) {
        return best(Preferably(), F(), a, b, c);
    }

    HIPIFY_WARP_FUNCTION static Pack<_Float16, 8> multiply_halves(Words<8> a, Words<4> b,
                                                                  Pack<_Float16, 8> c) {
        return __builtin_convertvector(multiply(f16(), a, b, __builtin_convertvector(c, Pack<float, 8>)),
                                       Pack<_Float16, 8>);
    }

private:
    /* The sums take turns in the first register, so that the loop can stay rolled. */
    template <class F, class Left, int depth, class Sum>
    HIPIFY_WARP_FUNCTION static Pack<Sum, 8> best(Otherwise, F, Left a, Words<depth> b, Pack<Sum, 8> c) {
#pragma unroll 1
        for (int column = 0; column < 8; ++column) {
            Sum sum = c[0];
#pragma unroll
            for (int i = 0; i < 2 * depth; ++i) {
                const unsigned source = (own_lane() & 16) + i / depth * 8 + column;
                sum = dot(F(), F(), unsigned(a[i]), from_lane<unsigned>(source, b[i % depth]), sum);
            }
            c = __builtin_shufflevector(c, Pack<Sum, 8>(sum), 1, 2, 3, 4, 5, 6, 7, 8);
        }
        return c;
    }

#if HIPIFY_MATRIX_CDNA
    template <class F, class Left, class Right, class Sums>
    HIPIFY_SELDOM_CALLED static Sums for_a_lone_warp(F, Left a, Right b, Sums c) {
        return best(Otherwise(), F(), a, b, c);
    }

    template <class F, class Left, class Right, class Sums>
    HIPIFY_WARP_FUNCTION static auto best(Preferably, F, Left a, Right b, Sums c)
        -> decltype(mfma_4x4<0>(F(), b.lo, b.lo, c.lo), Sums()) {
        if (__builtin_expect(!is_no_warp_elsewhere(), false)) return for_a_lone_warp(F(), a, b, c);
        c.lo = mfma_4x4<0>(F(), b.lo, a.lo.lo, c.lo);
        c.hi = mfma_4x4<1>(F(), b.lo, a.lo.lo, c.hi);
        c.lo = mfma_4x4<0>(F(), b.hi, a.lo.hi, c.lo);
        c.hi = mfma_4x4<1>(F(), b.hi, a.lo.hi, c.hi);
        c.lo = mfma_4x4<2>(F(), b.lo, a.hi.lo, c.lo);
        c.hi = mfma_4x4<3>(F(), b.lo, a.hi.lo, c.hi);
        c.lo = mfma_4x4<2>(F(), b.hi, a.hi.hi, c.lo);
        c.hi = mfma_4x4<3>(F(), b.hi, a.hi.hi, c.hi);
        return c;
    }
#endif
#endif
};

}}  // namespace hipify::matrix

#endif
