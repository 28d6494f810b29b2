/* Floating-point formats narrower than float: their encodings, and conversions that round only once. */
#ifndef HIPIFY_DEVICE_NARROW_FLOAT_H
#define HIPIFY_DEVICE_NARROW_FLOAT_H

#include <hipify/device/conversions.h>

namespace hipify { namespace device {

/* Magnitudes in a format with fewer exponent bits than float. Infinity and NaN are the caller's business. */
template <int exponent_bits, int fraction_bits>
struct Magnitudes {
    static constexpr int dropped = 23 - fraction_bits;
    static constexpr unsigned rebias = 128u - (1u << (exponent_bits - 1));
    static constexpr unsigned least_normal = (rebias + 1) << 23;
    /* A float whose last place is worth the format's least subnormal. */
    static constexpr unsigned subnormal_grid = least_normal + (dropped << 23);

    /* Rounds to nearest even. A magnitude that is too large gives a code beyond the format's. */
    __host__ __device__ static unsigned encode(float value) {
        HIPIFY_UNFUSED
        const unsigned bits = bits_of(value) & 0x7fffffff;
        if (bits < least_normal) {
            return bits_of(reinterpret<float>(bits) + reinterpret<float>(+subnormal_grid)) - subnormal_grid;
        }
        const unsigned rounded = bits + (1u << (dropped - 1)) - 1 + (bits >> dropped & 1);
        return (rounded >> dropped) - (rebias << fraction_bits);
    }

    __host__ __device__ static float decode(unsigned code) {
        if (code >> fraction_bits) return reinterpret<float>((code << dropped) + (rebias << 23));
        return code * reinterpret<float>(least_normal - (fraction_bits << 23));
    }
};

/* Rounds to odd: an inexact result has its last bit set, so rounding it again to fewer bits is harmless. */
__host__ __device__ inline float to_odd_float(double value) {
    const float truncated = narrow<Rounding::rz>(value);
    return reinterpret<float>(bits_of(truncated) | unsigned(truncated < value || truncated > value));
}
__host__ __device__ inline float to_odd_float(float value) { return value; }

template <class Integer, Require<std::is_integral<Integer>::value> = 0>
__host__ __device__ inline float to_odd_float(Integer value) {
    if (sizeof value <= 2) return (float)value;
    if (sizeof value == 4) return to_odd_float((double)value);
    /* Beyond the 53 bits of a double, the low bits are folded into one that tells whether any was set. */
    const bool negative = value < Integer(1);
    unsigned long long magnitude = negative ? 0ull - value : value;
    if (magnitude >> 53 && magnitude & 0x7ff) magnitude = (magnitude & ~0x7ffull) | 0x800;
    return to_odd_float(negative ? 0 - (double)magnitude : (double)magnitude);
}

/* The two 16-bit formats, as bare bits. */
struct Half {
    unsigned short bits;

#ifdef __HIP_DEVICE_COMPILE__
    __host__ __device__ static Half nearest(float value) { return reinterpret<Half>((_Float16)value); }
    __host__ __device__ float value() const { return reinterpret<_Float16>(bits); }
#else
    __host__ __device__ static Half nearest(float value) {
        if (__builtin_isnan(value)) return {0x7fff};
        const unsigned magnitude = lesser(Magnitudes<5, 10>::encode(value), 0x7c00u);
        return {(unsigned short)((bits_of(value) >> 16 & 0x8000) | magnitude)};
    }
    __host__ __device__ float value() const {
        const unsigned code = bits & 0x7fff;
        const float magnitude = code > 0x7c00    ? NAN
                                : code == 0x7c00 ? INFINITY
                                                 : Magnitudes<5, 10>::decode(code);
        return bits >> 15 ? -magnitude : magnitude;
    }
#endif
};

struct BFloat16 {
    unsigned short bits;

    __host__ __device__ static BFloat16 nearest(float value) {
        const unsigned wide = bits_of(value);
        return {(unsigned short)(__builtin_isnan(value) ? 0x7fff : (wide + 0x7fff + (wide >> 16 & 1)) >> 16)};
    }
    __host__ __device__ float value() const { return reinterpret<float>(unsigned(bits) << 16); }
};

/* Which of the two a type holds. The half and bf16 headers add HIP's types. */
template <class T>
struct FormatOf : Identity<T> {};

template <class T>
__host__ __device__ inline float widen(const T& value) {
    return reinterpret<typename FormatOf<T>::type>(value).value();
}

template <class T, Rounding mode = Rounding::rn, class From>
__host__ __device__ inline T round_to(From value) {
    const float odd = to_odd_float(value);
    const auto nearest = FormatOf<T>::type::nearest(odd);
    return reinterpret<T>(redirect<mode>(nearest, int(odd > nearest.value()) - int(odd < nearest.value())));
}

/* a * b + c for operands of a 16-bit type, as a float that rounds to that type as the exact value would. */
__host__ __device__ inline float narrow_fma(float a, float b, float c) {
    const float nearest = __builtin_fmaf(a, b, c);
    /* Only a result that looks like a tie, or is exact, can mislead the second rounding. */
    if (bits_of(nearest) & 0xfff) return nearest;
    const double product = (double)a * b, sum = product + c;
    const double error = sum != nearest ? sum - nearest : sum_error<double>(product, c, sum);
    const float truncated = redirect<Rounding::rz>(nearest, error);
    return reinterpret<float>(bits_of(truncated) | unsigned(error < 0 || error > 0));
}

template <class T>
__host__ __device__ inline T fused_multiply_add(const T& a, const T& b, const T& c) {
#ifdef __HIP_DEVICE_COMPILE__
    if (std::is_same<typename FormatOf<T>::type, Half>::value) {
        return reinterpret<T>(
            __builtin_fmaf16(reinterpret<_Float16>(a), reinterpret<_Float16>(b), reinterpret<_Float16>(c)));
    }
#endif
    return round_to<T>(narrow_fma(widen(a), widen(b), widen(c)));
}

/* `result`, unless an operand is NaN. */
__host__ __device__ inline float spread_nan(float a, float b, float result) {
    return __builtin_isunordered(a, b) ? NAN : result;
}

/* Negative values become +0, and NaN stays. */
template <class Number>
__host__ __device__ inline Number relu(Number value) {
    return value <= 0 ? Number(0) : value;
}

/* The 8-bit formats of the Open Compute Project. E4M3 has no infinity. */
template <bool e5m2>
__host__ __device__ inline unsigned char encode_fp8(float value, bool saturating) {
    if (__builtin_isnan(value)) return 0x7f;
    const unsigned largest = e5m2 ? 0x7b : 0x7e;
    const unsigned magnitude = Magnitudes<(e5m2 ? 5 : 4), (e5m2 ? 2 : 3)>::encode(value);
    return (bits_of(value) >> 24 & 0x80) | lesser(magnitude, saturating ? largest : largest + 1);
}

template <bool e5m2>
__host__ __device__ inline Half decode_fp8(unsigned char code) {
    const unsigned magnitude = code & 0x7f;
    if (magnitude > (e5m2 ? 0x7cu : 0x7eu)) return {0x7fff};
    if (e5m2) return {(unsigned short)(code << 8)};
    return Half::nearest(Half{(unsigned short)((code & 0x80) << 8 | magnitude << 7)}.value() * 256);
}

}}  // namespace hipify::device

#endif
