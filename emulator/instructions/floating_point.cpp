// Floating-point arithmetic, in each lane and, from RDNA 3.5 on, in scalar registers.
#include <numbers>

#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

// The three generations of minimum and maximum differ in what a NaN does.
enum class NanRule { SignallingWins, NumberWins, NanWins };

// -0 is below +0.
template <NanRule kRule, bool kIsMinimum, class T>
T extreme(T a, T b) {
    const auto wins = [](T value) {
        return kRule == NanRule::NanWins ? is_nan(value)
                                         : kRule == NanRule::SignallingWins && is_signalling_nan(value);
    };
    const T of_equals = from_bits<T>(kIsMinimum ? bits_of(a) | bits_of(b) : bits_of(a) & bits_of(b));
    const T of_numbers = a == b ? of_equals : (a < b) == kIsMinimum ? a : b;
    if (wins(a) || (is_nan(a) && is_nan(b))) return quieted(a);
    if (wins(b)) return quieted(b);
    return is_nan(a) ? b : is_nan(b) ? a : of_numbers;
}

template <class T, NanRule kRule>
struct Extremes {
    static T min(T a, T b) { return extreme<kRule, true>(a, b); }
    static T max(T a, T b) { return extreme<kRule, false>(a, b); }
    static T median(T a, T b, T c) {
        return is_nan(a) || is_nan(b) || is_nan(c) ? min(min(a, b), c) : max(min(a, b), min(max(a, b), c));
    }
};

// Adds v_NAME_TYPE and s_NAME_TYPE.
template <class Operation>
void add_both(InstructionTable& table, const std::string& name, const std::string& type,
              Operation operation) {
    table.add("v_" + name + "_" + type, lanewise(operation));
    table.add("s_" + name + "_" + type, scalar(operation));
}

template <class T, NanRule kRule>
void add_extremes(InstructionTable& table, const std::string& min, const std::string& max,
                  const std::string& type) {
    using Of = Extremes<T, kRule>;
    add_both(table, min, type, [](T a, T b) { return Of::min(a, b); });
    add_both(table, max, type, [](T a, T b) { return Of::max(a, b); });
    if constexpr (sizeof(T) < 8) {
        table.add("v_" + min + "3_" + type,
                  lanewise([](T a, T b, T c) { return Of::min(Of::min(a, b), c); }));
        table.add("v_" + max + "3_" + type,
                  lanewise([](T a, T b, T c) { return Of::max(Of::max(a, b), c); }));
        table.add("v_" + min + max + "_" + type,
                  lanewise([](T a, T b, T c) { return Of::max(Of::min(a, b), c); }));
        table.add("v_" + max + min + "_" + type,
                  lanewise([](T a, T b, T c) { return Of::min(Of::max(a, b), c); }));
        if constexpr (kRule != NanRule::NanWins) {
            table.add("v_med3_" + type, lanewise([](T a, T b, T c) { return Of::median(a, b, c); }));
        }
    }
}

template <class T>
T times_power_of_two(T value, i32 exponent) {
    if constexpr (sizeof(T) == 8) {
        return std::ldexp(value, exponent);
    } else {
        constexpr i32 kBeyondAnyRange = 400, kDoubleBias = 1023;
        const u64 biased = std::clamp(exponent, -kBeyondAnyRange, kBeyondAnyRange) + kDoubleBias;
        return round_from_double<T>(f64(Promoted<T>(value)) * from_bits<f64>(biased << kFractionBits<f64>));
    }
}

template <class T>
T fraction_of(T value) {
    const T below_one = from_bits<T>(bits_of(T(1)) - 1);
    const T fraction = Promoted<T>(value) - std::floor(Promoted<T>(value));
    return fraction > below_one ? below_one : fraction;
}

// Infinity and NaN give themselves, and the exponent 0.
template <class T>
std::pair<T, int> split_exponent(T value) {
    int exponent = 0;
    if (!std::isfinite(Promoted<T>(value))) return {value, 0};
    const T significand = std::frexp(Promoted<T>(value), &exponent);
    return {significand, exponent};
}

// The hardware's approximations are good to about one unit in the last place, and these are better. As there,
// the f32 ones take denormals for zero in every mode.
template <class T, class Function>
void add_approximation(InstructionTable& table, const std::string& name, const std::string& type, Function) {
    const auto operation = [](T a) {
        if constexpr (std::is_same_v<T, f32>) return flush_denormal(f32(Function{}(flush_denormal(a))));
        return T(Function{}(Promoted<T>(a)));
    };
    table.add("v_" + name + "_" + type, lanewise(operation));
    table.add("v_s_" + name + "_" + type, scalar(operation));
}

// The angle is in whole turns.
f64 sine_of_turns(f64 turns) {
    if (turns == 0) return turns;
    const f64 part = turns - __builtin_roundeven(turns);
    const f64 folded = std::fabs(part) <= 0.25 ? part : std::copysign(0.5, part) - part;
    return std::sin(2 * std::numbers::pi * folded);
}

f64 cosine_of_turns(f64 turns) { return sine_of_turns(0.25 - std::fabs(turns - __builtin_roundeven(turns))); }

// A division is a fixed sequence: v_div_scale, an approximation that is refined, v_div_fmas and v_div_fixup.
// It gives the correctly rounded quotient. The last step sees both operands, so here it simply divides, and
// the scaling that protects the steps before it is left out.
template <class T>
void scale_for_division(Wave& wave, const Instruction& instruction) {
    Lanes<T> values;
    gather_lanes(wave, instruction.source(0), values);
    write_result(wave, instruction, values);
    write_mask(wave, instruction.operands[1], 0);
}

// 53 bits of 2/pi, for reducing a large angle. The angle's exponent says which bits matter.
f64 segment_of_two_over_pi(f64 angle, u32 segment) {
    static constexpr u64 kBits[] = {
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
        0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
        0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
        0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
    constexpr int kSegmentBits = 53, kLastSmallExponent = 1077, kFirstHugeExponent = 1968, kHugeScale = 128;
    const int exponent = bit_field(bits_of(angle), kFractionBits<f64>, 11);
    const int skipped = segment % 32 * kSegmentBits + std::max(exponent - kLastSmallExponent, 0);
    const auto word = [](size_t index) { return index < std::size(kBits) ? kBits[index] : 0; };
    const __uint128_t window = __uint128_t{word(skipped / 64)} << 64 | word(skipped / 64 + 1);
    const u64 bits = window << skipped % 64 >> (128 - kSegmentBits);
    return std::ldexp(f64(bits), (exponent >= kFirstHugeExponent ? kHugeScale : 0) - kSegmentBits - skipped);
}

template <class T>
void add_for_type(InstructionTable& table, const std::string& type) {
    using Host = Promoted<T>;
    using Exponent = std::conditional_t<sizeof(T) == 2, i16, i32>;

    add_both(table, "add", type, [](T a, T b) { return T(a + b); });
    add_both(table, "sub", type, [](T a, T b) { return T(a - b); });
    add_both(table, "mul", type, [](T a, T b) { return T(a * b); });
    table.add("v_subrev_*", type, lanewise([](T a, T b) { return T(b - a); }));
    const auto fma = [](T a, T b, T c) { return fused_multiply_add(a, b, c); };
    table.add("v_fma_* v_fma_legacy_* v_fmaak_* v_fmamk_* v_div_fmas_*", type, lanewise(fma));
    table.add("s_fmaak_* s_fmamk_*", type, scalar(fma));
    table.add("v_fmac_*", type, accumulating(lanewise(fma)));
    table.add("s_fmac_*", type, accumulating(scalar(fma)));
    table.add("v_div_scale_*", type, vector_definition(scale_for_division<T>, true, 2));
    table.add("v_div_fixup_* v_div_fixup_legacy_*", type,
              lanewise([](T, T divisor, T dividend) { return T(dividend / divisor); }));

    add_extremes<T, NanRule::SignallingWins>(table, "min", "max", type);
    add_extremes<T, NanRule::NumberWins>(table, "min", "max", "num_" + type);
    add_extremes<T, NanRule::NanWins>(table, "minimum", "maximum", type);

    add_both(table, "floor", type, [](T a) { return T(std::floor(Host(a))); });
    add_both(table, "ceil", type, [](T a) { return T(std::ceil(Host(a))); });
    add_both(table, "trunc", type, [](T a) { return T(std::trunc(Host(a))); });
    add_both(table, "rndne", type, [](T a) { return T(__builtin_elementwise_roundeven(Host(a))); });
    table.add("v_fract_*", type, lanewise([](T a) { return fraction_of(a); }));
    table.add("v_ldexp_*", type, lanewise([](T a, Exponent n) { return times_power_of_two(a, n); }));
    table.add("v_frexp_mant_*", type, lanewise([](T a) { return split_exponent(a).first; }));
    table.add("v_frexp_exp_i16_* v_frexp_exp_i32_*", type,
              lanewise([](T a) { return Exponent(split_exponent(a).second); }));

    add_approximation<T>(table, "rcp", type, [](Host a) { return 1 / a; });
    add_approximation<T>(table, "sqrt", type, [](Host a) { return std::sqrt(a); });
    add_approximation<T>(table, "rsq", type, [](f64 a) { return 1 / std::sqrt(a); });
    if constexpr (sizeof(T) < 8) {
        add_approximation<T>(table, "exp", type, [](f32 a) { return std::exp2(a); });
        add_approximation<T>(table, "log", type, [](f32 a) { return std::log2(a); });
        table.add("v_sin_*", type, lanewise([](T a) { return T(f32(sine_of_turns(f32(a)))); }));
        table.add("v_cos_*", type, lanewise([](T a) { return T(f32(cosine_of_turns(f32(a)))); }));
        // The older multiply-add rounds twice, and has no denormals.
        const Definition mad = lanewise([](T a, T b, T c) {
            const T product = flush_denormal(T(flush_denormal(a) * flush_denormal(b)));
            return flush_denormal(T(product + flush_denormal(c)));
        });
        table.add("v_mad_* v_madak_* v_madmk_*", type, mad);
        table.add("v_mac_*", type, accumulating(mad));
        if (sizeof(T) == 2) table.add("v_mad_legacy_f16", mad);
    }
}

}  // namespace

void add_floating_point(InstructionTable& table) {
    add_for_type<f16>(table, "f16");
    add_for_type<f32>(table, "f32");
    add_for_type<f64>(table, "f64");

    add_approximation<f32>(table, "rcp_iflag", "f32", [](f32 a) { return 1 / a; });
    table.add("v_trig_preop_f64",
              lanewise([](f64 angle, u32 segment) { return segment_of_two_over_pi(angle, segment); }));
    // In these, zero times anything is zero.
    table.add("v_mul_dx9_zero_f32 v_mul_legacy_f32",
              lanewise([](f32 a, f32 b) { return a == 0 || b == 0 ? 0 : a * b; }));
    const Definition fma_dx9 =
        lanewise([](f32 a, f32 b, f32 c) { return a == 0 || b == 0 ? c : std::fma(a, b, c); });
    table.add("v_fma_dx9_zero_f32", fma_dx9);
    table.add("v_fmac_dx9_zero_f32", accumulating(fma_dx9));
}

}  // namespace emulator
