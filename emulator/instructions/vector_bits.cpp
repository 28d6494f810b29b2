// Moves, logic, shifts and bit fields in each lane.
#include "base/messages.h"
#include "code/code_object.h"
#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

template <class T>
void select_by_mask(Wave& wave, const Instruction& instruction) {
    const Source<T> if_clear(wave, instruction.source(0)), if_set(wave, instruction.source(1));
    Lanes<T> results;
    fill_lanes(wave, results.values, read_mask(wave, instruction.source(2)), [&](size_t lane, bool is_set) {
        const T a = if_clear[lane], b = if_set[lane];
        return is_set ? b : a;
    });
    write_result(wave, instruction, results);
}

void swap_registers(Wave& wave, const Instruction& instruction) {
    const Operand &first = instruction.operands[0], &second = instruction.operands[1];
    const u32 mask = first.part == Part::Whole ? ~0u : 0xffff;
    const int first_shift = first.part == Part::HighHalf ? 16 : 0,
              second_shift = second.part == Part::HighHalf ? 16 : 0;
    for_each_lane(wave.exec(), [&](int lane) {
        u32 &a = wave.vgpr(first.index)[lane], &b = wave.vgpr(second.index)[lane];
        const u32 difference = (a >> first_shift ^ b >> second_shift) & mask;
        a ^= difference << first_shift;
        b ^= difference << second_shift;
    });
}

// A move whose registers are picked at run time, as for an array that is kept in registers.
void move_indexed(Wave& wave, const Instruction& move, u32 result_index, u32 source_index) {
    Operand source = move.source(0);
    const u64 result = u64{move.result().index} + result_index, from = u64{source.index} + source_index;
    // Out of range, the hardware reads register 0 and writes nothing.
    if (source.kind == Operand::Vector) source.index = from < kFirstAccumulator ? from : 0;
    if (result >= kFirstAccumulator) return;
    Lanes<u32> values;
    gather_lanes(wave, source, values);
    write_register(wave, result, values.values, wave.exec());
}

template <bool kIndexesResult, bool kIndexesSource>
void move_relative(Wave& wave, const Instruction& instruction) {
    const u32 index = wave.sgprs[kM0];
    move_indexed(wave, instruction, kIndexesResult ? index : 0, kIndexesSource ? index : 0);
}

// CDNA indexes registers in a mode instead. Compilers put nothing but moves between its start and its end.
void run_in_index_mode(Wave& wave, const Instruction& instruction) {
    constexpr int kFirstSourceBit = 8, kResultBit = 11;
    const u32 index = u8(read_scalar<u32>(wave, instruction.operands[0]));
    const Instruction* next = wave.next;
    for (; next->mnemonic == "v_mov_b32" || next->mnemonic == "s_nop" || next->mnemonic == "s_waitcnt";
         next = &next->code->instruction_at(next->address + next->size)) {
        if (next->mnemonic != "v_mov_b32") continue;
        move_indexed(wave, *next, has_bit(instruction.first_word, kResultBit) ? index : 0,
                     has_bit(instruction.first_word, kFirstSourceBit) ? index : 0);
    }
    if (next->mnemonic != "s_set_gpr_idx_off")
        throw Fault{"unknown instruction: " + next->mnemonic + " in index mode"};
    wave.next = next;
}

// Each byte of `selectors` picks a byte of the pair, the sign of one of its halves, 0x00 or 0xff.
u32 permute_bytes(u64 pair, u32 selectors) {
    u32 result = 0;
    for (u32 first = 0; first < 32; first += 8) {
        const u32 selector = bit_field(selectors, first, 8);
        const u32 byte = bit_field(pair, selector % 8 * 8, 8);
        const u32 sign = has_bit(pair, selector % 4 * 16 + 15) ? 0xff : 0;
        result |= (selector < 8 ? byte : selector < 12 ? sign : selector == 12 ? 0 : 0xff) << first;
    }
    return result;
}

template <class T>
void add_sized(InstructionTable& table, const char* size) {
    using Count = std::conditional_t<sizeof(T) == 2, u16, u32>;
    using Signed = std::make_signed_t<T>;
    table.add("v_mov_b*", size, lanewise([](T a) { return a; }));
    table.add("v_lshlrev_b*", size, lanewise([](Count n, T a) { return T(a << n % width_of<T>); }));
    table.add("v_lshrrev_b*", size, lanewise([](Count n, T a) { return T(a >> n % width_of<T>); }));
    table.add("v_ashrrev_i*", size, lanewise([](Count n, Signed a) { return Signed(a >> n % width_of<T>); }));
    if constexpr (sizeof(T) < 8) {
        table.add("v_not_b*", size, lanewise([](T a) { return T(~a); }));
        table.add("v_and_b*", size, lanewise([](T a, T b) { return T(a & b); }));
        table.add("v_or_b*", size, lanewise([](T a, T b) { return T(a | b); }));
        table.add("v_xor_b*", size, lanewise([](T a, T b) { return T(a ^ b); }));
        table.add("v_cndmask_b*", size, vector_definition(select_by_mask<T>, false));
        table.add("v_swap_b*", size, swap_registers);
    }
}

}  // namespace

void add_vector_bits(InstructionTable& table) {
    add_sized<u16>(table, "16");
    add_sized<u32>(table, "32");
    add_sized<u64>(table, "64");

    table.add("v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32", lanewise([](u32 a) { return a; }));
    table.add("v_movrels_b32", move_relative<false, true>);
    table.add("v_movreld_b32", move_relative<true, false>);
    table.add("v_movrelsd_b32", move_relative<true, true>);
    table.add("s_set_gpr_idx_on", [](Instruction& instruction) {
        instruction.modifiers.take("gpr_idx");
        instruction.execute = run_in_index_mode;
    });
    table.add("s_set_gpr_idx_off", [](Wave&, const Instruction&) {});

    table.add("v_xnor_b32", lanewise([](u32 a, u32 b) { return ~(a ^ b); }));
    table.add("v_or3_b32", lanewise([](u32 a, u32 b, u32 c) { return a | b | c; }));
    table.add("v_xor3_b32", lanewise([](u32 a, u32 b, u32 c) { return a ^ b ^ c; }));
    table.add("v_and_or_b32", lanewise([](u32 a, u32 b, u32 c) { return (a & b) | c; }));
    table.add("v_lshl_or_b32", lanewise([](u32 a, u32 n, u32 b) { return a << n % 32 | b; }));

    table.add("v_bfe_u32",
              lanewise([](u32 a, u32 first, u32 width) { return extract_field(a, first % 32, width % 32); }));
    table.add("v_bfe_i32",
              lanewise([](i32 a, u32 first, u32 width) { return extract_field(a, first % 32, width % 32); }));
    table.add("v_bfi_b32", lanewise([](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); }));
    table.add("v_bfm_b32",
              lanewise([](u32 width, u32 first) { return u32(low_bits(width % 32) << first % 32); }));
    table.add("v_alignbit_b32",
              lanewise([](u32 high, u32 low, u32 n) { return u32(join_words(low, high) >> n % 32); }));
    table.add("v_alignbyte_b32",
              lanewise([](u32 high, u32 low, u32 n) { return u32(join_words(low, high) >> n % 4 * 8); }));
    table.add("v_perm_b32", lanewise([](u32 high, u32 low, u32 selectors) {
                  return permute_bytes(join_words(low, high), selectors);
              }));

    table.add("v_bfrev_b32", lanewise([](u32 a) { return __builtin_bitreverse32(a); }));
    table.add("v_bcnt_u32_b32", lanewise([](u32 a, u32 b) { return std::popcount(a) + b; }));
    table.add("v_clz_i32_u32 v_ffbh_u32", lanewise([](u32 a) { return a ? std::countl_zero(a) : -1; }));
    table.add("v_ctz_i32_b32 v_ffbl_b32", lanewise([](u32 a) { return a ? std::countr_zero(a) : -1; }));
    table.add("v_cls_i32 v_ffbh_i32", lanewise([](i32 a) { return count_leading_sign_bits(a); }));
}

}  // namespace emulator
