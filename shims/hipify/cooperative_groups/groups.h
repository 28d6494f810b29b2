/* The group that can stand for any other, and the thread block. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_GROUPS_H
#define HIPIFY_COOPERATIVE_GROUPS_GROUPS_H

#include <hipify/warp.h>

#include <type_traits>
#include <utility>

namespace hipify { namespace groups {

using hipify::warp::mask_t;

enum class Span { lanes, block, grid };

/* A group's place among those that its parent was split into. */
struct Place {
    unsigned rank, count;
};

HIPIFY_WARP_FUNCTION unsigned long long volume(dim3 extent) { return 1ull * extent.x * extent.y * extent.z; }

HIPIFY_WARP_FUNCTION unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }

HIPIFY_WARP_FUNCTION unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

HIPIFY_WARP_FUNCTION unsigned long long grid_size() { return volume(gridDim) * block_size(); }

HIPIFY_WARP_FUNCTION unsigned long long rank_in_grid() {
    return block_rank() * block_size() + hipify::warp::thread_rank();
}

HIPIFY_WARP_FUNCTION unsigned rank_among(mask_t lanes) {
    return hipify::warp::count_lanes(lanes & hipify_lanemask_lt());
}

/* As on CUDA, a launch that was not cooperative traps. */
HIPIFY_WARP_FUNCTION void sync_grid() {
    if (!__ockl_grid_is_valid()) __builtin_trap();
    __ockl_grid_sync();
}

}}  // namespace hipify::groups

namespace cooperative_groups {

class thread_group {
public:
    HIPIFY_WARP_FUNCTION unsigned long long num_threads() const {
        if (span_ == hipify::groups::Span::lanes) return hipify::warp::count_lanes(lanes_);
        return span_ == hipify::groups::Span::block ? hipify::groups::block_size()
                                                    : hipify::groups::grid_size();
    }

    HIPIFY_WARP_FUNCTION unsigned long long size() const { return num_threads(); }

    HIPIFY_WARP_FUNCTION unsigned long long thread_rank() const {
        if (span_ == hipify::groups::Span::lanes) return hipify::groups::rank_among(lanes_);
        return span_ == hipify::groups::Span::block ? hipify::warp::thread_rank()
                                                    : hipify::groups::rank_in_grid();
    }

    HIPIFY_WARP_FUNCTION void sync() const {
        if (span_ == hipify::groups::Span::lanes) return hipify_syncwarp();
        if (span_ == hipify::groups::Span::block) return __syncthreads();
        hipify::groups::sync_grid();
    }

    /* The members that are in the caller's warp. */
    HIPIFY_WARP_FUNCTION hipify::groups::mask_t hipify_lanes() const {
        if (span_ == hipify::groups::Span::lanes) return lanes_;
        const unsigned rest = hipify::groups::block_size() - hipify_warp_id() * HIPIFY_WARP_LANES;
        return rest < HIPIFY_WARP_LANES ? hipify::warp::lane_range(0, rest) : hipify::warp::every_lane;
    }

protected:
    HIPIFY_WARP_FUNCTION explicit thread_group(hipify::groups::Span span, hipify::groups::mask_t lanes = 0)
        : span_(span), lanes_(lanes) {}

private:
    hipify::groups::Span span_;
    hipify::groups::mask_t lanes_;
};

class thread_block : public thread_group {
public:
    struct arrival_token {};

    HIPIFY_WARP_FUNCTION thread_block() : thread_group(hipify::groups::Span::block) {}

    static HIPIFY_WARP_FUNCTION void sync() { __syncthreads(); }
    static HIPIFY_WARP_FUNCTION arrival_token barrier_arrive() { return {}; }
    static HIPIFY_WARP_FUNCTION void barrier_wait(arrival_token&&) { sync(); }

    static HIPIFY_WARP_FUNCTION unsigned thread_rank() { return hipify::warp::thread_rank(); }
    static HIPIFY_WARP_FUNCTION unsigned num_threads() { return hipify::groups::block_size(); }
    static HIPIFY_WARP_FUNCTION unsigned size() { return num_threads(); }
    static HIPIFY_WARP_FUNCTION dim3 thread_index() { return threadIdx; }
    static HIPIFY_WARP_FUNCTION dim3 dim_threads() { return blockDim; }
    static HIPIFY_WARP_FUNCTION dim3 group_index() { return blockIdx; }
    static HIPIFY_WARP_FUNCTION dim3 group_dim() { return blockDim; }
};

/* Tiles of several warps bring their own shared memory, as they do from compute capability 8.0. */
template <unsigned... Limits>
struct block_tile_memory {};

HIPIFY_WARP_FUNCTION thread_block this_thread_block() { return {}; }

template <unsigned... Limits>
HIPIFY_WARP_FUNCTION thread_block this_thread_block(block_tile_memory<Limits...>&) {
    return {};
}

template <class Group>
HIPIFY_WARP_FUNCTION void sync(const Group& group) {
    group.sync();
}

template <class Group>
HIPIFY_WARP_FUNCTION auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
    return group.thread_rank();
}

template <class Group>
HIPIFY_WARP_FUNCTION auto group_size(const Group& group) -> decltype(group.num_threads()) {
    return group.num_threads();
}

}  // namespace cooperative_groups

#endif
