// The state of one wave: 32 or 64 threads that execute each instruction together.
#pragma once

#include <vector>

#include "base/memory_map.h"
#include "code/instruction.h"

namespace emulator {

class Workgroup;

// The MODE register, which says how floating-point results are rounded and whether denormals are kept.
struct FloatMode {
    static constexpr int kClampsNanBit = 8, kIeeeBit = 9, kSaturatesHalvesBit = 23;

    u32 bits = 0;

    // 0 is to nearest, 1 up, 2 down and 3 towards zero. f16 shares its modes with f64.
    template <class T>
    u32 rounding() const {
        return bit_field(bits, std::is_same_v<T, f32> ? 0 : 2, 2);
    }
    template <class T>
    bool flushes_sources() const {
        return is_float<T> && !has_bit(bits, std::is_same_v<T, f32> ? 4 : 6);
    }
    template <class T>
    bool flushes_results() const {
        return is_float<T> && !has_bit(bits, std::is_same_v<T, f32> ? 5 : 7);
    }
    bool clamps_nan_to_zero() const { return has_bit(bits, kClampsNanBit); }
};

struct Wave {
    enum class State { Running, SliceEnded, Sleeping, AtBarrier, Ended };

    // A wave gives way to others after this many backward jumps.
    static constexpr int kJumpsPerSlice = 512;

    State state = State::Running;
    int lanes = 0;
    const Instruction* current = nullptr;
    const Instruction* next = nullptr;
    int jumps_left = 0;
    bool scc = false;
    FloatMode mode;
    u32 sgprs[kScalarRegisters];

    Workgroup* workgroup = nullptr;
    RegionCache* regions = nullptr;
    // The position of lane 0 among the workgroup's threads.
    u32 first_thread = 0;
    u64 lds_start = 0;
    u32 lds_bytes = 0;
    // Each lane has `scratch_bytes` of its own, one lane after another.
    u64 scratch_start = 0;
    u32 scratch_bytes = 0;
    // Which completion of the workgroup's barrier, or of the grid's, it waits for.
    u64 awaited_barrier = 0;
    u64 awaited_grid_barrier = 0;
    // The calls that it is inside, for reports.
    std::vector<const Instruction*> calls;

    alignas(64) u32 vgprs[kVectorRegisters * kMaxLanes];

    u32* vgpr(int index) { return vgprs + index * lanes; }
    u64 sgpr_pair(int index) const { return join_words(sgprs[index], sgprs[index + 1]); }

    // A mask takes one scalar register in a wave of 32 lanes, and two in a wave of 64.
    LaneMask mask_in(int index) const { return lanes == 32 ? sgprs[index] : sgpr_pair(index); }
    void set_mask(int index, LaneMask mask) {
        sgprs[index] = mask;
        if (lanes == 64) sgprs[index + 1] = mask >> 32;
    }
    LaneMask exec() const { return mask_in(kExec); }
    LaneMask all_lanes() const { return ~LaneMask{0} >> (kMaxLanes - lanes); }
};

// The helpers below work on 32 lanes at a time, in a form that the compiler turns into the host's vector
// instructions. They take in every lane, active or not.

// Sets each lane of `results` to what `compute` gives for it, given the lane and whether it is in `mask`.
// A lane's result may replace a value that it was computed from.
template <class T, class Compute>
[[gnu::always_inline]] inline void fill_lanes(const Wave& wave, T* results, LaneMask mask, Compute compute) {
    const size_t lanes = wave.lanes;
    size_t first = 0;
#pragma clang loop unroll(disable)
    do {
        const u32 half = mask >> first;
        T block[32];
#pragma clang loop vectorize(enable)
        for (u32 lane = 0; lane < 32; ++lane) block[lane] = compute(first + lane, ((half >> lane) & 1) != 0);
        std::memcpy(results + first, block, sizeof block);
    } while ((first += 32) < lanes);
}

template <class T, class Compute>
[[gnu::always_inline]] inline void fill_lanes(const Wave& wave, T* results, Compute compute) {
    fill_lanes(wave, results, 0, [&](size_t lane, bool) { return compute(lane); });
}

template <class Test>
[[gnu::always_inline]] inline LaneMask lanes_where(const Wave& wave, Test test) {
    const size_t lanes = wave.lanes;
    size_t first = 0;
    LaneMask mask = 0;
#pragma clang loop unroll(disable)
    do {
        u32 half = 0;
#pragma clang loop vectorize(enable)
        for (u32 lane = 0; lane < 32; ++lane) half |= u32{test(first + lane)} << lane;
        mask |= LaneMask{half} << first;
    } while ((first += 32) < lanes);
    return mask;
}

// Calls `body` for each lane of `mask`, in order.
template <class Body>
[[gnu::always_inline]] inline void for_each_lane(LaneMask mask, Body body) {
    for (; mask; mask &= mask - 1) body(std::countr_zero(mask));
}

}  // namespace emulator
