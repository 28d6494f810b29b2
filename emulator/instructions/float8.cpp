#include "instructions/float8.h"

#include <algorithm>
#include <cmath>

#include "base/targets.h"

namespace emulator {
namespace {

constexpr u8 kSign = 0x80;

struct Format {
    int fraction_bits;
    int bias;
    u8 largest;
    bool has_infinity;
    bool has_negative_zero;  // Where there is none, its bits are the only NaN.
};

Format format_of(Float8 type) {
    if (target().is_cdna())
        return type == Float8::Fp8 ? Format{3, 8, 0x7f, false, false} : Format{2, 16, 0x7f, false, false};
    return type == Float8::Fp8 ? Format{3, 7, 0x7e, false, true} : Format{2, 15, 0x7b, true, true};
}

}  // namespace

f32 float8_to_float(Float8 type, u8 bits) {
    const Format format = format_of(type);
    if (bits == kSign && !format.has_negative_zero) return NAN;
    const int magnitude = bits & ~kSign, exponent = magnitude >> format.fraction_bits;
    const int significand = bit_field(bits, 0, format.fraction_bits) | (exponent > 0) << format.fraction_bits;
    f32 value = std::ldexp(f32(significand), std::max(exponent, 1) - format.bias - format.fraction_bits);
    if (magnitude > format.largest)
        value = format.has_infinity && magnitude == format.largest + 1 ? INFINITY : NAN;
    return bits & kSign ? -value : value;
}

u8 float_to_float8(Float8 type, f32 value) {
    const Format format = format_of(type);
    const u8 sign = std::signbit(value) ? kSign : 0;
    if (std::isnan(value)) return format.has_negative_zero ? sign | 0x7f : kSign;
    int magnitude = format.largest + 1;
    if (std::isfinite(value)) {
        const int smallest_exponent = 1 - format.bias;
        const int exponent = value == 0 ? smallest_exponent : std::max(std::ilogb(value), smallest_exponent);
        const int significand =
            __builtin_roundevenf(std::ldexp(std::fabs(value), format.fraction_bits - exponent));
        magnitude =
            std::min(magnitude, ((exponent - smallest_exponent) << format.fraction_bits) + significand);
    }
    // One past the largest magnitude is infinity or NaN in each format.
    return magnitude == 0 && !format.has_negative_zero ? 0 : sign | magnitude;
}

}  // namespace emulator
