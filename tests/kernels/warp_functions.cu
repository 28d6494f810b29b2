// Each warp-level function, with every width and type, with partial masks and in divergent code.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "kernel.cuh"

// A mask that differs from warp to warp, so that the halves of a wave diverge differently.
__device__ unsigned ragged_mask(const unsigned* in) {
    return in[rank_in_block() / 32] * 2654435761u ^ 0x5a3c96e1u;
}

__device__ bool is_member(unsigned mask) { return mask >> own_lane() & 1; }

// launch: rows=6
__global__ void shuffle_index_widths(const int* in, int* out) {
    for (int row = 0; row < 6; ++row) at(out, row) = __shfl_sync(kFullMask, at(in), at(in, 1), 1 << row);
}

// launch: rows=18
__global__ void shuffle_up_widths(const int* in, int* out) {
    for (int row = 0; row < 18; ++row) {
        at(out, row) = __shfl_up_sync(kFullMask, at(in), row / 6 * 7 + 1, 1 << row % 6);
    }
}

// launch: rows=18
__global__ void shuffle_down_widths(const int* in, int* out) {
    for (int row = 0; row < 18; ++row) {
        at(out, row) = __shfl_down_sync(kFullMask, at(in), row / 6 * 7 + 1, 1 << row % 6);
    }
}

// A lane may read from an earlier segment, but not from a later one.
// launch: rows=18
__global__ void shuffle_xor_widths(const int* in, int* out) {
    for (int row = 0; row < 18; ++row) {
        at(out, row) = __shfl_xor_sync(kFullMask, at(in), row / 6 * 11 + 1, 1 << row % 6);
    }
}

// launch: rows=7
__global__ void shuffle_operands_beyond_the_warp(const unsigned* in, unsigned* out) {
    at(out, 0) = __shfl_up_sync(kFullMask, at(in), at(in, 1));
    at(out, 1) = __shfl_down_sync(kFullMask, at(in), at(in, 1));
    at(out, 2) = __shfl_xor_sync(kFullMask, at(in), at(in, 1));
    at(out, 3) = __shfl_sync(kFullMask, at(in), int(own_lane()) - 1);
    at(out, 4) = __shfl_up_sync(kFullMask, at(in), 32);
    at(out, 5) = __shfl_down_sync(kFullMask, at(in), 33);
    at(out, 6) = __shfl_xor_sync(kFullMask, at(in), 32);
}

template <class T, class Stored>
__device__ void shuffle_every_way(T value, Stored* out, unsigned first_row = 0) {
    const T results[] = {__shfl_sync(kFullMask, value, 29), __shfl_up_sync(kFullMask, value, 3),
                         __shfl_down_sync(kFullMask, value, 5, 16), __shfl_xor_sync(kFullMask, value, 17)};
    for (int row = 0; row < 4; ++row) memcpy(&at(out, first_row + row), &results[row], sizeof(T));
}

// launch: rows=16
__global__ void shuffle_64_bit_integers(const long long* in, long long* out) {
    shuffle_every_way<long long>(at(in), out, 0);
    shuffle_every_way<unsigned long long>(at(in, 1), out, 4);
    shuffle_every_way<long>(at(in, 2), out, 8);
    shuffle_every_way<unsigned long>(at(in, 3), out, 12);
}

// launch: rows=4
__global__ void shuffle_floats(const float* in, const double* wide, float* out, double* wide_out) {
    shuffle_every_way(at(in), out);
    shuffle_every_way(at(wide), wide_out);
}

// launch: rows=8
__global__ void shuffle_halves(const __half* in, unsigned* out) {
    shuffle_every_way(at(in), out, 0);
    shuffle_every_way(__halves2half2(at(in, 1), at(in, 2)), out, 4);
}

// launch: rows=8
__global__ void shuffle_bfloats(const float* in, unsigned* out) {
    shuffle_every_way(__float2bfloat16(at(in)), out, 0);
    shuffle_every_way(__floats2bfloat162_rn(at(in, 1), at(in, 2)), out, 4);
}

// launch: rows=4
__global__ void shuffle_promotes_small_types(const short* in, int* out) {
    at(out, 0) = __shfl_down_sync(kFullMask, at(in), 1);
    at(out, 1) = __shfl_up_sync(kFullMask, (signed char)at(in), 2);
    at(out, 2) = __shfl_xor_sync(kFullMask, at(in) > 0, 31);
    at(out, 3) = sizeof(__shfl_sync(kFullMask, at(in), 0));
}

// launch: rows=2
__global__ void shuffle_in_a_partial_mask(const unsigned* in, unsigned* out) {
    const unsigned mask = ragged_mask(in);
    if (!is_member(mask)) return;
    at(out, 0) = __shfl_sync(mask, at(in, 1), __ffs(mask) - 1);
    at(out, 1) = __shfl_sync(mask, at(in, 1), 31 - __clz(mask));
}

__global__ void shuffle_in_both_branches(const int* in, int* out) {
    if (own_lane() < 16) {
        at(out) = __shfl_down_sync(0x0000ffff, at(in), 3, 16);
    } else {
        at(out) = __shfl_sync(0xffff0000, at(in), 20);
    }
}

// launch: block=192
__global__ void warps_loop_for_different_times(const unsigned* in, unsigned* out) {
    unsigned value = at(in);
    for (unsigned round = 0; round < 1 + threadIdx.x / 32 * 5 % 7; ++round) {
        value = value * 3 + __shfl_up_sync(kFullMask, value, round + 1) + __ballot_sync(kFullMask, value & 4);
    }
    at(out) = value;
}

__global__ void even_warps_leave_early(const unsigned* in, unsigned* out) {
    if (threadIdx.x / 32 % 2 == 0) return;
    at(out) = __shfl_sync(kFullMask, at(in), 0) ^ __ballot_sync(kFullMask, at(in) & 1);
}

// launch: rows=3 block=8,6,2
__global__ void warps_in_three_dimensions(const unsigned* in, unsigned* out) {
    at(out, 0) = __shfl_down_sync(kFullMask, at(in), 9);
    at(out, 1) = __ballot_sync(kFullMask, threadIdx.y % 2);
    at(out, 2) = __reduce_add_sync(kFullMask, threadIdx.z);
}

// launch: rows=4 block=107
__global__ void last_warp_is_short(const unsigned* in, unsigned* out) {
    const unsigned mask = threadIdx.x < 96 ? kFullMask : 0x7ff;
    at(out, 0) = __activemask();
    at(out, 1) = __ballot_sync(mask, at(in) & 1);
    at(out, 2) = __all_sync(mask, 1);
    at(out, 3) = __reduce_add_sync(mask, at(in));
}

// launch: rows=3
__global__ void lanes_that_left_do_not_vote(const unsigned* in, unsigned* out) {
    if (!is_member(ragged_mask(in))) return;
    at(out, 0) = __ballot_sync(kFullMask, 1);
    at(out, 1) = __all_sync(kFullMask, 1);
    at(out, 2) = __any_sync(kFullMask, 0);
}

// launch: rows=4
__global__ void votes_in_a_partial_mask(const unsigned* in, unsigned* out) {
    const unsigned mask = ragged_mask(in);
    if (!is_member(mask)) return;
    at(out, 0) = __ballot_sync(mask, at(in, 1) & 1);
    at(out, 1) = __any_sync(mask, at(in, 1) % 32 == 5);
    at(out, 2) = __all_sync(mask, at(in, 1) % 32 != 6);
    at(out, 3) = __uni_sync(mask, threadIdx.x < 80);
}

// launch: rows=3
__global__ void votes_by_quarter(const unsigned* in, unsigned* out) {
    const unsigned mask = 0xffu << (own_lane() & 24);
    at(out, 0) = __ballot_sync(mask, at(in) & 1) & mask;
    at(out, 1) = __any_sync(mask, at(in) % 8 == 3);
    at(out, 2) = __all_sync(mask, at(in) % 8 != 2);
}

// launch: rows=3
__global__ void active_mask_in_nested_branches(const unsigned* in, unsigned* out) {
    at(out, 0) = __activemask();
    if (at(in) & 1) {
        at(out, 1) = __activemask();
        if (at(in) & 2) at(out, 2) = __activemask();
    }
}

__global__ void loop_until_no_lane_has_work(const unsigned char* in, unsigned* out) {
    unsigned work = at(in), rounds = 0;
    while (__any_sync(kFullMask, work > threadIdx.x)) {
        work = work * 7 / 8;
        ++rounds;
    }
    at(out) = rounds;
}

__global__ void mask_shrinks_in_a_loop(const unsigned char* in, unsigned* out) {
    unsigned work = at(in) % 8, digest = 0;
    for (unsigned mask = __ballot_sync(kFullMask, work > 0); work > 0;
         mask = __ballot_sync(mask, --work > 0)) {
        digest = digest * 31 + mask + __shfl_sync(mask, work, __ffs(mask) - 1);
    }
    at(out) = digest;
}

// launch: rows=5
__global__ void match_any_of_each_type(const unsigned* in, unsigned* out) {
    const unsigned label = at(in) % 5;
    at(out, 0) = __match_any_sync(kFullMask, label);
    at(out, 1) = __match_any_sync(kFullMask, at(in));
    at(out, 2) = __match_any_sync(kFullMask, (unsigned long long)label << 32 | at(in, 1) % 2);
    at(out, 3) =
        __match_any_sync(kFullMask, __uint_as_float(label < 2 ? label << 31 : 0x7fc00000 + label % 2));
    at(out, 4) = __match_any_sync(kFullMask, 1.0 / (label + 1));
}

// launch: rows=4
__global__ void match_all_by_warp(unsigned* out) {
    int same;
    at(out, 0) = __match_all_sync(kFullMask, threadIdx.x / 48, &same);
    at(out, 1) = same;
    at(out, 2) = __match_all_sync(kFullMask, (long long)(threadIdx.x == 5) << 40, &same);
    at(out, 3) = same;
}

// launch: rows=3
__global__ void match_in_a_partial_mask(const unsigned* in, unsigned* out) {
    const unsigned mask = ragged_mask(in);
    if (!is_member(mask)) return;
    int same;
    at(out, 0) = __match_any_sync(mask, at(in, 1) % 3);
    at(out, 1) = __match_all_sync(mask, threadIdx.x / 48, &same);
    at(out, 2) = same;
}

__global__ void histogram_with_one_atomic_a_value(const unsigned* in, unsigned* out) {
    const unsigned bin = at(in) % 11, peers = __match_any_sync(kFullMask, bin);
    if (own_lane() == __ffs(peers) - 1) atomicAdd(&out[threadIdx.x / 32 * 32 + bin], __popc(peers));
}

__device__ void reduce_every_way(unsigned mask, unsigned value, unsigned* out) {
    at(out, 0) = __reduce_add_sync(mask, value);
    at(out, 1) = __reduce_min_sync(mask, value | 2);
    at(out, 2) = __reduce_max_sync(mask, value & ~2u);
    at(out, 3) = __reduce_add_sync(mask, int(value));
    at(out, 4) = __reduce_min_sync(mask, int(value * 77));
    at(out, 5) = __reduce_max_sync(mask, int(value * 77));
    at(out, 6) = __reduce_and_sync(mask, ~(1u << value % 32));
    at(out, 7) = __reduce_or_sync(mask, 1u << value % 32);
    at(out, 8) = __reduce_xor_sync(mask, value);
}

// launch: rows=9
__global__ void reduce_the_whole_warp(const unsigned* in, unsigned* out) {
    reduce_every_way(kFullMask, at(in), out);
}

// launch: rows=9
__global__ void reduce_a_partial_mask(const unsigned* in, unsigned* out) {
    const unsigned mask = threadIdx.x < 32 ? kFullMask : ragged_mask(in);
    if (is_member(mask)) reduce_every_way(mask, at(in, 1), out);
}

// launch: rows=9
__global__ void reduce_each_set_of_peers(const unsigned* in, unsigned* out) {
    reduce_every_way(__match_any_sync(kFullMask, at(in) % 4), at(in, 1), out);
}

__global__ void tree_sum_with_syncwarp(const unsigned* in, unsigned* out) {
    __shared__ unsigned sums[128];
    sums[threadIdx.x] = at(in);
    __syncwarp();
    for (unsigned span = 16; span > 0; span /= 2) {
        if (own_lane() < span) sums[threadIdx.x] += sums[threadIdx.x + span];
        __syncwarp();
    }
    at(out) = sums[threadIdx.x / 32 * 32];
}

// launch: shared=512
__global__ void exchange_with_a_partial_syncwarp(const unsigned* in, unsigned* out) {
    extern __shared__ unsigned slots[];
    if (own_lane() % 4 != 1) return;
    slots[threadIdx.x] = at(in);
    __syncwarp(0x22222222);
    at(out) = slots[threadIdx.x ^ 28];
}

// launch: rows=3
__global__ void warp_size_is_32(int* out) {
    at(out, 0) = warpSize;
    at(out, 1) = threadIdx.x / warpSize;
    at(out, 2) = ((int)threadIdx.x - 50) % warpSize;
}

__device__ __noinline__ unsigned out_of_line_sum(unsigned value) {
    for (int offset = 1; offset < warpSize; offset *= 2) value += __shfl_xor_sync(kFullMask, value, offset);
    return value;
}

__global__ void shuffle_in_a_function_call(const unsigned* in, unsigned* out) {
    at(out) = threadIdx.x / 32 == 1 ? out_of_line_sum(at(in)) : out_of_line_sum(at(in, 1)) * 3;
}

// nvcc no longer has the forms without _sync. In converged code they meant the same as a full mask.
#ifndef __HIPCC__
#define __shfl(...) __shfl_sync(kFullMask, __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(kFullMask, __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(kFullMask, __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(kFullMask, __VA_ARGS__)
#define __ballot(predicate) __ballot_sync(kFullMask, predicate)
#define __any(predicate) __any_sync(kFullMask, predicate)
#define __all(predicate) __all_sync(kFullMask, predicate)
#endif

// launch: rows=4
__global__ void shuffles_without_sync(const float* in, float* out) {
    at(out, 0) = __shfl(at(in), 7);
    at(out, 1) = __shfl_up(at(in), 2);
    at(out, 2) = __shfl_down(at(in), 4);
    at(out, 3) = __shfl_xor(at(in), 5, 8);
}

// launch: rows=3
__global__ void votes_without_sync(const float* in, unsigned* out) {
    at(out, 0) = __ballot(at(in) > 0);
    at(out, 1) = __any(threadIdx.x == 40);
    at(out, 2) = __all(threadIdx.x != 3);
}
