/* Traps, sleep, clocks, barriers and thread-block clusters. */
#ifndef HIPIFY_DEVICE_CONTROL_H
#define HIPIFY_DEVICE_CONTROL_H

#include <hipify/device/basics.h>

/* Host code may call this under `#ifdef __CUDA_ARCH__`, and hipcc's device pass checks host code too. */
HIPIFY_HOST_DEVICE_FUNCTION __attribute__((noreturn)) void hipify_trap() { __builtin_trap(); }
HIPIFY_DEVICE_FUNCTION void hipify_brkpt() { __builtin_debugtrap(); }

/* CUDA promises a sleep of between none and twice the time asked for, and of at most a millisecond. */
HIPIFY_DEVICE_FUNCTION void hipify_nanosleep(unsigned nanoseconds) {
    const unsigned step = 32; /* s_sleep 1 takes up to 64 cycles */
    for (unsigned steps = hipify::device::lesser(nanoseconds, 1000000u) / step; steps; --steps) {
        __builtin_amdgcn_s_sleep(1);
    }
}

namespace hipify { namespace device {

/* Only the host can ask for the wall clock's rate. These are the usual ones: 25 MHz before MI300. */
__device__ inline unsigned long long nanoseconds() {
#if defined(__GFX9__) && !defined(__gfx940__) && !defined(__gfx941__) && !defined(__gfx942__) && \
    !defined(__gfx950__) && !defined(__gfx9_4_generic__)
    return wall_clock64() * 40ull;
#else
    return wall_clock64() * 10ull;
#endif
}

}}  // namespace hipify::device

/* gfx11's cycle counter wraps after 20 bits, so a loop that waits on it may never end. The wall clock stands
 * in for it there, counted as cycles of 2.5 GHz. */
HIPIFY_DEVICE_FUNCTION long long hipify_clock64() {
#ifdef __GFX11__
    return hipify::device::nanoseconds() * 5 / 2;
#else
    return clock64();
#endif
}
#ifdef __GFX11__
__device__ inline long long clock() HIPIFY_PREFERRED { return hipify_clock64(); }
#endif

/* Every thread of the block takes part, so one barrier serves for all of their numbers. */
HIPIFY_DEVICE_FUNCTION void hipify_barrier_sync(unsigned) { __syncthreads(); }

/* Each block is a cluster of its own. */
HIPIFY_DEVICE_FUNCTION unsigned hipify_clusterDimIsSpecified() { return 0; }
HIPIFY_DEVICE_FUNCTION dim3 hipify_clusterDim() { return dim3(1, 1, 1); }
HIPIFY_DEVICE_FUNCTION dim3 hipify_clusterRelativeBlockIdx() { return dim3(0, 0, 0); }
HIPIFY_DEVICE_FUNCTION dim3 hipify_clusterGridDimInClusters() { return gridDim; }
HIPIFY_DEVICE_FUNCTION dim3 hipify_clusterIdx() { return blockIdx; }
HIPIFY_DEVICE_FUNCTION unsigned hipify_clusterRelativeBlockRank() { return 0; }
HIPIFY_DEVICE_FUNCTION unsigned hipify_clusterSizeInBlocks() { return 1; }
HIPIFY_DEVICE_FUNCTION unsigned hipify_cluster_query_shared_rank(const void*) { return 0; }
HIPIFY_DEVICE_FUNCTION void* hipify_cluster_map_shared_rank(const void* address, unsigned rank) {
    if (rank != 0) __builtin_trap();
    return const_cast<void*>(address);
}
HIPIFY_DEVICE_FUNCTION void hipify_threadfence_cluster() { __threadfence_block(); }
/* Every thread that arrives also waits, so the wait can be the whole barrier. */
HIPIFY_DEVICE_FUNCTION void hipify_cluster_barrier_arrive() { __threadfence_block(); }
HIPIFY_DEVICE_FUNCTION void hipify_cluster_barrier_wait() { __syncthreads(); }

/* A kernel starts only when those before it in its stream have ended, so it has nothing to wait for. */
HIPIFY_DEVICE_FUNCTION void hipify_grid_dependency_synchronize() {}
HIPIFY_DEVICE_FUNCTION void hipify_trigger_launch_completion() {}

#endif
