// A workgroup (CUDA's block): its waves, its LDS (shared memory) and its barrier.
#pragma once

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "base/messages.h"
#include "machine/launch.h"
#include "machine/wave.h"

namespace emulator {

class Workgroup {
public:
    // From least to most promising.
    enum class Progress {
        Stuck,    // Its waves repeat a state that they were in before, so only others can release them.
        Waiting,  // Its waves sleep, as in a loop that polls.
        Working,
        Finished,
    };

    Workgroup(const Launch& launch, RegionCache& regions);
    ~Workgroup();

    // Makes this the workgroup with that number in the grid. One object serves many in turn.
    void start(u64 number, const Instruction& entry);
    // Runs each wave until it ends or gives way. A fault ends the process.
    Progress run_slice();
    [[noreturn]] void report_hang(const std::string& what) const;

    void arrive_at_barrier(Wave& wave);
    bool has_passed_barrier(const Wave& wave) const { return completed_barriers_ >= wave.awaited_barrier; }

    const Launch& launch() const { return launch_; }
    size_t wave_count() const { return wave_count_; }
    u64 take_instruction_count() { return std::exchange(instruction_count_, 0); }

private:
    struct Slot {
        std::unique_ptr<Wave> wave;
        // Digests of its state at the ends of its latest slices.
        std::array<u64, 8> history;
        u32 slices;
    };

    void start_wave(u32 number, const Instruction& entry);
    void run_wave(Wave& wave);
    void complete_barrier_if_due();
    bool repeats_itself(Slot& slot) const;
    [[noreturn]] void report(const Wave& wave, const Fault& fault) const;

    const Launch& launch_;
    RegionCache& regions_;
    Dim3 id_;
    Dim3 size_;
    std::vector<Slot> slots_;
    std::vector<u8> lds_;
    std::vector<u8> scratch_;
    u32 wave_count_ = 0;
    u32 live_waves_ = 0;
    u32 waves_at_barrier_ = 0;
    u64 completed_barriers_ = 0;
    u64 instruction_count_ = 0;
};

}  // namespace emulator
