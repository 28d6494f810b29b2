/* Products in NVIDIA's layout by shuffles and plain arithmetic: for any GPU and format, and for a lone warp.
 */
#ifndef HIPIFY_MATRIX_SHUFFLES_H
#define HIPIFY_MATRIX_SHUFFLES_H

#include <hipify/matrix/formats.h>

namespace hipify { namespace matrix {

template <class A, class B, class Word, class Sum, int a_words, int depth, int sums>
HIPIFY_WARP_FUNCTION Pack<Sum, sums> product_by_shuffles(A, B, Pack<Word, a_words> a, Pack<Word, depth> b,
                                                         Pack<Sum, sums> c) {
    const unsigned own_group = own_lane() / 4 * 4, left_column = own_lane() % 4 * 8;
#pragma unroll
    for (int word = 0; word < depth; ++word) {
#pragma unroll
        for (int member = 0; member < 4; ++member) {
            const Word left = from_lane<Word>(left_column + member, b[word]);
            const Word right = from_lane<Word>(left_column + 4 + member, b[word]);
#pragma unroll
            for (int row = 0; row < sums / 2; ++row) {
                const Word factor = from_lane<Word>(own_group + member, a[word * sums / 2 + row]);
                c[2 * row] = dot(A(), B(), factor, left, Sum(c[2 * row]));
                c[2 * row + 1] = dot(A(), B(), factor, right, Sum(c[2 * row + 1]));
            }
        }
    }
    return c;
}

}}  // namespace hipify::matrix

#endif
