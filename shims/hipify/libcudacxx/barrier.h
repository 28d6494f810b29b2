/* cuda::barrier, latch and semaphores, made of atomics. Waiting is polling. */
#ifndef HIPIFY_LIBCUDACXX_BARRIER_H
#define HIPIFY_LIBCUDACXX_BARRIER_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/atomic.h>
#include <hipify/libcudacxx/memcpy_async.h>

namespace hipify { namespace device {

struct NoCompletion {
    __host__ __device__ void operator()() const {}
};

/* A wave's lanes run in step, so none may start to wait before the others have finished arriving. */
__host__ __device__ inline void finish_arrivals() {
#ifdef __HIP_DEVICE_COMPILE__
    __builtin_amdgcn_wave_barrier();
#endif
}

}}  // namespace hipify::device

namespace cuda {

template <thread_scope scope, class Completion = hipify::device::NoCompletion>
class barrier {
public:
    using arrival_token = unsigned long long;

    barrier() = default;
    __host__ __device__ barrier(ptrdiff_t expected, Completion completion = Completion())
        : expected_(int(expected)), pending_(int(expected)), phase_(0), completion_(completion) {}
    __host__ __device__ friend void init(barrier* place, ptrdiff_t expected) {
        new (place) barrier(expected);
    }
    __host__ __device__ friend void init(barrier* place, ptrdiff_t expected, Completion completion) {
        new (place) barrier(expected, completion);
    }
    __host__ __device__ static constexpr ptrdiff_t(max)() { return INT_MAX; }

    __host__ __device__ arrival_token arrive(ptrdiff_t count = 1) {
        const unsigned phase = phase_.load(memory_order_relaxed);
        if (pending_.fetch_sub(int(count), memory_order_acq_rel) == count) {
            completion_();
            pending_.store(expected_.load(memory_order_relaxed), memory_order_relaxed);
            phase_.store(phase + 1, memory_order_release);
        }
        hipify::device::finish_arrivals();
        return phase;
    }
    __host__ __device__ void arrive_and_wait() { wait(arrive()); }
    __host__ __device__ void arrive_and_drop() {
        expected_.fetch_sub(1, memory_order_relaxed);
        arrive();
    }

    __host__ __device__ bool try_wait(arrival_token token) const {
        return phase_.load(memory_order_acquire) != token;
    }
    __host__ __device__ bool try_wait_parity(bool parity) const {
        return (phase_.load(memory_order_acquire) & 1) != parity;
    }
    __host__ __device__ void wait(arrival_token&& token) const {
        while (!try_wait(token)) hipify::device::pause();
    }
    __host__ __device__ void wait_parity(bool parity) const {
        while (!try_wait_parity(parity)) hipify::device::pause();
    }

private:
    atomic<int, scope> expected_, pending_;
    atomic<unsigned, scope> phase_;
    Completion completion_;
};

template <thread_scope scope>
class latch {
public:
    latch() = default;
    __host__ __device__ constexpr explicit latch(ptrdiff_t expected) : pending_(expected) {}
    __host__ __device__ static constexpr ptrdiff_t(max)() { return PTRDIFF_MAX; }

    __host__ __device__ void count_down(ptrdiff_t count = 1) {
        pending_.fetch_sub(count, memory_order_release);
    }
    __host__ __device__ bool try_wait() const { return pending_.load(memory_order_acquire) == 0; }
    __host__ __device__ void wait() const {
        while (!try_wait()) hipify::device::pause();
    }
    __host__ __device__ void arrive_and_wait(ptrdiff_t count = 1) { count_down(count), wait(); }

private:
    atomic<ptrdiff_t, scope> pending_;
};

template <thread_scope scope, ptrdiff_t most = INT_MAX>
class counting_semaphore {
public:
    counting_semaphore() = default;
    __host__ __device__ constexpr counting_semaphore(ptrdiff_t count) : count_(int(count)) {}
    __host__ __device__ static constexpr ptrdiff_t(max)() { return most; }

    __host__ __device__ void release(ptrdiff_t count = 1) {
        count_.fetch_add(int(count), memory_order_release);
    }
    __host__ __device__ bool try_acquire() {
        int count = count_.load(memory_order_relaxed);
        while (count > 0 && !count_.compare_exchange_weak(count, count - 1, memory_order_acquire)) {
        }
        return count > 0;
    }
    __host__ __device__ void acquire() {
        while (!try_acquire()) hipify::device::pause();
    }

private:
    atomic<int, scope> count_;
};
template <thread_scope scope>
using binary_semaphore = counting_semaphore<scope, 1>;

namespace std {

template <class Completion = hipify::device::NoCompletion>
using barrier = ::cuda::barrier<thread_scope_system, Completion>;
using latch = ::cuda::latch<thread_scope_system>;
template <ptrdiff_t most = INT_MAX>
using counting_semaphore = ::cuda::counting_semaphore<thread_scope_system, most>;
using binary_semaphore = counting_semaphore<1>;

}  // namespace std
}  // namespace cuda

#include <hipify/end.h>

#endif
