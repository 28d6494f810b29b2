// Signals: the 64-bit values through which the host and the GPU wait for each other.
#pragma once

#include <hsa/amd_hsa_signal.h>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "hsa/api.h"

namespace emulator {

struct Condition {
    hsa_signal_condition_t relation;
    i64 value;
    i64 mask = -1;

    bool holds_for(i64 current) const;
};

constexpr Condition kCompleted{HSA_SIGNAL_CONDITION_LT, 1};

class Watcher;

class Signal {
public:
    static constexpr u64 kForever = ~u64{0};

    static Signal& create(i64 value);
    static Signal& of(hsa_signal_t handle) { return *reinterpret_cast<Signal*>(handle.handle); }
    // A kernel changes a signal's value itself, and then names the signal by its event number.
    static void interrupt(u32 event);
    void destroy();

    hsa_signal_t handle() const { return {address_of(this)}; }
    i64 load() { return value().load(); }
    void store(i64 new_value);
    void add(i64 amount);
    // Returns the last value seen, which fails the condition only if time ran out.
    i64 wait(Condition condition, u64 timeout_nanoseconds = kForever);
    // Marks the end of the kernel or copy that began at `start_time`.
    void complete(u64 start_time);

    // Kernels read this, so it comes first.
    amd_signal_t shared{};

private:
    friend class Watcher;

    std::atomic_ref<i64> value() { return std::atomic_ref(const_cast<i64&>(shared.value)); }
    void notify();

    u64 mailbox_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    // The watchers that wait for it, once for each wait.
    std::list<Watcher*> watchers_;
};

// A thread that calls functions when signals meet their conditions.
class Watcher {
public:
    // The callback gets the signal's value, and returns true to go on watching.
    using Callback = std::function<bool(i64)>;

    Watcher();
    void watch(Signal& signal, Condition condition, Callback callback);
    void wake();
    // Waits, though not for ever, until each callback that is due has run.
    void catch_up();

private:
    struct Watch {
        Signal* signal;
        Condition condition;
        Callback callback;
    };

    [[noreturn]] void run();
    std::list<Watch>::iterator find_due(i64& value);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Watch> watches_;
    bool is_in_callback_ = false;
    std::thread::id thread_id_;
};

}  // namespace emulator
