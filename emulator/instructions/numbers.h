// Arithmetic that several families of instructions share.
#pragma once

#include <cmath>
#include <limits>

#include "base/types.h"

namespace emulator {

// The host computes on f16 in f32.
template <class T>
using Promoted = std::conditional_t<std::is_same_v<T, f16>, f32, T>;

template <class T>
constexpr int kFractionBits = sizeof(T) == 2   ? 10
                              : sizeof(T) == 4 ? 23
                                               : 52;

template <class T>
constexpr Bits<T> kQuietBit = Bits<T>{1} << (kFractionBits<T> - 1);

template <class T>
constexpr Bits<T> kInfinityBits = std::bit_cast<Bits<T>>(T(__builtin_inff()));

template <class T>
bool is_nan(T value) {
    return Bits<T>(bits_of(value) & ~kSignBit<T>) > kInfinityBits<T>;
}

template <class T>
bool is_signalling_nan(T value) {
    return is_nan(value) && !(bits_of(value) & kQuietBit<T>);
}

template <class T>
T quieted(T nan) {
    return from_bits<T>(bits_of(nan) | kQuietBit<T>);
}

// Rounds once. For f16 the way leads through f32, whose last bit then records that something was lost.
template <class T>
T round_from_double(f64 value) {
    if constexpr (std::is_same_v<T, f16>) {
        const f32 near = value;
        const bool is_inexact = near < value || near > value;
        const u32 towards_zero = bits_of(near) - (std::fabs(f64{near}) > std::fabs(value));
        return from_bits<f32>(towards_zero | is_inexact);
    }
    return T(value);
}

template <class T>
T fused_multiply_add(T a, T b, T c) {
    if constexpr (std::is_same_v<T, f16>) {
        return round_from_double<f16>(f64(f32(a) * f32(b)) + f64(f32(c)));
    } else {
        return std::fma(a, b, c);
    }
}

// Rounds towards zero and saturates. NaN gives 0.
template <class Integer>
Integer to_integer(f64 value) {
    constexpr f64 lowest = std::numeric_limits<Integer>::min(), highest = std::numeric_limits<Integer>::max();
    return Integer(value >= highest ? highest : value > lowest ? value : value == value ? lowest : 0);
}

inline f32 bf16_to_float(u16 bits) { return from_bits<f32>(u32{bits} << 16); }

// To nearest, ties to even.
inline u16 float_to_bf16(f32 value) {
    const u32 bits = bits_of(is_nan(value) ? quieted(value) : value);
    return (is_nan(value) ? bits : bits + 0x7fff + has_bit(bits, 16)) >> 16;
}

// The index of the first bit, from the top, that differs from the sign; or -1.
template <class Signed>
u32 count_leading_sign_bits(Signed value) {
    const Bits<Signed> magnitude = value < 0 ? ~value : value;
    return magnitude ? std::countl_zero(magnitude) : -1;
}

// `width` bits from `first` on, sign-extended if T is signed.
template <class T>
T extract_field(T value, u32 first, u32 width) {
    if (width == 0) return 0;
    const u32 unused = width >= width_of<T> ? 0 : width_of<T> - width;
    return T(Bits<T>(value >> first) << unused) >> unused;
}

}  // namespace emulator
