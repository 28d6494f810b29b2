/* SIMD in a word: arithmetic on four bytes or two shorts at once, and the DPX minima and maxima. */
#ifndef HIPIFY_DEVICE_SIMD_H
#define HIPIFY_DEVICE_SIMD_H

#include <hipify/device/integer.h>

namespace hipify { namespace device {

/* The low bits of `value`, moved to element `index` of a word. */
template <class Lane>
__host__ __device__ inline unsigned to_lane(int value, int index) {
    return unsigned(BitsOf<Lane>(value)) << (8 * sizeof(Lane) * index);
}

template <class Lane>
__host__ __device__ inline int clamp_lane(int value) {
    return lesser<int>(greater<int>(value, Range<Lane>::lowest), Range<Lane>::highest);
}

}}  // namespace hipify::device

/* `formula` gives an element of the result from the elements a and b, which are widened to int. */
#define HIPIFY_SIMD(name, Element, parameters, elements, formula)    \
    HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_v##name parameters { \
        using Lane = Element;                                        \
        namespace simd = hipify::device;                             \
        unsigned result = 0;                                         \
        for (int i = 0; i < int(4 / sizeof(Lane)); ++i) {            \
            const int elements;                                      \
            result |= simd::to_lane<Lane>(formula, i);               \
        }                                                            \
        return result;                                               \
    }
#define HIPIFY_ELEMENTS_1 a = simd::lane_of<Lane>(x, i)
#define HIPIFY_ELEMENTS_2 HIPIFY_ELEMENTS_1, b = simd::lane_of<Lane>(y, i)
#define HIPIFY_UNARY(name, formula)                                       \
    HIPIFY_SIMD(name##2, short, (unsigned x), HIPIFY_ELEMENTS_1, formula) \
    HIPIFY_SIMD(name##4, signed char, (unsigned x), HIPIFY_ELEMENTS_1, formula)
#define HIPIFY_BINARY(name, sign, formula)                                                 \
    HIPIFY_SIMD(name##2, sign short, (unsigned x, unsigned y), HIPIFY_ELEMENTS_2, formula) \
    HIPIFY_SIMD(name##4, sign char, (unsigned x, unsigned y), HIPIFY_ELEMENTS_2, formula)
#define HIPIFY_BOTH_SIGNS(name, formula)    \
    HIPIFY_BINARY(name##s, signed, formula) \
    HIPIFY_BINARY(name##u, unsigned, formula)
#define HIPIFY_ORDERING(name, test)       \
    HIPIFY_BOTH_SIGNS(cmp##name, -(test)) \
    HIPIFY_BOTH_SIGNS(set##name, test)

HIPIFY_UNARY(abs, a < 0 ? -a : a)
HIPIFY_UNARY(absss, simd::clamp_lane<Lane>(a < 0 ? -a : a))
HIPIFY_UNARY(neg, -a)
HIPIFY_UNARY(negss, simd::clamp_lane<Lane>(-a))
HIPIFY_BINARY(add, unsigned, a + b)
HIPIFY_BINARY(addss, signed, simd::clamp_lane<Lane>(a + b))
HIPIFY_BINARY(addus, unsigned, simd::clamp_lane<Lane>(a + b))
HIPIFY_BINARY(sub, unsigned, a - b)
HIPIFY_BINARY(subss, signed, simd::clamp_lane<Lane>(a - b))
HIPIFY_BINARY(subus, unsigned, simd::clamp_lane<Lane>(a - b))
HIPIFY_BINARY(haddu, unsigned, (a + b) >> 1)
HIPIFY_BOTH_SIGNS(avg, (a + b + (a + b >= 0)) >> 1)
HIPIFY_BOTH_SIGNS(absdiff, a < b ? b - a : a - b)
HIPIFY_BOTH_SIGNS(max, a < b ? b : a)
HIPIFY_BOTH_SIGNS(min, a < b ? a : b)
HIPIFY_BINARY(cmpeq, unsigned, -(a == b))
HIPIFY_BINARY(cmpne, unsigned, -(a != b))
HIPIFY_BINARY(seteq, unsigned, a == b)
HIPIFY_BINARY(setne, unsigned, a != b)
HIPIFY_ORDERING(ge, a >= b)
HIPIFY_ORDERING(gt, a > b)
HIPIFY_ORDERING(le, a <= b)
HIPIFY_ORDERING(lt, a < b)

#define HIPIFY_SUM_OF_DIFFERENCES(suffix, Lane)                                   \
    HIPIFY_DEVICE_FUNCTION unsigned hipify_vsad##suffix(unsigned x, unsigned y) { \
        const unsigned differences = hipify_vabsdiff##suffix(x, y);               \
        unsigned sum = 0;                                                         \
        for (int i = 0; i < int(4 / sizeof(Lane)); ++i)                           \
            sum += hipify::device::lane_of<Lane>(differences, i);                 \
        return sum;                                                               \
    }
HIPIFY_SUM_OF_DIFFERENCES(s2, unsigned short)
HIPIFY_SUM_OF_DIFFERENCES(u2, unsigned short)
HIPIFY_SUM_OF_DIFFERENCES(s4, unsigned char)
HIPIFY_SUM_OF_DIFFERENCES(u4, unsigned char)

/* `name` is max or min, `pick` the function that chooses, and `keeps_first` the test that it chose a. */
#define HIPIFY_DPX_WORD(name, suffix, Word, pick, keeps_first)                                  \
    HIPIFY_HOST_DEVICE_FUNCTION Word hipify_vi##name##3_##suffix(Word a, Word b, Word c) {      \
        return hipify::device::pick(hipify::device::pick(a, b), c);                             \
    }                                                                                           \
    HIPIFY_HOST_DEVICE_FUNCTION Word hipify_viadd##name##_##suffix(Word a, Word b, Word c) {    \
        return hipify::device::pick(Word(unsigned(a) + unsigned(b)), c);                        \
    }                                                                                           \
    HIPIFY_HOST_DEVICE_FUNCTION Word hipify_vib##name##_##suffix(Word a, Word b, bool* first) { \
        *first = a keeps_first b;                                                               \
        return hipify::device::pick(a, b);                                                      \
    }
#define HIPIFY_DPX_PAIR(name, letter, Short, keeps_first)                                            \
    HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_vi##name##3_##letter##16x2(unsigned a, unsigned b,   \
                                                                           unsigned c) {             \
        return hipify_v##name##letter##2(hipify_v##name##letter##2(a, b), c);                        \
    }                                                                                                \
    HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_viadd##name##_##letter##16x2(unsigned a, unsigned b, \
                                                                             unsigned c) {           \
        return hipify_v##name##letter##2(hipify_vadd2(a, b), c);                                     \
    }                                                                                                \
    HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_vib##name##_##letter##16x2(unsigned a, unsigned b,   \
                                                                           bool* high, bool* low) {  \
        *high = (Short)(a >> 16) keeps_first(Short)(b >> 16);                                        \
        *low = (Short)a keeps_first(Short) b;                                                        \
        return hipify_v##name##letter##2(a, b);                                                      \
    }
#define HIPIFY_DPX_RELU(name, suffix, Word, at_least)                                               \
    HIPIFY_HOST_DEVICE_FUNCTION Word hipify_vi##name##_##suffix##_relu(Word a, Word b) {            \
        return at_least(hipify_vi##name##3_##suffix(a, b, b), 0);                                   \
    }                                                                                               \
    HIPIFY_HOST_DEVICE_FUNCTION Word hipify_vi##name##3_##suffix##_relu(Word a, Word b, Word c) {   \
        return at_least(hipify_vi##name##3_##suffix(a, b, c), 0);                                   \
    }                                                                                               \
    HIPIFY_HOST_DEVICE_FUNCTION Word hipify_viadd##name##_##suffix##_relu(Word a, Word b, Word c) { \
        return at_least(hipify_viadd##name##_##suffix(a, b, c), 0);                                 \
    }
#define HIPIFY_DPX(name, pick, keeps_first)                  \
    HIPIFY_DPX_WORD(name, s32, int, pick, keeps_first)       \
    HIPIFY_DPX_WORD(name, u32, unsigned, pick, keeps_first)  \
    HIPIFY_DPX_PAIR(name, s, short, keeps_first)             \
    HIPIFY_DPX_PAIR(name, u, unsigned short, keeps_first)    \
    HIPIFY_DPX_RELU(name, s32, int, hipify::device::greater) \
    HIPIFY_DPX_RELU(name, s16x2, unsigned, hipify_vmaxs2)
HIPIFY_DPX(max, greater, >=)
HIPIFY_DPX(min, lesser, <=)

#undef HIPIFY_SIMD
#undef HIPIFY_ELEMENTS_1
#undef HIPIFY_ELEMENTS_2
#undef HIPIFY_UNARY
#undef HIPIFY_BINARY
#undef HIPIFY_BOTH_SIGNS
#undef HIPIFY_ORDERING
#undef HIPIFY_SUM_OF_DIFFERENCES
#undef HIPIFY_DPX_WORD
#undef HIPIFY_DPX_PAIR
#undef HIPIFY_DPX_RELU
#undef HIPIFY_DPX

#endif
