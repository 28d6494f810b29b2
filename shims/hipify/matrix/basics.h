/* What matrix code shares: which matrix instructions the GPU has, groups of registers, and lanes. */
#ifndef HIPIFY_MATRIX_BASICS_H
#define HIPIFY_MATRIX_BASICS_H

#include <hipify/device/basics.h>
#include <hipify/warp/lanes.h>

/* RDNA's builtins for 32 lanes are missing under -mwavefrontsize64. */
#if defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define HIPIFY_MATRIX_RDNA 3
#elif (defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)) && \
    __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#define HIPIFY_MATRIX_RDNA 4
#else
#define HIPIFY_MATRIX_RDNA 0
#endif

#if defined(__gfx90a__)
#define HIPIFY_MATRIX_CDNA 2
#elif defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define HIPIFY_MATRIX_CDNA 3
#else
#define HIPIFY_MATRIX_CDNA 0
#endif

/* One copy of a slow path serves the hundreds of products that a kernel may have. */
#define HIPIFY_SELDOM_CALLED __device__ inline __attribute__((noinline, cold))

namespace hipify { namespace matrix {

using namespace hipify::device;

/* A lane's registers. */
template <class T, int length>
using Pack = T __attribute__((ext_vector_type(length)));
template <int length>
using Words = Pack<unsigned, length>;

template <class To, class From>
HIPIFY_WARP_FUNCTION To recast(From from) {
    return __builtin_bit_cast(To, from);
}

/* A matrix is spread over 32 lanes, whatever the width of a warp. */
HIPIFY_WARP_FUNCTION unsigned own_lane() { return __lane_id() & 31; }

template <class T, Require<sizeof(T) == 4> = 0>
HIPIFY_WARP_FUNCTION T from_wave_lane(unsigned lane, T value) {
    return recast<T>(__builtin_amdgcn_ds_bpermute(4 * lane, recast<int>(value)));
}

template <class T, Require<sizeof(T) == 8> = 0>
HIPIFY_WARP_FUNCTION T from_wave_lane(unsigned lane, T value) {
    const Words<2> words = recast<Words<2>>(value);
    return recast<T>(Words<2>{from_wave_lane(lane, words.x), from_wave_lane(lane, words.y)});
}

/* The value that one of the caller's 32 lanes has. */
template <class T>
HIPIFY_WARP_FUNCTION T from_lane(unsigned lane, T value) {
    return from_wave_lane(warpSize == 64 ? (__lane_id() & 32) + lane : lane, value);
}

/* CDNA's matrix instructions read and write all 64 lanes, even those of a warp that is in another branch. */
HIPIFY_WARP_FUNCTION bool is_whole_wave_here() { return __builtin_expect(__ballot(true) == ~0ull, true); }

/* The same, or else the block is one warp, so that the other lanes hold nothing to spoil. */
HIPIFY_WARP_FUNCTION bool is_no_warp_elsewhere() {
    return __ballot(true) == (blockDim.x * blockDim.y * blockDim.z == 32 ? 0xffffffff : ~0ull);
}

}}  // namespace hipify::matrix

#endif
