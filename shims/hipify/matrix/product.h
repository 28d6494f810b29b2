/* D = A * B + C in NVIDIA's register layout, for 8 or 16 rows and 8 columns.
 *
 * The warp is eight groups of four lanes. Group g holds rows g and g + 8 of A, in alternate registers, and
 * column g of B. A lane holds the same quarter of each. Lane t of group g holds the sums of those rows in
 * columns 2t and 2t + 1. */
#ifndef HIPIFY_MATRIX_PRODUCT_H
#define HIPIFY_MATRIX_PRODUCT_H

#include <hipify/matrix/cdna.h>
#include <hipify/matrix/rdna.h>
#include <hipify/matrix/shuffles.h>

namespace hipify { namespace matrix {

/* Overloads that take this win over those that take Otherwise. */
struct Otherwise {};
struct Preferably : Otherwise {};

template <class A, class B, class Left, class Right, class Sums>
HIPIFY_WARP_FUNCTION Sums best_product(Otherwise, A, B, Left a, Right b, Sums c) {
    return product_by_shuffles(A(), B(), a, b, c);
}

template <class A, class B, class Left, class Right, class Sums>
HIPIFY_WARP_FUNCTION auto best_product(Preferably, A, B, Left a, Right b, Sums c) ->
    typename std::enable_if<sizeof(a) == 2 * sizeof(b), decltype(product_16x8(A(), B(), a, b, c))>::type {
    return product_16x8(A(), B(), a, b, c);
}

template <class A, class B, class Left, class Right, class Sums>
HIPIFY_WARP_FUNCTION Sums product(A, B, Left a, Right b, Sums c) {
    return best_product(Preferably(), A(), B(), a, b, c);
}

template <bool is_a_e5m2, bool is_b_e5m2, class Left, class Right>
HIPIFY_WARP_FUNCTION Pack<float, 4> product(Float8<is_a_e5m2> left, Float8<is_b_e5m2> right, Left a, Right b,
                                            Pack<float, 4> c) {
#pragma unroll
    for (unsigned i = 0; i < sizeof b / 4; ++i) {
        const Words<4> rows = {left.as_halves(a[2 * i], 0), left.as_halves(a[2 * i + 1], 0),
                               left.as_halves(a[2 * i], 1), left.as_halves(a[2 * i + 1], 1)};
        c = product(f16(), f16(), rows, Words<2>{right.as_halves(b[i], 0), right.as_halves(b[i], 1)}, c);
    }
    return c;
}

}}  // namespace hipify::matrix

#endif
