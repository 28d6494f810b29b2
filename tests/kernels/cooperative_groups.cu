// Cooperative groups: tiles, coalesced groups, partitions, collectives, copies and the grid.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <cuda/atomic>

#include "kernel.cuh"

namespace cg = cooperative_groups;

template <class Group>
__device__ unsigned describe(const Group& group) {
    return group.thread_rank() | group.size() << 8 | group.meta_group_rank() << 16 |
           group.meta_group_size() << 24;
}

// Writes 10 rows.
template <class Group>
__device__ void exchange_and_vote(const Group& group, unsigned value, unsigned* out, unsigned row) {
    int same;
    at(out, row++) = describe(group);
    at(out, row++) = group.shfl(value, group.size() - 1);
    at(out, row++) = group.shfl_up(value, 1);
    at(out, row++) = group.shfl_down(value, 3);
    at(out, row++) = group.ballot(value & 1);
    at(out, row++) = group.any(value % 16 == 3);
    at(out, row++) = group.all(value % 16 != 4);
    at(out, row++) = group.match_any(value % 3);
    at(out, row++) = group.match_all(threadIdx.x / 44, same);
    at(out, row++) = same;
}

// Writes 3 rows. Floats show whether the operands were paired as on CUDA.
template <class Group>
__device__ void sum_and_scan(const Group& group, float value, float* out, unsigned row) {
    at(out, row++) = cg::reduce(group, value, cg::plus<float>());
    at(out, row++) = cg::inclusive_scan(group, value);
    at(out, row++) = cg::exclusive_scan(group, value);
}

// launch: rows=6 grid=2,1,2 block=8,4,3
__global__ void block_and_grid_queries(unsigned* out) {
    const cg::thread_block block = cg::this_thread_block();
    const cg::grid_group grid = cg::this_grid();
    const auto pack = [](dim3 extent) { return extent.x | extent.y << 10 | extent.z << 20; };
    at(out, 0) = block.thread_rank() | block.num_threads() << 16;
    at(out, 1) = pack(block.group_index()) + 3 * pack(block.thread_index()) + 5 * pack(block.group_dim());
    at(out, 2) = cg::thread_rank(grid) | cg::group_size(grid) << 16;
    at(out, 3) = grid.block_rank() | grid.num_blocks() << 16;
    at(out, 4) = pack(grid.thread_index()) + 3 * pack(grid.dim_threads()) + 5 * pack(grid.dim_blocks());
    at(out, 5) = grid.is_valid();
}

// launch: rows=11
__global__ void tile_of_32(const unsigned* in, unsigned* out) {
    const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
    exchange_and_vote(warp, at(in), out, 0);
    at(out, 10) = warp.shfl_xor(at(in), 19);
}

// launch: rows=31
__global__ void tiles_within_tiles(const unsigned* in, unsigned* out) {
    const auto half = cg::tiled_partition<16>(cg::this_thread_block());
    const auto quad = cg::tiled_partition<4>(half);
    exchange_and_vote(half, at(in), out, 0);
    exchange_and_vote(quad, at(in), out, 10);
    exchange_and_vote(cg::this_thread(), at(in), out, 20);
    at(out, 30) = quad.shfl_xor(at(in), 2);
}

struct Best {
    float value;
    int index;
    short tag;
};

// launch: rows=3
__global__ void tile_moves_structs(const float* in, float* out) {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    const Best own{at(in), int(threadIdx.x), short(threadIdx.x * 3)};
    const Best best =
        cg::reduce(warp, own, [](const Best& a, const Best& b) { return a.value < b.value ? b : a; });
    at(out, 0) = best.value;
    at(out, 1) = best.index;
    at(out, 2) = warp.shfl_down(own, 2).tag;
}

// launch: rows=8
__global__ void tile_reduces_with_each_operator(const int* in, int* out) {
    const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
    at(out, 0) = cg::reduce(tile, at(in) >> 4, cg::plus<int>());
    at(out, 1) = cg::reduce(tile, at(in), cg::less<int>());
    at(out, 2) = cg::reduce(tile, at(in), cg::greater<int>());
    at(out, 3) = cg::reduce(tile, at(in) | at(in, 1), cg::bit_and<int>());
    at(out, 4) = cg::reduce(tile, at(in) & at(in, 1), cg::bit_or<int>());
    at(out, 5) = cg::reduce(tile, at(in), cg::bit_xor<int>());
    at(out, 6) = cg::inclusive_scan(tile, at(in), cg::greater<int>());
    at(out, 7) = cg::exclusive_scan(tile, at(in), cg::less<int>());
}

// launch: rows=6
__global__ void tile_sums_floats(const float* in, float* out) {
    sum_and_scan(cg::tiled_partition<32>(cg::this_thread_block()), at(in), out, 0);
    sum_and_scan(cg::tiled_partition<4>(cg::this_thread_block()), at(in), out, 3);
}

// launch: rows=10
__global__ void coalesced_in_a_branch(const unsigned* in, unsigned* out) {
    if (at(in) % 3 == 0 || threadIdx.x >= 96) exchange_and_vote(cg::coalesced_threads(), at(in, 1), out, 0);
}

// launch: rows=3
__global__ void coalesced_sums_floats(const float* in, float* out) {
    if (at(in) > -1 || threadIdx.x < 32) sum_and_scan(cg::coalesced_threads(), at(in, 1), out, 0);
}

__global__ void aggregated_atomic_increment(const unsigned* in, unsigned* out) {
    __shared__ unsigned counters[4];
    if (own_lane() == 0) counters[threadIdx.x / 32] = 100 * threadIdx.x;
    __syncthreads();
    if (at(in) & 1) {
        const cg::coalesced_group active = cg::coalesced_threads();
        unsigned first;
        if (active.thread_rank() == 0) first = atomicAdd(&counters[threadIdx.x / 32], active.size());
        at(out) = active.shfl(first, 0) + active.thread_rank();
    }
}

// launch: rows=10
__global__ void split_in_two(const unsigned* in, unsigned* out) {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    exchange_and_vote(cg::binary_partition(warp, (at(in) & 1) || threadIdx.x < 32), at(in, 1), out, 0);
}

// launch: rows=10
__global__ void split_by_label(const unsigned* in, const float* values, unsigned* out, float* sums) {
    const auto peers = cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), at(in) % 5);
    exchange_and_vote(peers, at(in, 1), out, 0);
    sum_and_scan(peers, at(values), sums, 0);
}

// launch: rows=10
__global__ void split_a_coalesced_group(const unsigned* in, unsigned* out) {
    if (at(in) % 4 != 0)
        exchange_and_vote(cg::tiled_partition(cg::coalesced_threads(), 4), at(in, 1), out, 0);
}

__device__ unsigned sum_through_memory(cg::thread_group group, unsigned* slots, unsigned value) {
    const unsigned rank = group.thread_rank();
    for (unsigned span = group.size() / 2; span > 0; span /= 2) {
        slots[rank] = value;
        group.sync();
        if (rank < span) value += slots[rank + span];
        cg::sync(group);
    }
    return value;
}

// launch: rows=3
__global__ void any_group_as_a_thread_group(const unsigned* in, unsigned* out) {
    __shared__ unsigned slots[128];
    const cg::thread_block block = cg::this_thread_block();
    at(out, 0) = sum_through_memory(block, slots, at(in));
    const cg::thread_group warp = cg::tiled_partition(block, 32);
    at(out, 1) = sum_through_memory(cg::tiled_partition(warp, 8), slots + threadIdx.x / 8 * 8, at(in));
    block.sync();
    at(out, 2) = sum_through_memory(cg::tiled_partition<16>(block), slots + threadIdx.x / 16 * 16, at(in));
}

// launch: rows=8 block=256
__global__ void tiles_of_several_warps(const unsigned* in, unsigned* out) {
    __shared__ cg::block_tile_memory<256> memory;
    const auto tile = cg::tiled_partition<128>(cg::this_thread_block(memory));
    const auto pair = cg::tiled_partition<64>(tile);
    at(out, 0) = describe(tile);
    at(out, 1) = describe(pair);
    at(out, 2) = tile.shfl(at(in), 77);
    at(out, 3) = pair.any(threadIdx.x == 100) + 2 * tile.all(threadIdx.x != 200);
    at(out, 4) = cg::reduce(tile, at(in), cg::plus<unsigned>());
    at(out, 5) = cg::inclusive_scan(tile, at(in));
    at(out, 6) = cg::exclusive_scan(pair, at(in));
    at(out, 7) = describe(cg::tiled_partition<32>(pair));
}

// launch: rows=3 block=256
__global__ void several_warps_sum_floats(const float* in, float* out) {
    sum_and_scan(cg::tiled_partition<128>(cg::this_thread_block()), at(in), out, 0);
}

// launch: block=256
__global__ void large_tiles_sync_apart(const unsigned* in, unsigned* out) {
    __shared__ unsigned slots[256];
    const auto tile = cg::tiled_partition<128>(cg::this_thread_block());
    unsigned value = at(in);
    for (unsigned round = 0; round < 2 + 3 * tile.meta_group_rank(); ++round) {
        slots[threadIdx.x] = value;
        tile.sync();
        value = value * 5 + slots[threadIdx.x ^ 127];
        tile.sync();
    }
    at(out) = value;
}

// launch: rows=2
__global__ void one_thread_is_invoked(const unsigned* in, unsigned* out) {
    const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
    const unsigned first = threadIdx.x / 16 * 16;
    cg::invoke_one(tile, [&](unsigned amount) { atomicAdd(&out[first], amount); }, 7u);
    at(out, 1) = cg::invoke_one_broadcast(tile, [&] { return in[first]; });
}

// launch: rows=5
__global__ void totals_go_to_atomics(const unsigned* in, unsigned* out) {
    using Atomic = cuda::atomic_ref<unsigned, cuda::thread_scope_block>;
    const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
    cg::reduce_update_async(tile, Atomic(out[0]), at(in), cg::plus<unsigned>());
    cg::reduce_update_async(tile, Atomic(out[1]), at(in) * 77, cg::greater<unsigned>());
    cg::reduce_store_async(tile, &out[8 + tile.meta_group_rank()], at(in), cg::bit_xor<unsigned>());
    const Atomic running(out[128 + tile.meta_group_rank()]);
    at(out, 2) = cg::exclusive_scan_update(tile, running, at(in) % 9);
    at(out, 3) = cg::inclusive_scan_update(tile, running, at(in, 1) % 9);
    at(out, 4) = cg::exclusive_scan_update(tile, running, at(in, 2) % 9);
}

// launch: rows=3
__global__ void copy_to_shared_memory(const unsigned char* bytes, const int* words, int* out) {
    __shared__ __align__(16) unsigned char staged_bytes[144];
    __shared__ __align__(16) int staged[256];
    const cg::thread_block block = cg::this_thread_block();
    cg::memcpy_async(block, staged_bytes, bytes, 131);
    cg::memcpy_async(block, staged, words, sizeof(int) * 128);
    cg::wait(block);
    at(out, 0) = staged_bytes[128 - threadIdx.x];
    at(out, 1) = staged[127 - threadIdx.x];

    const auto warp = cg::tiled_partition<32>(block);
    int* const own = staged + 128 + warp.meta_group_rank() * 32;
    cg::memcpy_async(warp, own, 32, words + 200 + 4 * warp.meta_group_rank(), 50);
    cg::wait_prior<0>(warp);
    at(out, 2) = own[31 - warp.thread_rank()];
}

// launch: rows=3 grid=3 block=96 cooperative=1
__global__ void whole_grid_syncs(const unsigned* in, unsigned* out) {
    const cg::grid_group grid = cg::this_grid();
    at(out, 0) = at(in) + grid.is_valid();
    grid.sync();
    at(out, 1) = out[grid.size() - 1 - grid.thread_rank()] * 3;
    auto token = grid.barrier_arrive();
    grid.barrier_wait(static_cast<decltype(token)&&>(token));
    at(out, 2) = out[grid.size() + (grid.thread_rank() + 100) % grid.size()];
}
