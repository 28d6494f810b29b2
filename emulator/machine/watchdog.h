// Decides when a kernel hangs.
#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "machine/workgroup.h"

namespace emulator {

double wall_seconds();

// Watches the workgroups of one thread.
class Watchdog {
public:
    // Takes the best progress of a round of slices. Returns the reason if it is time to give up.
    std::optional<std::string> observe(Workgroup::Progress progress);

private:
    // Counts rounds, on any thread and in any kernel, that might release a wave which is stuck.
    static inline std::atomic<u64> useful_rounds_ = 0;

    u64 useful_rounds_seen_ = 0;
    std::optional<double> stuck_since_;
    std::optional<double> busy_since_;
    std::optional<double> waiting_since_;
};

}  // namespace emulator
