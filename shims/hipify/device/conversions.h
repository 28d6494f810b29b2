/* Floating point to integer. CUDA's conversions saturate; HIP's are casts, undefined when out of range. */
#ifndef HIPIFY_DEVICE_CONVERSIONS_H
#define HIPIFY_DEVICE_CONVERSIONS_H

#include <hipify/device/rounding.h>

namespace hipify { namespace device {

template <Rounding mode, class Number>
__host__ __device__ inline Number round_to_whole(Number value) {
    return mode == Rounding::rn   ? std::rint(value)
           : mode == Rounding::rz ? std::trunc(value)
           : mode == Rounding::rd ? std::floor(value)
                                  : std::ceil(value);
}

template <class Integer, Rounding mode, class Number>
__host__ __device__ inline Integer to_integer(Number value) {
    /* NVIDIA's hardware turns NaN into the top bit where either type has 64 bits, and otherwise into 0. */
    const bool wide = sizeof(Integer) == 8 || sizeof(Number) == 8;
    if (__builtin_isnan(value)) return wide ? Integer(1ull << (8 * sizeof(Integer) - 1)) : Integer(0);
    const Number whole = round_to_whole<mode>(value);
    if (whole <= Number(Range<Integer>::lowest)) return Range<Integer>::lowest;
    if (whole >= Number(Range<Integer>::highest)) return Range<Integer>::highest;
    return (Integer)whole;
}

}}  // namespace hipify::device

#ifdef __HIP__
#define HIPIFY_TO_INTEGER(mode, Number, name, Integer)                                     \
    HIPIFY_DEVICE_FUNCTION Integer hipify_##Number##2##name##_##mode(Number value) {       \
        return hipify::device::to_integer<Integer, hipify::device::Rounding::mode>(value); \
    }
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, float, int, int)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, float, uint, unsigned)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, float, ll, long long)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, float, ull, unsigned long long)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, double, int, int)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, double, uint, unsigned)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, double, ll, long long)
HIPIFY_EACH_ROUNDING(HIPIFY_TO_INTEGER, double, ull, unsigned long long)
#undef HIPIFY_TO_INTEGER
#endif

#endif
