#include "machine/workgroup.h"

#include <algorithm>
#include <mutex>
#include <string_view>

#include "code/code_object.h"
#include "machine/initial_state.h"
#include "machine/report.h"

namespace emulator {
namespace {

// LDS and scratch start with no particular contents. A pattern shows a read of them better than zeros would.
constexpr u8 kUnsetByte = 0xcd;

// A wave is large, and most launches are short, so waves are kept for the next one.
std::mutex spare_mutex;
std::vector<std::unique_ptr<Wave>> spare_waves;

std::unique_ptr<Wave> obtain_wave() {
    const std::lock_guard lock(spare_mutex);
    if (spare_waves.empty()) return std::make_unique_for_overwrite<Wave>();
    auto wave = std::move(spare_waves.back());
    spare_waves.pop_back();
    return wave;
}

u64 digest(const void* bytes, size_t size) {
    return std::hash<std::string_view>{}({static_cast<const char*>(bytes), size});
}

const Instruction* following(const Instruction& instruction) {
    const Instruction* next = __atomic_load_n(&instruction.following, __ATOMIC_ACQUIRE);
    if (!next) [[unlikely]] {
        // The last instruction of the code has none after it, and never needs one.
        const u64 address = instruction.address + instruction.size;
        next =
            instruction.code->contains(address) ? &instruction.code->instruction_at(address) : &instruction;
        __atomic_store_n(&instruction.following, next, __ATOMIC_RELEASE);
    }
    return next;
}

}  // namespace

Workgroup::Workgroup(const Launch& launch, RegionCache& regions) : launch_(launch), regions_(regions) {
    const int lanes = launch.kernel().lanes();
    slots_.resize(round_up(launch.workgroup_size.volume(), lanes) / lanes);
    for (Slot& slot : slots_) slot.wave = obtain_wave();
    lds_.resize(launch.lds_bytes);
    scratch_.resize(slots_.size() * lanes * launch.scratch_bytes, kUnsetByte);
}

Workgroup::~Workgroup() {
    const std::lock_guard lock(spare_mutex);
    for (Slot& slot : slots_) spare_waves.push_back(std::move(slot.wave));
}

void Workgroup::start(u64 number, const Instruction& entry) {
    const Dim3 &full = launch_.workgroup_size, &threads = launch_.threads;
    id_ = launch_.workgroups().position_of(number);
    size_ = {std::min(full.x, threads.x - id_.x * full.x), std::min(full.y, threads.y - id_.y * full.y),
             std::min(full.z, threads.z - id_.z * full.z)};
    const int lanes = launch_.kernel().lanes();
    wave_count_ = live_waves_ = round_up(size_.volume(), lanes) / lanes;
    waves_at_barrier_ = completed_barriers_ = 0;
    std::ranges::fill(lds_, kUnsetByte);
    for (u32 wave = 0; wave < wave_count_; ++wave) start_wave(wave, entry);
}

void Workgroup::start_wave(u32 number, const Instruction& entry) {
    slots_[number].history = {};
    slots_[number].slices = 0;
    Wave& wave = *slots_[number].wave;
    wave.state = Wave::State::Running;
    wave.lanes = launch_.kernel().lanes();
    wave.current = wave.next = &entry;
    wave.jumps_left = Wave::kJumpsPerSlice;
    wave.workgroup = this;
    wave.regions = &regions_;
    wave.first_thread = number * wave.lanes;
    wave.lds_start = address_of(lds_.data());
    wave.lds_bytes = lds_.size();
    wave.scratch_bytes = launch_.scratch_bytes;
    wave.scratch_start = address_of(scratch_.data()) + u64{wave.first_thread} * wave.scratch_bytes;
    wave.awaited_barrier = wave.awaited_grid_barrier = 0;
    wave.calls.clear();
    set_initial_registers(wave, launch_, id_, size_);
}

Workgroup::Progress Workgroup::run_slice() {
    using State = Wave::State;
    Progress progress = Progress::Stuck;
    for (bool anyone_gave_way = false; live_waves_ > 0 && !anyone_gave_way;) {
        for (Slot& slot : std::span(slots_).first(wave_count_)) {
            Wave& wave = *slot.wave;
            if (wave.state == State::Ended || (wave.state == State::AtBarrier && !has_passed_barrier(wave))) {
                continue;
            }
            run_wave(wave);
            if (wave.state == State::Ended) {
                progress = Progress::Working;
                --live_waves_;
                complete_barrier_if_due();
            } else if (wave.state != State::AtBarrier) {
                anyone_gave_way = true;
                wave.jumps_left = Wave::kJumpsPerSlice;
                if (repeats_itself(slot)) continue;
                progress =
                    std::max(progress, wave.state == State::Sleeping ? Progress::Waiting : Progress::Working);
            }
        }
    }
    return live_waves_ == 0 ? Progress::Finished : progress;
}

void Workgroup::run_wave(Wave& wave) {
    u64 count = 0;
    try {
        for (wave.state = Wave::State::Running; wave.state == Wave::State::Running; ++count) {
            const Instruction& instruction = *wave.next;
            wave.current = &instruction;
            wave.next = following(instruction);
            instruction.execute(wave, instruction);
        }
    } catch (const Fault& fault) {
        report(wave, fault);
    }
    instruction_count_ += count;
}

void Workgroup::arrive_at_barrier(Wave& wave) {
    wave.awaited_barrier = completed_barriers_ + 1;
    ++waves_at_barrier_;
    complete_barrier_if_due();
}

// Waves that have ended do not hold the others up.
void Workgroup::complete_barrier_if_due() {
    if (waves_at_barrier_ >= live_waves_) {
        waves_at_barrier_ = 0;
        ++completed_barriers_;
    }
}

bool Workgroup::repeats_itself(Slot& slot) const {
    constexpr u32 kVgprsPerBlock = 8;
    const Wave& wave = *slot.wave;
    const u32 vgprs = launch_.kernel().vgpr_blocks() * kVgprsPerBlock;
    const u64 state =
        address_of(wave.next) ^ digest(wave.sgprs, sizeof wave.sgprs) ^
        digest(wave.vgprs, vgprs * wave.lanes * sizeof(u32)) ^
        digest(reinterpret_cast<void*>(wave.scratch_start), u64{wave.scratch_bytes} * wave.lanes);
    const bool is_repeat = std::ranges::count(slot.history, state) > 0;
    slot.history[slot.slices++ % slot.history.size()] = state;
    return is_repeat;
}

void Workgroup::report_hang(const std::string& what) const {
    // Some wave gave way at the end of the last slice. That one spins, and those at a barrier wait for it.
    const auto spinning = std::ranges::find_if(slots_, [](const Slot& slot) {
        return slot.wave->state != Wave::State::Ended && slot.wave->state != Wave::State::AtBarrier;
    });
    report(*spinning->wave, {what});
}

void Workgroup::report(const Wave& wave, const Fault& fault) const {
    const int first_active = wave.exec() ? std::countr_zero(wave.exec()) : 0;
    const int lane = fault.lane == Fault::kAnyLane ? first_active : fault.lane;
    end_run(describe_fault(fault.what, launch_, wave, id_, size_.position_of(wave.first_thread + lane)));
}

}  // namespace emulator
