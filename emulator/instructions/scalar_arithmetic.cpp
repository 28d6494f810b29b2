// Integer and logical instructions on scalar registers. Most also set SCC, the scalar condition code.
#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

template <class Operation, class Signature = decltype(&Operation::operator())>
struct WithScc;

template <class Operation, class Result, class... Sources>
struct WithScc<Operation, Result (Operation::*)(bool&, Sources...) const> {
    static void execute(Wave& wave, const Instruction& instruction) {
        [&]<size_t... number>(std::index_sequence<number...>) {
            const Result result =
                Operation{}(wave.scc, read_scalar<Sources>(wave, instruction.source(number))...);
            write_scalar(wave, instruction.result(), result);
        }(std::index_sequence_for<Sources...>{});
    }
};

// The operation's first parameter is SCC, to read or to set.
template <class Operation>
Definition with_scc(Operation) {
    return plain(WithScc<Operation>::execute);
}

template <class T>
T flag_nonzero(bool& scc, T result) {
    scc = result != 0;
    return result;
}

u32 flag_carry(bool& scc, u64 exact) {
    scc = exact >> 32;
    return exact;
}

i32 flag_overflow(bool& scc, i64 exact) {
    scc = exact != i32(exact);
    return exact;
}

// The "k" instructions have a 16-bit constant in their first word.
Definition with_short_constant(Definition definition) {
    return [definition](Instruction& instruction) {
        instruction.operands[1].constant.as_32_bits = i16(instruction.first_word);
        definition(instruction);
    };
}

template <class T, class Logic>
void save_exec(Wave& wave, const Instruction& instruction) {
    const Operand exec{.kind = Operand::Scalar, .index = kExec};
    const T old = read_scalar<T>(wave, exec);
    const T updated = Logic{}(read_scalar<T>(wave, instruction.source(0)), old);
    write_scalar(wave, instruction.result(), old);
    write_scalar(wave, exec, flag_nonzero(wave.scc, updated));
}

// s_and_b32, s_and_saveexec_b32 and their like. `names` has a * where "saveexec_b32" or "b32" goes.
template <class T, class Logic>
void add_logic(InstructionTable& table, const char* names, const std::string& size, Logic) {
    table.add(names, "b" + size,
              with_scc([](bool& scc, T a, T b) { return flag_nonzero<T>(scc, Logic{}(a, b)); }));
    table.add(names, "saveexec_b" + size, save_exec<T, Logic>);
}

template <class T, bool kWanted>
void test_bit(Wave& wave, const Instruction& instruction) {
    const u32 bit = read_scalar<u32>(wave, instruction.operands[1]) % width_of<T>;
    wave.scc = has_bit(read_scalar<T>(wave, instruction.operands[0]), bit) == kWanted;
}

// M0 is added to the number of the register that is read, or of the one that is written.
template <class T, bool kIndexesSource>
void move_relative(Wave& wave, const Instruction& instruction) {
    Operand result = instruction.result(), source = instruction.source(0);
    Operand& indexed = kIndexesSource ? source : result;
    // Out of range, the hardware reads register 0 and writes nothing.
    const u64 index = u64{indexed.index} + wave.sgprs[kM0];
    indexed.index = index + indexed.count <= kVcc ? index : kIndexesSource ? 0 : kDiscarded;
    write_scalar(wave, result, read_scalar<T>(wave, source));
}

// The instructions that exist for 32 and for 64 bits.
template <class T>
void add_sized(InstructionTable& table, const std::string& size) {
    using Signed = std::make_signed_t<T>;
    constexpr u32 kWidth = width_of<T>;

    add_logic<T>(table, "s_and_*", size, [](T a, T b) { return a & b; });
    add_logic<T>(table, "s_or_*", size, [](T a, T b) { return a | b; });
    add_logic<T>(table, "s_xor_*", size, [](T a, T b) { return a ^ b; });
    add_logic<T>(table, "s_nand_*", size, [](T a, T b) { return ~(a & b); });
    add_logic<T>(table, "s_nor_*", size, [](T a, T b) { return ~(a | b); });
    add_logic<T>(table, "s_xnor_*", size, [](T a, T b) { return ~(a ^ b); });
    add_logic<T>(table, "s_and_not0_* s_andn1_*", size, [](T a, T b) { return ~a & b; });
    add_logic<T>(table, "s_and_not1_* s_andn2_*", size, [](T a, T b) { return a & ~b; });
    add_logic<T>(table, "s_or_not0_* s_orn1_*", size, [](T a, T b) { return ~a | b; });
    add_logic<T>(table, "s_or_not1_* s_orn2_*", size, [](T a, T b) { return a | ~b; });
    table.add("s_not_b*", size, with_scc([](bool& scc, T a) { return flag_nonzero<T>(scc, ~a); }));

    table.add("s_mov_b*", size, scalar([](T a) { return a; }));
    const Definition select = with_scc([](bool& scc, T a, T b) { return scc ? a : b; });
    table.add("s_cselect_b*", size, select);
    table.add("s_cmov_b*", size, accumulating(select));
    if (kWidth == 32) table.add("s_cmovk_i32", with_short_constant(accumulating(select)));
    table.add("s_movrels_b*", size, move_relative<T, true>);
    table.add("s_movreld_b*", size, move_relative<T, false>);

    table.add("s_lshl_b*", size,
              with_scc([](bool& scc, T a, u32 n) { return flag_nonzero(scc, a << n % kWidth); }));
    table.add("s_lshr_b*", size,
              with_scc([](bool& scc, T a, u32 n) { return flag_nonzero(scc, a >> n % kWidth); }));
    table.add("s_ashr_i*", size,
              with_scc([](bool& scc, Signed a, u32 n) { return flag_nonzero(scc, a >> n % kWidth); }));
    table.add("s_bfm_b*", size,
              scalar([](u32 width, u32 first) { return T(low_bits(width % kWidth) << first % kWidth); }));
    table.add("s_bfe_u*", size, with_scc([](bool& scc, T a, u32 field) {
                  return flag_nonzero(scc, extract_field(a, field % kWidth, bit_field(field, 16, 7)));
              }));
    table.add("s_bfe_i*", size, with_scc([](bool& scc, Signed a, u32 field) {
                  return flag_nonzero(scc, extract_field(a, field % kWidth, bit_field(field, 16, 7)));
              }));

    table.add("s_brev_b*", size, scalar([](T a) { return T(__builtin_bitreverse64(a) >> (64 - kWidth)); }));
    table.add("s_bcnt1_i32_b*", size,
              with_scc([](bool& scc, T a) { return flag_nonzero(scc, std::popcount(a)); }));
    table.add("s_bcnt0_i32_b*", size,
              with_scc([](bool& scc, T a) { return flag_nonzero(scc, std::popcount(~a)); }));
    table.add("s_ctz_i32_b* s_ff1_i32_b*", size, scalar([](T a) { return a ? std::countr_zero(a) : -1; }));
    table.add("s_ff0_i32_b*", size, scalar([](T a) { return ~a ? std::countr_one(a) : -1; }));
    table.add("s_clz_i32_u* s_flbit_i32_b*", size, scalar([](T a) { return a ? std::countl_zero(a) : -1; }));
    table.add("s_cls_i32* s_flbit_i32*", kWidth == 64 ? "_i64" : "",
              scalar([](Signed a) { return count_leading_sign_bits(a); }));
    table.add("s_bitset0_b*", size,
              accumulating(scalar([](u32 bit, T old) { return old & ~(T{1} << bit % kWidth); })));
    table.add("s_bitset1_b*", size,
              accumulating(scalar([](u32 bit, T old) { return old | T{1} << bit % kWidth; })));
    table.add("s_bitcmp0_b*", size, test_bit<T, false>);
    table.add("s_bitcmp1_b*", size, test_bit<T, true>);
    // Each group of four bits is set whole if any of it is.
    table.add("s_wqm_b*", size, with_scc([](bool& scc, T a) {
                  return flag_nonzero<T>(scc, ((a | a >> 1 | a >> 2 | a >> 3) & T(0x1111111111111111)) * 15);
              }));
}

template <int kShift>
Definition shift_and_add() {
    return with_scc([](bool& scc, u32 a, u32 b) { return flag_carry(scc, (u64{a} << kShift) + b); });
}

}  // namespace

void add_scalar_arithmetic(InstructionTable& table) {
    add_sized<u32>(table, "32");
    add_sized<u64>(table, "64");

    const Definition add_signed =
        with_scc([](bool& scc, i32 a, i32 b) { return flag_overflow(scc, i64{a} + b); });
    const Definition multiply = scalar([](u32 a, u32 b) { return a * b; });
    table.add("s_add_i32 s_add_co_i32", add_signed);
    table.add("s_sub_i32 s_sub_co_i32",
              with_scc([](bool& scc, i32 a, i32 b) { return flag_overflow(scc, i64{a} - b); }));
    table.add("s_add_u32 s_add_co_u32", shift_and_add<0>());
    table.add("s_sub_u32 s_sub_co_u32",
              with_scc([](bool& scc, u32 a, u32 b) { return flag_carry(scc, u64{a} - b); }));
    table.add("s_addc_u32 s_add_co_ci_u32",
              with_scc([](bool& scc, u32 a, u32 b) { return flag_carry(scc, u64{a} + b + scc); }));
    table.add("s_subb_u32 s_sub_co_ci_u32",
              with_scc([](bool& scc, u32 a, u32 b) { return flag_carry(scc, u64{a} - b - scc); }));
    table.add("s_lshl1_add_u32", shift_and_add<1>());
    table.add("s_lshl2_add_u32", shift_and_add<2>());
    table.add("s_lshl3_add_u32", shift_and_add<3>());
    table.add("s_lshl4_add_u32", shift_and_add<4>());
    table.add("s_add_nc_u64", scalar([](u64 a, u64 b) { return a + b; }));
    table.add("s_sub_nc_u64", scalar([](u64 a, u64 b) { return a - b; }));
    table.add("s_mul_u64", scalar([](u64 a, u64 b) { return a * b; }));
    table.add("s_mul_i32", multiply);
    table.add("s_mul_hi_u32", scalar([](u32 a, u32 b) { return u32(u64{a} * b >> 32); }));
    table.add("s_mul_hi_i32", scalar([](i32 a, i32 b) { return i32(i64{a} * b >> 32); }));
    table.add("s_movk_i32", with_short_constant(scalar([](u32 a) { return a; })));
    table.add("s_addk_i32 s_addk_co_i32", with_short_constant(accumulating(add_signed)));
    table.add("s_mulk_i32", with_short_constant(accumulating(multiply)));

    table.add("s_min_u32", with_scc([](bool& scc, u32 a, u32 b) { return (scc = a < b) ? a : b; }));
    table.add("s_min_i32", with_scc([](bool& scc, i32 a, i32 b) { return (scc = a < b) ? a : b; }));
    table.add("s_max_u32", with_scc([](bool& scc, u32 a, u32 b) { return (scc = a >= b) ? a : b; }));
    table.add("s_max_i32", with_scc([](bool& scc, i32 a, i32 b) { return (scc = a >= b) ? a : b; }));
    table.add("s_abs_i32", with_scc([](bool& scc, i32 a) { return flag_nonzero(scc, a < 0 ? -a : a); }));
    table.add("s_absdiff_i32",
              with_scc([](bool& scc, i32 a, i32 b) { return flag_nonzero(scc, a - b < 0 ? b - a : a - b); }));

    table.add("s_sext_i32_i8", scalar([](u32 a) { return i32{i8(a)}; }));
    table.add("s_sext_i32_i16", scalar([](u32 a) { return i32{i16(a)}; }));
    table.add("s_pack_ll_b32_b16", scalar([](u32 a, u32 b) { return join_halves(a, b); }));
    table.add("s_pack_lh_b32_b16", scalar([](u32 a, u32 b) { return join_halves(a, b >> 16); }));
    table.add("s_pack_hl_b32_b16", scalar([](u32 a, u32 b) { return join_halves(a >> 16, b); }));
    table.add("s_pack_hh_b32_b16", scalar([](u32 a, u32 b) { return join_halves(a >> 16, b >> 16); }));
}

}  // namespace emulator
