#include "machine/dispatch.h"

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <thread>

#include "base/options.h"
#include "code/code_object.h"
#include "machine/initial_state.h"
#include "machine/report.h"
#include "machine/watchdog.h"
#include "machine/workgroup.h"

namespace emulator {
namespace {

using Progress = Workgroup::Progress;

// A kernel that is over sooner than this is not worth starting threads for.
constexpr u64 kInstructionsBeforeHelp = 50'000;
// More than any real GPU gives one core's share of a grid, so that a grid which fits there fits here.
constexpr size_t kMostResidentWaves = 8192;
// A loop that waits for another workgroup may also count, and then looks like work.
constexpr u64 kRoundsBeforeSuspicion = 256;
// A wait for the host, as in printf, is usually over in this time. Then blocks print in their order.
constexpr double kPatienceSeconds = 0.02;

// What the threads of one launch share.
struct Grid {
    const Launch& launch;
    const Instruction& entry;
    const u64 workgroup_count;
    std::atomic<u64> next_workgroup = 0;
    std::atomic<u64> instruction_count = 0;
};

// One thread's part in a launch. It runs one workgroup at a time, and takes on more only while those that it
// has are waiting, since they may be waiting for one that has not started.
class Runner {
public:
    explicit Runner(Grid& grid) : grid_(grid) {
        // The program may have changed the modes that this thread inherited.
        std::fesetenv(FE_DFL_ENV);
    }
    ~Runner() { grid_.instruction_count += instruction_count_; }

    // Returns false when nothing is left for this thread.
    bool run_round() {
        if (resident_.empty() && !admit()) return false;
        const Progress progress = run_residents();
        if (const auto reason = watchdog_.observe(progress)) resident_.front()->report_hang(*reason);

        unfinished_rounds_ = progress == Progress::Finished ? 0 : unfinished_rounds_ + 1;
        if (progress <= Progress::Waiting) {
            if (!has_lost_patience() || !double_residents()) let_others_run();
        } else {
            waiting_since_.reset();
            idle_rounds_ = 0;
            if (unfinished_rounds_ > 0 && unfinished_rounds_ % kRoundsBeforeSuspicion == 0) admit();
        }
        return true;
    }

    void run_to_end() {
        while (run_round()) {
        }
    }

    u64 instruction_count() const { return instruction_count_; }

private:
    bool admit() {
        if (!resident_.empty() && resident_.size() * resident_.front()->wave_count() >= kMostResidentWaves) {
            return false;
        }
        const u64 number = grid_.next_workgroup++;
        if (number >= grid_.workgroup_count) return false;
        resident_.push_back(spare_ ? std::move(spare_) : std::make_unique<Workgroup>(grid_.launch, regions_));
        resident_.back()->start(number, grid_.entry);
        return true;
    }

    // A round runs every resident, so taking on one a round would take quadratic time.
    bool double_residents() {
        const size_t before = resident_.size();
        while (resident_.size() < 2 * before && admit()) continue;
        return resident_.size() > before;
    }

    Progress run_residents() {
        Progress best = Progress::Stuck;
        for (auto& workgroup : resident_) {
            const Progress progress = workgroup->run_slice();
            instruction_count_ += workgroup->take_instruction_count();
            best = std::max(best, progress);
            if (progress == Progress::Finished) spare_ = std::move(workgroup);
        }
        std::erase(resident_, nullptr);
        return best;
    }

    bool has_lost_patience() {
        if (!waiting_since_) waiting_since_ = wall_seconds();
        return resident_.size() > 1 || wall_seconds() - *waiting_since_ > kPatienceSeconds;
    }

    void let_others_run() {
        constexpr u64 kRoundsBeforeSleep = 64;
        if (++idle_rounds_ % kRoundsBeforeSleep != 0) return std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::microseconds(100));
    }

    Grid& grid_;
    RegionCache regions_;
    Watchdog watchdog_;
    std::vector<std::unique_ptr<Workgroup>> resident_;
    std::unique_ptr<Workgroup> spare_;
    u64 instruction_count_ = 0;
    u64 unfinished_rounds_ = 0;
    u64 idle_rounds_ = 0;
    std::optional<double> waiting_since_;
};

void run_grid(Grid& grid) {
    Runner own(grid);
    while (own.instruction_count() < kInstructionsBeforeHelp) {
        if (!own.run_round()) return;
    }
    const u64 unstarted = grid.workgroup_count - std::min<u64>(grid.next_workgroup, grid.workgroup_count);
    std::vector<std::thread> helpers(std::min<u64>(unstarted, std::max(options().threads, 1) - 1));
    for (std::thread& helper : helpers) helper = std::thread([&] { Runner(grid).run_to_end(); });
    own.run_to_end();
    for (std::thread& helper : helpers) helper.join();
}

void print_trace(const Grid& grid, double seconds) {
    const Dim3 blocks = grid.launch.workgroups(), threads = grid.launch.workgroup_size;
    print_note(format("%lu wave-instructions in %.6f s, blocks (%u, %u, %u) of (%u, %u, %u): %s",
                      grid.instruction_count.load(), seconds, blocks.x, blocks.y, blocks.z, threads.x,
                      threads.y, threads.z, kernel_name(grid.launch).c_str()));
}

}  // namespace

void run_kernel(const Launch& launch) {
    CodeObject* code = CodeObject::containing(launch.descriptor_address);
    if (!code) end_run("a kernel was launched whose code is not loaded");
    if (launch.workgroup_size.volume() == 0) return;
    if (launch.kernel().saturates_halves()) {
        end_run("the mode in which f16 results saturate is not emulated\n    kernel " + kernel_name(launch));
    }
    const double start = wall_seconds();
    Grid grid{launch, code->instruction_at(entry_address(launch)), launch.workgroups().volume()};
    run_grid(grid);
    if (options().trace) print_trace(grid, wall_seconds() - start);
}

}  // namespace emulator
