/* What a warp is: its width, a thread's place in it, and masks of its lanes. */
#ifndef HIPIFY_WARP_LANES_H
#define HIPIFY_WARP_LANES_H

#include <hip/hip_runtime.h>
#include <hipify/config.h>

/* The host pass knows no target, so it takes the width that needs the most storage. */
#if HIPIFY_WARP_NATIVE && (defined(__GFX8__) || defined(__GFX9__) || !defined(__HIP_DEVICE_COMPILE__))
#define HIPIFY_WARP_LANES 64
#else
#define HIPIFY_WARP_LANES 32
#endif

/* Cross-lane operations see the lanes that are active where they stand, so they belong in their caller. */
#define HIPIFY_WARP_FUNCTION __device__ inline __attribute__((always_inline))

constexpr int hipify_warpSize = HIPIFY_WARP_LANES;

namespace hipify { namespace warp {

#if HIPIFY_WARP_NATIVE
using mask_t = unsigned long long;
#else
using mask_t = unsigned;
#endif

constexpr mask_t every_lane = ~0ull >> (64 - HIPIFY_WARP_LANES);

#if HIPIFY_WARP_NATIVE
/* The mask argument of a *_sync function. CUDA code spells "the whole warp" as 32 set bits. */
struct members_t {
    template <class Integer>
    __host__ __device__ constexpr members_t(Integer mask)
        : lanes(sizeof(mask) == 4 && unsigned(mask) == ~0u ? every_lane
                : sizeof(mask) == 4                        ? unsigned(mask)
                                                           : mask_t(mask) & every_lane) {}
    __host__ __device__ constexpr operator mask_t() const { return lanes; }
    mask_t lanes;
};
#else
using members_t = unsigned;
#endif

/* HIP's warpSize is the wave's width. It is known when the code is optimised, so this costs nothing. */
HIPIFY_WARP_FUNCTION bool two_warps_per_wave() { return warpSize > HIPIFY_WARP_LANES; }

/* The caller's warp's part of a mask of the whole wave. */
HIPIFY_WARP_FUNCTION mask_t own_part(unsigned long long wave_mask) {
    return mask_t(two_warps_per_wave() ? wave_mask >> (__lane_id() & 32) : wave_mask);
}

HIPIFY_WARP_FUNCTION mask_t ballot(bool predicate) { return own_part(__ballot(predicate)); }

/* The mask of `count` lanes from `first` on; count is at least 1. */
__host__ __device__ constexpr mask_t lane_range(unsigned first, unsigned count) {
    return every_lane >> (HIPIFY_WARP_LANES - count) << first;
}

HIPIFY_WARP_FUNCTION unsigned count_lanes(mask_t lanes) { return __builtin_popcountll(lanes); }

/* The mask must not be empty. */
HIPIFY_WARP_FUNCTION unsigned lowest_lane(mask_t lanes) {
    return sizeof(lanes) == 4 ? __builtin_ctz(unsigned(lanes)) : __builtin_ctzll(lanes);
}

/* The thread's place in its block. Warps are runs of this index. */
HIPIFY_WARP_FUNCTION unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

}}  // namespace hipify::warp

/* Translated code uses this name, which no macro of the user's can touch. */
namespace hipify_warp = hipify::warp;

template <class = void>
HIPIFY_WARP_FUNCTION unsigned hipify_lane_id() {
    return hipify::warp::two_warps_per_wave() ? __lane_id() % HIPIFY_WARP_LANES : __lane_id();
}

/* The warp's place in its block. */
template <class = void>
HIPIFY_WARP_FUNCTION unsigned hipify_warp_id() {
    return hipify::warp::thread_rank() / HIPIFY_WARP_LANES;
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_lanemask_eq() {
    return hipify::warp::mask_t(1) << hipify_lane_id();
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_lanemask_lt() {
    return hipify_lanemask_eq() - 1;
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_lanemask_le() {
    return hipify_lanemask_lt() | hipify_lanemask_eq();
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_lanemask_gt() {
    return hipify::warp::every_lane & ~hipify_lanemask_le();
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_lanemask_ge() {
    return hipify::warp::every_lane & ~hipify_lanemask_lt();
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_activemask() {
    return hipify::warp::ballot(true);
}

/* A wave's lanes are always in step. What is left to do is to keep memory accesses on their side. */
template <class = void>
HIPIFY_WARP_FUNCTION void hipify_syncwarp(hipify::warp::members_t = hipify::warp::every_lane) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

#endif
