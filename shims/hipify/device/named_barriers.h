/* Barriers for a part of a block, which AMD GPUs lack: bar.sync and bar.arrive with a count of threads. */
#ifndef HIPIFY_DEVICE_NAMED_BARRIERS_H
#define HIPIFY_DEVICE_NAMED_BARRIERS_H

#include <hipify/device/control.h>
#include <hipify/warp/lanes.h>

namespace hipify { namespace barriers {

/* A barrier is a word of shared memory. From the low end it holds how many warps have arrived, how often the
 * barrier has opened, and whose it is. Nothing clears shared memory when a block starts, so a word with any
 * other owner counts as a new barrier. */
using State = unsigned long long;
constexpr State arrival_mask = (1 << 6) - 1;
constexpr State progress_mask = (1 << 20) - 1;

HIPIFY_WARP_FUNCTION State* state_of(unsigned barrier) {
    __shared__ __attribute__((aligned(128))) State states[16];
    return states + barrier % 16;
}

/* The launch's number in its queue. clang has no builtin for this. */
__device__ State launch_number() __asm("llvm.amdgcn.dispatch.id");

/* A hash of the queue, the launch and the block, in the owner's bits. */
HIPIFY_WARP_FUNCTION State this_block() {
    const State parts[] = {State(__builtin_amdgcn_dispatch_ptr()), launch_number(), blockIdx.x,
                           State(blockIdx.y) << 32 | blockIdx.z};
    State hash = 0;
#pragma unroll
    for (const State part : parts) hash = (hash ^ hash >> 32 ^ part) * 0x9e3779b97f4a7c15;
    return hash & ~progress_mask;
}

HIPIFY_WARP_FUNCTION State read(const State* state) {
    return __hip_atomic_load(state, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
}

/* Counts the caller's warp in. Returns the state that it found, to the warp's first lane alone. */
HIPIFY_WARP_FUNCTION State arrive(State* state, unsigned threads, bool is_first_lane) {
    const State owner = this_block();
    State found = 0;
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    if (is_first_lane) {
        State seen = read(state), next;
        do {
            found = (seen & ~progress_mask) == owner ? seen : owner;
            const bool is_last = 32 * ((found & arrival_mask) + 1) >= threads;
            next = owner | (((is_last ? found | arrival_mask : found) + 1) & progress_mask);
        } while (!__hip_atomic_compare_exchange_weak(state, &seen, next, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                                     __HIP_MEMORY_SCOPE_WORKGROUP));
    }
    return found;
}

HIPIFY_WARP_FUNCTION bool is_first_of_warp() {
    const unsigned lanes_before =
        unsigned(__ballot(true) >> (__lane_id() & 32)) & ((1u << __lane_id() % 32) - 1);
    return lanes_before == 0;
}

/* A warp that waits for the other warp of its own wave, in another branch, would wait for ever. */
HIPIFY_WARP_FUNCTION void trap_if_waiting_for_own_wave(unsigned long long waited_since) {
    constexpr unsigned long long patience = 10000000000; /* nanoseconds */
    if (device::nanoseconds() - waited_since > patience) __builtin_trap();
}

}}  // namespace hipify::barriers

template <int = 0>
HIPIFY_WARP_FUNCTION void hipify_barrier_arrive(unsigned barrier, unsigned threads) {
    using namespace hipify::barriers;
    arrive(state_of(barrier), threads, is_first_of_warp());
    __builtin_amdgcn_wave_barrier();
}

template <int = 0>
HIPIFY_WARP_FUNCTION void hipify_barrier_sync_count(unsigned barrier, unsigned threads) {
    using namespace hipify::barriers;
    if (threads <= 32) return hipify_syncwarp();
    State* state = state_of(barrier);
    const bool is_first_lane = is_first_of_warp();
    const bool is_half_a_wave = warpSize == 64 && __builtin_popcountll(__ballot(true)) <= 32;
    const State found = arrive(state, threads, is_first_lane);
    const unsigned long long start = is_half_a_wave ? hipify::device::nanoseconds() : 0;
    /* The vote keeps the other lanes here with the first. */
    while (__any(is_first_lane && (read(state) ^ found) <= arrival_mask)) {
        if (is_half_a_wave) trap_if_waiting_for_own_wave(start);
        __builtin_amdgcn_s_sleep(1);
    }
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

#endif
