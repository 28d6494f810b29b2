#include "hsa/signals.h"

#include <algorithm>
#include <deque>

#include "base/memory_map.h"

namespace emulator {
namespace {

// A value can also change through a pointer, which wakes nobody. So every wait looks again this often.
constexpr std::chrono::nanoseconds kPollInterval = std::chrono::milliseconds(10);

// A signal is never freed, only used again, since a thread may still be waking its waiters.
std::mutex registry_mutex;
std::vector<Signal*> by_event_number{nullptr};
std::deque<Signal*> destroyed;

}  // namespace

bool Condition::holds_for(i64 current) const {
    switch (relation) {
        case HSA_SIGNAL_CONDITION_EQ: return (current & mask) == value;
        case HSA_SIGNAL_CONDITION_NE: return (current & mask) != value;
        case HSA_SIGNAL_CONDITION_LT: return (current & mask) < value;
        case HSA_SIGNAL_CONDITION_GTE: return (current & mask) >= value;
    }
}

Signal& Signal::create(i64 value) {
    const std::lock_guard lock(registry_mutex);
    if (destroyed.empty()) {
        Signal* fresh = destroyed.emplace_back(new Signal);
        fresh->shared.kind = AMD_SIGNAL_KIND_USER;
        fresh->shared.event_id = by_event_number.size();
        fresh->shared.event_mailbox_ptr = address_of(&fresh->mailbox_);
        by_event_number.push_back(fresh);
        add_region({address_of(fresh), sizeof fresh->shared + sizeof fresh->mailbox_, MemoryKind::Runtime});
    }
    Signal& signal = *destroyed.front();
    destroyed.pop_front();
    signal.value() = value;
    return signal;
}

void Signal::destroy() {
    const std::lock_guard lock(registry_mutex);
    destroyed.push_back(this);
}

void Signal::interrupt(u32 event) {
    const std::lock_guard lock(registry_mutex);
    if (event > 0 && event < by_event_number.size()) by_event_number[event]->notify();
}

void Signal::store(i64 new_value) {
    value() = new_value;
    notify();
}

void Signal::add(i64 amount) {
    value() += amount;
    notify();
}

void Signal::complete(u64 start_time) {
    shared.start_ts = start_time;
    shared.end_ts = nanoseconds();
    add(-1);
}

void Signal::notify() {
    {
        const std::lock_guard lock(mutex_);
        for (Watcher* watcher : watchers_) watcher->wake();
    }
    changed_.notify_all();
}

i64 Signal::wait(Condition condition, u64 timeout_nanoseconds) {
    const u64 start = nanoseconds();
    std::unique_lock lock(mutex_);
    while (true) {
        const i64 current = load();
        const u64 waited = nanoseconds() - start;
        if (condition.holds_for(current) || waited >= timeout_nanoseconds) return current;
        changed_.wait_for(lock, std::chrono::nanoseconds(
                                    std::min<u64>(kPollInterval.count(), timeout_nanoseconds - waited)));
    }
}

Watcher::Watcher() {
    std::thread thread(&Watcher::run, this);
    thread_id_ = thread.get_id();
    thread.detach();
}

void Watcher::watch(Signal& signal, Condition condition, Callback callback) {
    {
        const std::lock_guard lock(signal.mutex_);
        signal.watchers_.push_back(this);
    }
    const std::lock_guard lock(mutex_);
    watches_.push_back({&signal, condition, std::move(callback)});
    changed_.notify_one();
}

void Watcher::wake() {
    const std::lock_guard lock(mutex_);
    changed_.notify_one();
}

void Watcher::catch_up() {
    if (std::this_thread::get_id() == thread_id_) return;
    constexpr u64 kMostNanoseconds = 2'000'000'000;
    for (const u64 start = nanoseconds(); nanoseconds() - start < kMostNanoseconds;) {
        std::unique_lock lock(mutex_);
        i64 value = 0;
        if (!is_in_callback_ && find_due(value) == watches_.end()) return;
        changed_.notify_one();
        lock.unlock();
        std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
}

std::list<Watcher::Watch>::iterator Watcher::find_due(i64& value) {
    return std::ranges::find_if(
        watches_, [&](Watch& watch) { return watch.condition.holds_for(value = watch.signal->load()); });
}

void Watcher::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        i64 value = 0;
        const auto due = find_due(value);
        if (due == watches_.end()) {
            if (watches_.empty()) {
                changed_.wait(lock);
            } else {
                changed_.wait_for(lock, kPollInterval);
            }
            continue;
        }
        // A callback may watch or change signals itself.
        is_in_callback_ = true;
        lock.unlock();
        const bool goes_on = due->callback(value);
        if (!goes_on) {
            const std::lock_guard signal_lock(due->signal->mutex_);
            std::list<Watcher*>& watchers = due->signal->watchers_;
            watchers.erase(std::ranges::find(watchers, this));
        }
        lock.lock();
        is_in_callback_ = false;
        if (goes_on) {
            watches_.splice(watches_.end(), watches_, due);
        } else {
            watches_.erase(due);
        }
    }
}

}  // namespace emulator

using namespace emulator;

hsa_status_t hsa_signal_create(i64 value, u32, const hsa_agent_t*, hsa_signal_t* signal) {
    return answer(signal, Signal::create(value).handle());
}

hsa_status_t hsa_amd_signal_create(i64 value, u32, const hsa_agent_t*, u64, hsa_signal_t* signal) {
    return answer(signal, Signal::create(value).handle());
}

hsa_status_t hsa_signal_destroy(hsa_signal_t signal) {
    if (!signal.handle) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    Signal::of(signal).destroy();
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t signal, volatile i64** pointer) {
    return answer(pointer, &Signal::of(signal).shared.value);
}

// Every access is sequentially consistent, which serves for each of the weaker orders.
i64 hsa_signal_load_relaxed(hsa_signal_t signal) { return Signal::of(signal).load(); }
i64 hsa_signal_load_scacquire(hsa_signal_t signal) { return Signal::of(signal).load(); }
void hsa_signal_store_relaxed(hsa_signal_t signal, i64 value) { Signal::of(signal).store(value); }
void hsa_signal_store_screlease(hsa_signal_t signal, i64 value) { Signal::of(signal).store(value); }
void hsa_signal_silent_store_relaxed(hsa_signal_t signal, i64 value) { Signal::of(signal).store(value); }
void hsa_signal_add_relaxed(hsa_signal_t signal, i64 amount) { Signal::of(signal).add(amount); }
void hsa_signal_subtract_relaxed(hsa_signal_t signal, i64 amount) { Signal::of(signal).add(-amount); }

i64 hsa_signal_wait_scacquire(hsa_signal_t signal, hsa_signal_condition_t relation, i64 value, u64 timeout,
                              hsa_wait_state_t) {
    return Signal::of(signal).wait({relation, value}, timeout);
}

hsa_status_t hsa_amd_profiling_get_dispatch_time(hsa_agent_t, hsa_signal_t signal,
                                                 hsa_amd_profiling_dispatch_time_t* time) {
    *time = {Signal::of(signal).shared.start_ts, Signal::of(signal).shared.end_ts};
    return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_profiling_get_async_copy_time(hsa_signal_t signal,
                                                   hsa_amd_profiling_async_copy_time_t* time) {
    *time = {Signal::of(signal).shared.start_ts, Signal::of(signal).shared.end_ts};
    return HSA_STATUS_SUCCESS;
}

// Times are always recorded.
hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t*, int) { return HSA_STATUS_SUCCESS; }
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) { return HSA_STATUS_SUCCESS; }
