/* PTX's integer and bit instructions. Results that may wrap are unsigned. */
#ifndef HIPIFY_PTX_INTEGER_H
#define HIPIFY_PTX_INTEGER_H

#include <hipify/device/integer.h>
#include <hipify/ptx/statement.h>

namespace hipify { namespace ptx {

template <class T>
struct Width : std::integral_constant<unsigned, 8 * sizeof(T)> {};

template <class T>
__device__ inline BitsOf<T> product_lo(T a, T b) {
    return 1u * BitsOf<T>(a) * BitsOf<T>(b);
}

template <class T>
__device__ inline BitsOf<T> product_hi(T a, T b) {
    using Wide = typename std::conditional<sizeof(T) == 8, unsigned __int128, unsigned long long>::type;
    return Wide(a) * Wide(b) >> Width<T>::value;
}

template <class T>
__device__ inline BitsOf<T> distance(T a, T b) {
    return a < b ? BitsOf<T>(b) - BitsOf<T>(a) : BitsOf<T>(a) - BitsOf<T>(b);
}

template <class T>
__device__ inline T add_carrying(T a, T b, bool carry_in, bool& carry_out) {
    T sum;
    const bool first = __builtin_add_overflow(a, b, &sum);
    const bool second = __builtin_add_overflow(sum, T(carry_in), &sum);
    carry_out = first || second;
    return sum;
}

/* A shift by the width or more is defined in PTX. */
template <class T>
__device__ inline T shift_left(T a, unsigned count) {
    return count < Width<T>::value ? T(BitsOf<T>(a) << count) : T(0);
}

template <class T>
__device__ inline T shift_right(T a, unsigned count) {
    return count < Width<T>::value ? T(a >> count) : T(a >> (Width<T>::value - 1) >> 1);
}

template <class T>
__device__ inline unsigned leading_zeros(T a) {
    return a ? __builtin_clzll(a) - (64 - Width<T>::value) : Width<T>::value;
}

/* The highest bit that differs from the sign, counted from either end. */
template <class T>
__device__ inline unsigned find_top_bit(T a, bool from_top) {
    const unsigned zeros = leading_zeros(BitsOf<T>(a ^ shift_right(a, Width<T>::value)));
    return zeros == Width<T>::value ? ~0u : from_top ? zeros : Width<T>::value - 1 - zeros;
}

template <class T>
__device__ inline T extract_field(T a, unsigned start, unsigned length) {
    const unsigned spare = Width<T>::value - lesser(length & 0xff, Width<T>::value);
    return shift_right(shift_left(shift_right(a, start & 0xff), spare), spare);
}

template <class T>
__device__ inline T insert_field(T field, T base, unsigned start, unsigned length) {
    const T mask = shift_left(T(~shift_left(~T(0), length & 0xff)), start & 0xff);
    return (base & ~mask) | (shift_left(field, start & 0xff) & mask);
}

template <class T>
__device__ inline unsigned long long product24(T a, T b) {
    return (long long)extract_field(a, 0, 24) * extract_field(b, 0, 24);
}
template <class T>
__device__ inline unsigned product24_lo(T a, T b) {
    return product24(a, b);
}
template <class T>
__device__ inline unsigned product24_hi(T a, T b) {
    return product24(a, b) >> 16;
}

template <class Word, class Signed>
using LaneLike = typename std::conditional<std::is_signed<Word>::value, Signed, BitsOf<Signed>>::type;

template <class A, class B>
__device__ inline unsigned dot4(A a, B b, unsigned sum) {
    return dot_product<LaneLike<A, signed char>, LaneLike<B, signed char>>(a, b, sum);
}

template <class A, class B>
__device__ inline unsigned dot2(A a, B b, unsigned sum, int first) {
    return dot_product<LaneLike<A, short>, LaneLike<B, signed char>>(a, b, sum, first);
}

/* Bit 4a + 2b + c of the table is the result for those operand bits. With a constant table this folds. */
__device__ inline unsigned truth_table(unsigned a, unsigned b, unsigned c, unsigned table) {
    const auto entry = [=](int index) { return 0u - (table >> index & 1); };
    const auto pick = [](unsigned chooser, unsigned one, unsigned zero) {
        return zero ^ (chooser & (one ^ zero));
    };
    return pick(a, pick(b, pick(c, entry(7), entry(6)), pick(c, entry(5), entry(4))),
                pick(b, pick(c, entry(3), entry(2)), pick(c, entry(1), entry(0))));
}

/* A nibble's top bit asks for the chosen byte's sign in all of its bits. */
__device__ inline unsigned permute(unsigned a, unsigned b, unsigned nibbles) {
    const unsigned bytes = hipify_byte_perm(a, b, nibbles);
    const unsigned wanted =
        (nibbles >> 3 & 1) | (nibbles << 1 & 0x100) | (nibbles << 5 & 0x10000) | (nibbles << 9 & 0x1000000);
    return (bytes & ~(wanted * 0xff)) | (bytes >> 7 & wanted) * 0xff;
}

/* Each of prmt's modes is four selectors, of which the operand's low bits choose one. */
constexpr unsigned long long pattern_f4e = 0x6543543243213210, pattern_b4e = 0x0123701267015670,
                             pattern_rc8 = 0x3333222211110000, pattern_ecl = 0x3333322232113210,
                             pattern_ecr = 0x3210221011100000, pattern_rc16 = 0x3232101032321010;
__device__ inline unsigned selector(unsigned long long pattern, unsigned choice) {
    return pattern >> (choice & 3) * 16 & 0xffff;
}

/* The first part is the lowest. */
template <class Whole, class Part>
__device__ inline Whole pack(Part low, Part high) {
    return Whole(BitsOf<Part>(low)) | Whole(BitsOf<Part>(high)) << Width<Part>::value;
}

template <class Whole, class Part>
__device__ inline Whole pack(Part a, Part b, Part c, Part d) {
    return pack<Whole>(a, b) | pack<Whole>(c, d) << 2 * Width<Part>::value;
}

}}  // namespace hipify::ptx

#endif
