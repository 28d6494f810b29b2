/* Integer intrinsics that HIP lacks, or declares with other types. */
#ifndef HIPIFY_DEVICE_INTEGER_H
#define HIPIFY_DEVICE_INTEGER_H

#include <hipify/device/basics.h>

/* HIP's counts are unsigned and its __umul24 is signed, which changes the arithmetic around them. */
HIPIFY_DEVICE_FUNCTION int hipify_popc(unsigned x) { return __builtin_popcount(x); }
HIPIFY_DEVICE_FUNCTION int hipify_popcll(unsigned long long x) { return __builtin_popcountll(x); }
HIPIFY_DEVICE_FUNCTION unsigned hipify_umul24(unsigned x, unsigned y) {
    return (x & 0xffffff) * (y & 0xffffff);
}
HIPIFY_DEVICE_FUNCTION unsigned hipify_fns(unsigned mask, unsigned base, int offset) {
    return __fns(mask, base, offset);
}

/* HIP's subtracts as int, which overflows. */
HIPIFY_DEVICE_FUNCTION unsigned hipify_sad(int x, int y, unsigned sum) {
    return sum + unsigned(hipify::device::greater(x, y)) - unsigned(hipify::device::lesser(x, y));
}

/* HIP overloads these, so that a call with uint64_t is ambiguous. */
HIPIFY_DEVICE_FUNCTION int hipify_ffs(int x) { return __builtin_ffs(x); }
HIPIFY_DEVICE_FUNCTION int hipify_ffsll(long long x) { return __builtin_ffsll(x); }

/* HIP's indexes an array. This is one instruction, whose selectors are bytes where CUDA's are nibbles. */
HIPIFY_DEVICE_FUNCTION unsigned hipify_byte_perm(unsigned x, unsigned y, unsigned nibbles) {
    const unsigned pairs = (nibbles & 0x77) | (nibbles & 0x7700) << 8;
    return __builtin_amdgcn_perm(y, x, (pairs | pairs << 4) & 0x07070707);
}

namespace hipify { namespace device {

/* Element `index` of the Lane-sized elements in a word. */
template <class Lane>
__host__ __device__ inline Lane lane_of(unsigned word, int index) {
    return Lane(word >> (8 * sizeof(Lane) * index));
}

/* sum plus the dot product of all of a's elements with b's, from b's element `first`. */
template <class LaneA, class LaneB>
__device__ inline unsigned dot_product(unsigned a, unsigned b, unsigned sum, int first = 0) {
    for (int i = 0; i < int(4 / sizeof(LaneA)); ++i)
        sum += lane_of<LaneA>(a, i) * lane_of<LaneB>(b, first + i);
    return sum;
}

}}  // namespace hipify::device

HIPIFY_DEVICE_FUNCTION int hipify_dp4a(int a, int b, int sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sdot4)
    return __builtin_amdgcn_sdot4(a, b, sum, false);
#elif defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sudot4)
    return __builtin_amdgcn_sudot4(true, a, true, b, sum, false);
#else
    return hipify::device::dot_product<signed char, signed char>(a, b, sum);
#endif
}

HIPIFY_DEVICE_FUNCTION unsigned hipify_dp4a(unsigned a, unsigned b, unsigned sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_udot4)
    return __builtin_amdgcn_udot4(a, b, sum, false);
#else
    return hipify::device::dot_product<unsigned char, unsigned char>(a, b, sum);
#endif
}

HIPIFY_DEVICE_FUNCTION int hipify_dp4a(char4 a, char4 b, int sum) {
    return hipify_dp4a((int)hipify::device::bits_of(a), (int)hipify::device::bits_of(b), sum);
}

HIPIFY_DEVICE_FUNCTION unsigned hipify_dp4a(uchar4 a, uchar4 b, unsigned sum) {
    return hipify_dp4a(hipify::device::bits_of(a), hipify::device::bits_of(b), sum);
}

#define HIPIFY_DP2A_OVERLOAD(name, first, sign, Pair, Quad)                                            \
    HIPIFY_DEVICE_FUNCTION sign int name(Pair a, Quad b, sign int sum) {                               \
        using hipify::device::bits_of;                                                                 \
        return hipify::device::dot_product<sign short, sign char>(bits_of(a), bits_of(b), sum, first); \
    }
#define HIPIFY_DP2A(name, first)                                    \
    HIPIFY_DP2A_OVERLOAD(name, first, signed, int, int)             \
    HIPIFY_DP2A_OVERLOAD(name, first, signed, short2, char4)        \
    HIPIFY_DP2A_OVERLOAD(name, first, unsigned, unsigned, unsigned) \
    HIPIFY_DP2A_OVERLOAD(name, first, unsigned, ushort2, uchar4)
HIPIFY_DP2A(hipify_dp2a_lo, 0)
HIPIFY_DP2A(hipify_dp2a_hi, 2)
#undef HIPIFY_DP2A
#undef HIPIFY_DP2A_OVERLOAD

#endif
