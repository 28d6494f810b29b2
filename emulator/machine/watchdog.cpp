#include "machine/watchdog.h"

#include <time.h>

#include <algorithm>

#include "base/options.h"

namespace emulator {
namespace {

double seconds_on(clockid_t clock) {
    timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

// How long a condition has held without a break.
double time_in_state(bool holds, std::optional<double>& since, clockid_t clock) {
    if (!holds) {
        since.reset();
        return 0;
    }
    const double now = seconds_on(clock);
    if (!since) since = now;
    return now - *since;
}

}  // namespace

double wall_seconds() { return seconds_on(CLOCK_MONOTONIC); }

std::optional<std::string> Watchdog::observe(Workgroup::Progress progress) {
    using Progress = Workgroup::Progress;
    // When every wave only repeats itself, nothing but the host can help, so the wait can be much shorter.
    constexpr double kShareWhenStuck = 1.0 / 6;
    const double limit = options().hang_seconds;

    if (progress >= Progress::Working) ++useful_rounds_;
    const u64 useful_rounds = useful_rounds_;
    const bool is_idle = std::exchange(useful_rounds_seen_, useful_rounds) == useful_rounds;

    const double stuck = time_in_state(is_idle && progress == Progress::Stuck, stuck_since_, CLOCK_MONOTONIC);
    const double waiting = time_in_state(is_idle, waiting_since_, CLOCK_MONOTONIC);
    if (stuck > limit * kShareWhenStuck || waiting > limit) {
        return format(
            "the kernel hangs: for %.0f s it has waited in a loop for something that did not happen",
            std::max(stuck, waiting));
    }
    // This counts the thread's own time, so that a busy machine does not cause a false alarm.
    const bool is_own_work = progress != Progress::Finished && (progress == Progress::Working || is_idle);
    if (progress == Progress::Finished) busy_since_.reset();
    if (is_own_work && time_in_state(true, busy_since_, CLOCK_THREAD_CPUTIME_ID) > limit) {
        return format(
            "the kernel hangs: no block has finished in %.0f s (if it is only slow, raise --hang-seconds)",
            limit);
    }
    return std::nullopt;
}

}  // namespace emulator
