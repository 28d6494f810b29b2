// Instructions that move values between the lanes of a wave.
#include "base/messages.h"
#include "base/targets.h"
#include "instructions/lanewise.h"

namespace emulator {
namespace {

u32* register_of(Wave& wave, const Operand& operand) { return wave.vgpr(operand.index); }

u32 chosen_lane(const Wave& wave, const Operand& operand) {
    return read_scalar<u32>(wave, operand) % wave.lanes;
}

void read_first_lane(Wave& wave, const Instruction& instruction) {
    const int lane = wave.exec() ? std::countr_zero(wave.exec()) : 0;
    write_scalar(wave, instruction.result(), Source<u32>(wave, instruction.source(0))[lane]);
}

void read_lane(Wave& wave, const Instruction& instruction) {
    write_scalar(wave, instruction.result(),
                 register_of(wave, instruction.source(0))[chosen_lane(wave, instruction.source(1))]);
}

void write_lane(Wave& wave, const Instruction& instruction) {
    register_of(wave, instruction.result())[chosen_lane(wave, instruction.source(1))] =
        read_scalar<u32>(wave, instruction.source(0));
}

// Counts the mask's bits for the lanes below this one, in the half of the wave that starts at kFirstLane.
template <int kFirstLane>
void count_lanes_below(Wave& wave, const Instruction& instruction) {
    const Source<u32> mask(wave, instruction.source(0)), addend(wave, instruction.source(1));
    Lanes<u32> results;
    fill_lanes(wave, results.values, [&](size_t lane) {
        return std::popcount(mask[lane] & u32(low_bits(lane) >> kFirstLane)) + addend[lane];
    });
    write_result(wave, instruction, results);
}

// Each active lane reads `data` in the lane that `source_of` names. One that is not `readable` gives zero.
template <class SourceOf>
void shuffle(Wave& wave, const Instruction& instruction, const Operand& data, LaneMask readable,
             SourceOf source_of) {
    const u32* values = register_of(wave, data);
    Lanes<u32> results;
    for_each_lane(wave.exec(), [&](int lane) {
        const u32 from = source_of(lane);
        results[lane] = has_bit(readable, from) ? values[from] : 0;
    });
    write_register(wave, instruction.result().index, results.values, wave.exec());
}

// A permute names a lane by a byte address. On RDNA 3 it stays within its half of a 64-lane wave.
u32 addressed_lane(Wave& wave, const Instruction& instruction, int lane) {
    const u32 reach = target().generation == Generation::Rdna3 ? 32 : wave.lanes;
    const u32 address = register_of(wave, instruction.source(0))[lane] + instruction.detail;
    return (lane & -reach) | (address / sizeof(u32) & (reach - 1));
}

template <bool kReadsInactive>
void permute_backward(Wave& wave, const Instruction& instruction) {
    shuffle(wave, instruction, instruction.source(1), kReadsInactive ? wave.all_lanes() : wave.exec(),
            [&](int lane) { return addressed_lane(wave, instruction, lane); });
}

void permute_forward(Wave& wave, const Instruction& instruction) {
    const u32* values = register_of(wave, instruction.source(1));
    Lanes<u32> results{};
    for_each_lane(wave.exec(),
                  [&](int lane) { results[addressed_lane(wave, instruction, lane)] = values[lane]; });
    write_register(wave, instruction.result().index, results.values, wave.exec());
}

// The pattern has one of three forms, each within 32 lanes.
u32 swizzled_lane(u32 pattern, u32 lane) {
    const u32 half = lane & 32;
    if (!has_bit(pattern, 15)) {
        const u32 and_mask = bit_field(pattern, 0, 5), or_mask = bit_field(pattern, 5, 5),
                  xor_mask = bit_field(pattern, 10, 5);
        return half | (((lane & and_mask) | or_mask) ^ xor_mask);
    }
    if (!has_bit(pattern, 14)) return (lane & ~3) | bit_field(pattern, lane % 4 * 2, 2);
    const u32 kept = bit_field(pattern, 0, 5), distance = bit_field(pattern, 5, 5);
    const u32 rotated = has_bit(pattern, 10) ? lane - distance : lane + distance;
    return half | (lane & kept) | (rotated & ~kept & 31);
}

void swizzle(Wave& wave, const Instruction& instruction) {
    shuffle(wave, instruction, instruction.source(0), wave.exec(),
            [&](int lane) { return swizzled_lane(instruction.detail, lane); });
}

// These have their 16-bit offset in the first word.
Definition with_offset(Handler handler) {
    return [handler](Instruction& instruction) {
        constexpr u16 kFirstFftPattern = 0xe000;
        instruction.modifiers.take("offset");
        instruction.detail = u16(instruction.first_word);
        instruction.execute = handler;
        if (handler == swizzle && instruction.detail >= kFirstFftPattern)
            throw Fault{"the FFT swizzle is not emulated"};
    };
}

constexpr int kReadsInactiveBit = 0, kReadsZeroBit = 1;

// Each lane picks one from a row of 16: its own row, or with kOtherRow the one beside it. The choice is four
// bits of two scalars, or with kPerLane a vector register.
template <bool kOtherRow, bool kPerLane>
void permute_in_rows(Wave& wave, const Instruction& instruction) {
    const u32* values = register_of(wave, instruction.source(0));
    const u64 choices = kPerLane ? 0
                                 : join_words(read_scalar<u32>(wave, instruction.source(1)),
                                              read_scalar<u32>(wave, instruction.source(2)));
    const LaneMask readable = has_bit(instruction.detail, kReadsInactiveBit) ? wave.all_lanes() : wave.exec();
    LaneMask written = 0;
    Lanes<u32> results;
    for_each_lane(wave.exec(), [&](int lane) {
        const u32 choice = kPerLane ? register_of(wave, instruction.source(1))[lane] % 16
                                    : bit_field(choices, lane % 16 * 4, 4);
        const u32 from = ((lane & ~15) ^ (kOtherRow ? 16 : 0)) | choice;
        results[lane] = has_bit(readable, from) ? values[from] : 0;
        written |= LaneMask{has_bit(readable, from) || has_bit(instruction.detail, kReadsZeroBit)} << lane;
    });
    write_register(wave, instruction.result().index, results.values, written);
}

Definition with_row_options(Handler handler) {
    return [handler](Instruction& instruction) {
        instruction.detail = instruction.modifiers.take_bits("op_sel");
        instruction.execute = handler;
    };
}

void swap_halves(Wave& wave, const Instruction& instruction) {
    if (wave.lanes == 32) return;
    shuffle(wave, instruction, instruction.source(0), wave.all_lanes(), [](int lane) { return lane ^ 32; });
}

}  // namespace

void add_cross_lane(InstructionTable& table) {
    table.add("v_readfirstlane_b32", read_first_lane);
    table.add("v_readlane_b32", read_lane);
    table.add("v_writelane_b32", write_lane);
    table.add("v_mbcnt_lo_u32_b32", count_lanes_below<0>);
    table.add("v_mbcnt_hi_u32_b32", count_lanes_below<32>);
    table.add("ds_bpermute_b32", with_offset(permute_backward<false>));
    table.add("ds_bpermute_fi_b32", with_offset(permute_backward<true>));
    table.add("ds_permute_b32", with_offset(permute_forward));
    table.add("ds_swizzle_b32", with_offset(swizzle));
    table.add("v_permlane16_b32", with_row_options(permute_in_rows<false, false>));
    table.add("v_permlanex16_b32", with_row_options(permute_in_rows<true, false>));
    table.add("v_permlane16_var_b32", with_row_options(permute_in_rows<false, true>));
    table.add("v_permlanex16_var_b32", with_row_options(permute_in_rows<true, true>));
    table.add("v_permlane64_b32", swap_halves);
}

}  // namespace emulator
