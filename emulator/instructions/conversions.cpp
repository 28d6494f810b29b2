// Conversions between number formats.
#include "instructions/float8.h"
#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

template <class Operation>
void add_both(InstructionTable& table, const std::string& name, Operation operation) {
    table.add("v_cvt_" + name, lanewise(operation));
    table.add("s_cvt_" + name, scalar(operation));
}

u16 half_towards_zero(f32 value) {
    const f16 near = value;
    return bits_of(near) - (std::fabs(f32(near)) > std::fabs(value));
}

// Maps [0, 1], or [-1, 1] if the integer is signed, onto the integer's range.
template <class Integer>
u16 normalized(f32 value) {
    constexpr f32 kLargest = std::numeric_limits<Integer>::max();
    return to_integer<Integer>(__builtin_roundevenf(std::max(value, -1.0f) * kLargest));
}

template <class Integer>
u16 saturated(i64 value) {
    return std::clamp<i64>(value, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max());
}

template <class Integer>
void add_normalizing(InstructionTable& table, const char* type) {
    table.add("v_cvt_pk_norm_*_f32 v_cvt_pknorm_*_f32", type, lanewise([](f32 a, f32 b) {
                  return join_halves(normalized<Integer>(a), normalized<Integer>(b));
              }));
    table.add("v_cvt_pk_norm_*_f16 v_cvt_pknorm_*_f16", type, lanewise([](f16 a, f16 b) {
                  return join_halves(normalized<Integer>(a), normalized<Integer>(b));
              }));
    table.add("v_cvt_norm_*_f16", type, lanewise([](f16 a) { return normalized<Integer>(a); }));
}

template <int kByte>
Definition byte_to_float() {
    return lanewise([](u32 a) { return f32(bit_field(a, 8 * kByte, 8)); });
}

Part byte_part(u32 number) { return Part(u32(Part::Byte0) + number); }

// Stochastic rounding adds random bits below the last place, and then cuts off.
template <Float8 kType>
u32 round_stochastically(f32 value, u32 random) {
    constexpr int kDroppedBits = kType == Float8::Fp8 ? 20 : 21;
    const f32 smallest_normal = float8_to_float(kType, kType == Float8::Fp8 ? 0x08 : 0x04);
    if (!std::isfinite(value)) return float_to_float8(kType, value);
    // Denormals are spaced like the first binade, so they are rounded there.
    const f32 lift = std::fabs(value) < smallest_normal ? std::copysign(smallest_normal, value) : 0;
    const u32 bits = (bits_of(value + lift) + (random >> (32 - kDroppedBits))) & ~low_bits(kDroppedBits);
    return float_to_float8(kType, std::copysign(from_bits<f32>(bits) - lift, value));
}

template <Float8 kType>
void add_float8(InstructionTable& table, const char* type) {
    const Definition widen = lanewise([](u32 a) { return float8_to_float(kType, a); });
    table.add("v_cvt_f32_*", type, [widen](Instruction& instruction) {
        if (const auto byte = instruction.modifiers.take_number("byte_sel"))
            instruction.source(0).part = byte_part(*byte);
        widen(instruction);
    });
    table.add("v_cvt_pk_f32_*", type, lanewise([](u32 a) {
                  return join_words(bits_of(float8_to_float(kType, a)),
                                    bits_of(float8_to_float(kType, a >> 8)));
              }));

    const Definition narrow_pair = lanewise(
        [](f32 a, f32 b) { return u16(float_to_float8(kType, a) | float_to_float8(kType, b) << 8); });
    table.add("v_cvt_pk_*_f32", type, [narrow_pair](Instruction& instruction) {
        narrow_pair(instruction);
        instruction.rest = Rest::Kept;
    });
    const Definition narrow_one =
        lanewise([](f32 a, u32 random) { return round_stochastically<kType>(a, random); });
    table.add("v_cvt_sr_*_f32", type, [narrow_one](Instruction& instruction) {
        Modifiers& modifiers = instruction.modifiers;
        instruction.operands[0].part =
            byte_part(modifiers.take_number("byte_sel").value_or(modifiers.take_bits("op_sel") >> 2));
        narrow_one(instruction);
        instruction.rest = Rest::Kept;
    });
}

}  // namespace

void add_conversions(InstructionTable& table) {
    add_both(table, "f32_i32", [](i32 a) { return f32(a); });
    add_both(table, "f32_u32", [](u32 a) { return f32(a); });
    add_both(table, "i32_f32", [](f32 a) { return to_integer<i32>(a); });
    add_both(table, "u32_f32", [](f32 a) { return to_integer<u32>(a); });
    add_both(table, "f16_f32", [](f32 a) { return f16(a); });
    add_both(table, "f32_f16", [](f16 a) { return f32(a); });
    table.add("s_cvt_hi_f32_f16", scalar([](u32 a) { return f32(from_bits<f16>(a >> 16)); }));
    table.add("v_cvt_f64_i32", lanewise([](i32 a) { return f64(a); }));
    table.add("v_cvt_f64_u32", lanewise([](u32 a) { return f64(a); }));
    table.add("v_cvt_f64_f32", lanewise([](f32 a) { return f64(a); }));
    table.add("v_cvt_i32_f64", lanewise([](f64 a) { return to_integer<i32>(a); }));
    table.add("v_cvt_u32_f64", lanewise([](f64 a) { return to_integer<u32>(a); }));
    table.add("v_cvt_f32_f64", lanewise([](f64 a) { return f32(a); }));
    table.add("v_cvt_f16_i16", lanewise([](i16 a) { return f16(f32(a)); }));
    table.add("v_cvt_f16_u16", lanewise([](u16 a) { return f16(f32(a)); }));
    table.add("v_cvt_i16_f16", lanewise([](f16 a) { return to_integer<i16>(f32(a)); }));
    table.add("v_cvt_u16_f16", lanewise([](f16 a) { return to_integer<u16>(f32(a)); }));
    table.add("v_cvt_i32_i16", lanewise([](i16 a) { return i32{a}; }));
    table.add("v_cvt_u32_u16", lanewise([](u16 a) { return u32{a}; }));
    table.add("v_cvt_floor_i32_f32 v_cvt_flr_i32_f32",
              lanewise([](f32 a) { return to_integer<i32>(std::floor(a)); }));
    table.add("v_cvt_nearest_i32_f32 v_cvt_rpi_i32_f32",
              lanewise([](f32 a) { return to_integer<i32>(std::floor(a + 0.5)); }));
    table.add("v_cvt_off_f32_i4", lanewise([](u32 a) { return f32(sign_extend(a, 4)) / 16; }));
    table.add("v_cvt_f32_ubyte0", byte_to_float<0>());
    table.add("v_cvt_f32_ubyte1", byte_to_float<1>());
    table.add("v_cvt_f32_ubyte2", byte_to_float<2>());
    table.add("v_cvt_f32_ubyte3", byte_to_float<3>());

    const auto pack_towards_zero = [](f32 a, f32 b) {
        return join_halves(half_towards_zero(a), half_towards_zero(b));
    };
    add_both(table, "pk_rtz_f16_f32", pack_towards_zero);
    table.add("v_cvt_pkrtz_f16_f32", lanewise(pack_towards_zero));
    table.add("v_pack_b32_f16", lanewise([](f16 a, f16 b) { return join_halves(bits_of(a), bits_of(b)); }));
    table.add("v_cvt_pk_u16_u32",
              lanewise([](u32 a, u32 b) { return join_halves(saturated<u16>(a), saturated<u16>(b)); }));
    table.add("v_cvt_pk_i16_i32",
              lanewise([](i32 a, i32 b) { return join_halves(saturated<i16>(a), saturated<i16>(b)); }));
    table.add("v_cvt_pk_u16_f32",
              lanewise([](f32 a, f32 b) { return join_halves(to_integer<u16>(a), to_integer<u16>(b)); }));
    table.add("v_cvt_pk_i16_f32",
              lanewise([](f32 a, f32 b) { return join_halves(to_integer<i16>(a), to_integer<i16>(b)); }));
    table.add("v_sat_pk_u8_i16",
              lanewise([](u32 a) { return u16(saturated<u8>(i16(a)) | saturated<u8>(i16(a >> 16)) << 8); }));
    add_normalizing<u16>(table, "u16");
    add_normalizing<i16>(table, "i16");
    add_float8<Float8::Fp8>(table, "fp8");
    add_float8<Float8::Bf8>(table, "bf8");
}

}  // namespace emulator
