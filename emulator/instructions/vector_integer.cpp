// Integer arithmetic in each lane.
#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

// These have a second result, the mask of the lanes that carried or borrowed.
constexpr int kAfterCarryOut = 2;

enum class Sum { Add, Subtract, SubtractReversed };

template <Sum kSum, bool kHasCarryIn>
void add_with_carry(Wave& wave, const Instruction& instruction) {
    constexpr bool kIsReversed = kSum == Sum::SubtractReversed;
    const Source<u32> a(wave, instruction.source(kIsReversed ? 1 : 0)),
        b(wave, instruction.source(kIsReversed ? 0 : 1));
    Lanes<u32> results;
    fill_lanes(wave, results.values, kHasCarryIn ? read_mask(wave, instruction.source(2)) : 0,
               [&](size_t lane, bool carry) {
                   return kSum == Sum::Add ? a[lane] + b[lane] + carry : a[lane] - b[lane] - carry;
               });
    // What a sum carries out of its top bit follows from the top bits of its terms and of itself.
    const LaneMask carries = lanes_where(wave, [&](size_t lane) {
        const u32 x = a[lane], y = b[lane], result = results[lane];
        return has_bit(kSum == Sum::Add ? (x & y) | ((x | y) & ~result) : (~x & y) | ((~x | y) & result), 31);
    });
    write_result(wave, instruction, results);
    write_mask(wave, instruction.operands[1], carries);
}

template <Sum kSum>
void add_carrying(InstructionTable& table, const char* without_carry_in, const char* with_carry_in) {
    table.add(without_carry_in, vector_definition(add_with_carry<kSum, false>, false, kAfterCarryOut));
    table.add(with_carry_in, vector_definition(add_with_carry<kSum, true>, false, kAfterCarryOut));
}

template <class Narrow, class Wide>
void multiply_add_wide(Wave& wave, const Instruction& instruction) {
    const Source<Narrow> a(wave, instruction.source(0)), b(wave, instruction.source(1));
    const Source<Wide> c(wave, instruction.source(2));
    Lanes<Wide> results;
    fill_lanes(wave, results.values, [&](size_t lane) { return Wide{a[lane]} * b[lane] + c[lane]; });
    const Operand& top_bits = instruction.operands[1];
    if (top_bits.index != kDiscarded) {
        // Bit 64 of the exact sum.
        write_mask(wave, top_bits, lanes_where(wave, [&](size_t lane) {
                       const Wide product = Wide{a[lane]} * b[lane];
                       const bool carries = u64(results[lane]) < u64(product);
                       return bool(carries ^ (product < 0) ^ (c[lane] < 0));
                   }));
    }
    write_result(wave, instruction, results);
}

template <class T>
void add_for_type(InstructionTable& table, const char* type) {
    using std::max, std::min;
    table.add("v_add_* v_add_nc_*", type, clampable<T>([](T a, T b) { return i64{a} + b; }));
    table.add("v_sub_* v_sub_nc_*", type, clampable<T>([](T a, T b) { return i64{a} - b; }));
    table.add("v_subrev_* v_subrev_nc_*", type, clampable<T>([](T a, T b) { return i64{b} - a; }));
    table.add("v_min_*", type, lanewise([](T a, T b) { return min(a, b); }));
    table.add("v_max_*", type, lanewise([](T a, T b) { return max(a, b); }));
    table.add("v_min3_*", type, lanewise([](T a, T b, T c) { return min(min(a, b), c); }));
    table.add("v_max3_*", type, lanewise([](T a, T b, T c) { return max(max(a, b), c); }));
    table.add("v_med3_*", type, lanewise([](T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }));
    if constexpr (sizeof(T) == 4) {
        table.add("v_minmax_*", type, lanewise([](T a, T b, T c) { return max(min(a, b), c); }));
        table.add("v_maxmin_*", type, lanewise([](T a, T b, T c) { return min(max(a, b), c); }));
    } else {
        table.add("v_mad_* v_mad_legacy_*", type, clampable<T>([](T a, T b, T c) { return i64{a} * b + c; }));
    }
}

i64 low_24_unsigned(u32 value) { return value & 0xffffff; }

i64 low_24_signed(u32 value) { return i32(value << 8) >> 8; }

// The sum of the absolute differences of the fields of two words.
template <u32 kFieldBits, bool kSkipsZeroReference = false>
i64 sum_of_differences(u32 a, u32 reference) {
    i64 sum = 0;
    for (u32 first = 0; first < 32; first += kFieldBits) {
        const u32 x = bit_field(a, first, kFieldBits), y = bit_field(reference, first, kFieldBits);
        if (y != 0 || !kSkipsZeroReference) sum += x > y ? x - y : y - x;
    }
    return sum;
}

u32 average_bytes(u32 a, u32 b, u32 rounding) {
    u32 result = 0;
    for (u32 first = 0; first < 32; first += 8) {
        result |= (bit_field(a, first, 8) + bit_field(b, first, 8) + has_bit(rounding, first)) / 2 << first;
    }
    return result;
}

}  // namespace

void add_vector_integer(InstructionTable& table) {
    add_for_type<u16>(table, "u16");
    add_for_type<i16>(table, "i16");
    add_for_type<u32>(table, "u32");
    add_for_type<i32>(table, "i32");

    add_carrying<Sum::Add>(table, "v_add_co_u32", "v_add_co_ci_u32 v_addc_co_u32");
    add_carrying<Sum::Subtract>(table, "v_sub_co_u32", "v_sub_co_ci_u32 v_subb_co_u32");
    add_carrying<Sum::SubtractReversed>(table, "v_subrev_co_u32", "v_subrev_co_ci_u32 v_subbrev_co_u32");
    table.add("v_add3_u32", lanewise([](u32 a, u32 b, u32 c) { return a + b + c; }));
    table.add("v_xad_u32", lanewise([](u32 a, u32 b, u32 c) { return (a ^ b) + c; }));
    table.add("v_add_lshl_u32", lanewise([](u32 a, u32 b, u32 n) { return (a + b) << n % 32; }));
    table.add("v_lshl_add_u32", lanewise([](u32 a, u32 n, u32 b) { return (a << n % 32) + b; }));
    table.add("v_lshl_add_u64", lanewise([](u64 a, u32 n, u64 b) { return (a << n % 8) + b; }));

    table.add("v_mul_lo_u16", lanewise([](u16 a, u16 b) { return u16(u32{a} * b); }));
    table.add("v_mul_lo_u32", lanewise([](u32 a, u32 b) { return a * b; }));
    table.add("v_mul_hi_u32", lanewise([](u32 a, u32 b) { return u32(u64{a} * b >> 32); }));
    table.add("v_mul_hi_i32", lanewise([](i32 a, i32 b) { return i32(i64{a} * b >> 32); }));
    table.add("v_mul_u32_u24",
              clampable<u32>([](u32 a, u32 b) { return low_24_unsigned(a) * low_24_unsigned(b); }));
    table.add("v_mul_i32_i24",
              clampable<i32>([](u32 a, u32 b) { return low_24_signed(a) * low_24_signed(b); }));
    table.add("v_mul_hi_u32_u24",
              lanewise([](u32 a, u32 b) { return u32(low_24_unsigned(a) * low_24_unsigned(b) >> 32); }));
    table.add("v_mul_hi_i32_i24",
              lanewise([](u32 a, u32 b) { return i32(low_24_signed(a) * low_24_signed(b) >> 32); }));
    table.add("v_mad_u32_u24", clampable<u32>([](u32 a, u32 b, u32 c) {
                  return low_24_unsigned(a) * low_24_unsigned(b) + c;
              }));
    table.add("v_mad_i32_i24",
              clampable<i32>([](u32 a, u32 b, i32 c) { return low_24_signed(a) * low_24_signed(b) + c; }));
    table.add("v_mad_u32_u16", clampable<u32>([](u16 a, u16 b, u32 c) { return i64{a} * b + c; }));
    table.add("v_mad_i32_i16", clampable<i32>([](i16 a, i16 b, i32 c) { return i64{a} * b + c; }));
    table.add("v_mad_u64_u32 v_mad_co_u64_u32",
              vector_definition(multiply_add_wide<u32, u64>, false, kAfterCarryOut));
    table.add("v_mad_i64_i32 v_mad_co_i64_i32",
              vector_definition(multiply_add_wide<i32, i64>, false, kAfterCarryOut));

    table.add("v_sad_u8",
              clampable<u32>([](u32 a, u32 b, u32 c) { return sum_of_differences<8>(a, b) + c; }));
    table.add("v_sad_hi_u8",
              clampable<u32>([](u32 a, u32 b, u32 c) { return (sum_of_differences<8>(a, b) << 16) + c; }));
    table.add("v_sad_u16",
              clampable<u32>([](u32 a, u32 b, u32 c) { return sum_of_differences<16>(a, b) + c; }));
    table.add("v_sad_u32",
              clampable<u32>([](u32 a, u32 b, u32 c) { return sum_of_differences<32>(a, b) + c; }));
    table.add("v_msad_u8",
              clampable<u32>([](u32 a, u32 b, u32 c) { return sum_of_differences<8, true>(a, b) + c; }));
    table.add("v_lerp_u8",
              lanewise([](u32 a, u32 b, u32 rounding) { return average_bytes(a, b, rounding); }));
}

}  // namespace emulator
