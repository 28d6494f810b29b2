#include "instructions/dpp.h"

#include <functional>

#include "base/messages.h"
#include "machine/wave.h"

namespace emulator {
namespace {

constexpr int kNoLane = -1;
constexpr int kRowLanes = 16;

using Pattern = std::function<int(int lane)>;

// Each of these gives the lane that `lane` reads, for the modifier's number `n`.
struct NumberedPattern {
    const char* name;
    int (*source)(int lane, int n);
};

constexpr int row_start(int lane) { return lane / kRowLanes * kRowLanes; }

constexpr NumberedPattern kNumberedPatterns[] = {
    {"row_shl", [](int lane, int n) { return lane % kRowLanes + n < kRowLanes ? lane + n : kNoLane; }},
    {"row_shr", [](int lane, int n) { return lane % kRowLanes >= n ? lane - n : kNoLane; }},
    {"row_ror", [](int lane, int n) { return row_start(lane) + (lane + kRowLanes - n) % kRowLanes; }},
    {"row_share", [](int lane, int n) { return row_start(lane) + n; }},
    {"row_newbcast", [](int lane, int n) { return row_start(lane) + n; }},
    {"row_xmask", [](int lane, int n) { return lane ^ n; }},
    {"row_mirror", [](int lane, int) { return lane ^ 15; }},
    {"row_half_mirror", [](int lane, int) { return lane ^ 7; }},
    {"row_bcast", [](int lane, int n) { return lane <= n ? kNoLane
                                               : n == 15 ? row_start(lane) - 1
                                                         : 31; }},
    {"wave_shl", [](int lane, int) { return lane + 1 < kMaxLanes ? lane + 1 : kNoLane; }},
    {"wave_shr", [](int lane, int) { return lane - 1; }},
    {"wave_rol", [](int lane, int) { return (lane + 1) % kMaxLanes; }},
    {"wave_ror", [](int lane, int) { return (lane + kMaxLanes - 1) % kMaxLanes; }},
};

Pattern take_pattern(Modifiers& modifiers) {
    for (const char* name : {"quad_perm", "dpp8"}) {
        const std::vector<int> order = modifiers.take_list(name);
        const int size = order.size();
        if (size) return [=](int lane) { return lane / size * size + order[lane % size]; };
    }
    for (const NumberedPattern& pattern : kNumberedPatterns) {
        if (const auto n = modifiers.take_number(pattern.name))
            return [=](int lane) { return pattern.source(lane, *n); };
    }
    return nullptr;
}

// A row is 16 lanes, and a bank is the same four lanes of every row.
LaneMask enabled_lanes(u32 rows, u32 banks) {
    LaneMask mask = 0;
    for (int lane = 0; lane < kMaxLanes; ++lane) {
        mask |= LaneMask{has_bit(rows, lane / kRowLanes) && has_bit(banks, lane / 4 % 4)} << lane;
    }
    return mask;
}

// A lane whose source is missing or inactive reads zero if `kReadsZero`, and otherwise does nothing.
template <bool kReadsZero, bool kReadsInactive>
void run_with_dpp(Wave& wave, const Instruction& instruction) {
    const LaneMask exec = wave.exec(), readable = kReadsInactive ? wave.all_lanes() : exec;
    const Operand& source = instruction.source(0);
    LaneMask running = exec & instruction.detail;
    for_each_lane(running, [&](int lane) {
        const int from = instruction.source_lanes[lane];
        const bool is_valid = from != kNoLane && has_bit(readable, from);
        if (!is_valid && !kReadsZero) running &= ~(LaneMask{1} << lane);
        for (int word = 0; word < source.count; ++word) {
            wave.vgpr(kPermutedSource + word)[lane] = is_valid ? wave.vgpr(source.index + word)[from] : 0;
        }
    });
    const Instruction& operation = instruction.steps[0];
    wave.set_mask(kExec, running);
    operation.execute(wave, operation);
    wave.set_mask(kExec, exec);
}

}  // namespace

void apply_dpp(Instruction& instruction) {
    Modifiers& modifiers = instruction.modifiers;
    const Pattern pattern = take_pattern(modifiers);
    if (!pattern) return;
    if (instruction.mnemonic.starts_with("v_cmpx") || !instruction.steps.empty()) {
        throw Fault{"DPP is not emulated for this instruction"};
    }
    Instruction operation = instruction;
    operation.source(0).index = kPermutedSource;
    // A dot product of pairs has its first source in two places.
    if (operation.source_count() == 5) operation.source(2).index = kPermutedSource;
    instruction.steps = {operation};
    for (int lane = 0; lane < kMaxLanes; ++lane) instruction.source_lanes.push_back(pattern(lane));

    // The form with eight lanes has no masks, and always reads zero from an inactive lane.
    const auto rows = modifiers.take_number("row_mask");
    instruction.detail = enabled_lanes(rows.value_or(0xf), modifiers.take_number("bank_mask").value_or(0xf));
    const bool reads_zero = modifiers.take_flag("bound_ctrl") || !rows;
    if (modifiers.take_number("fi").value_or(0)) {
        instruction.execute = reads_zero ? run_with_dpp<true, true> : run_with_dpp<false, true>;
    } else {
        instruction.execute = reads_zero ? run_with_dpp<true, false> : run_with_dpp<false, false>;
    }
}

}  // namespace emulator
