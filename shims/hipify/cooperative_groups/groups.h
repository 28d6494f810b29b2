/* The group that can stand for any other, and the thread block. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_GROUPS_H
#define HIPIFY_COOPERATIVE_GROUPS_GROUPS_H

#include <hipify/warp.h>

#include <type_traits>
#include <utility>

namespace cooperative_groups {
namespace hipify_detail {

using hipify_warp::mask_t;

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
    return block_rank() * block_size() + hipify_warp::thread_rank();
}

HIPIFY_WARP_FUNCTION unsigned rank_among(mask_t lanes) {
    return hipify_warp::count_lanes(lanes & hipify_lanemask_lt());
}

/* As on CUDA, a launch that was not cooperative traps. */
HIPIFY_WARP_FUNCTION void sync_grid() {
    if (!__ockl_grid_is_valid()) __builtin_trap();
    __ockl_grid_sync();
}

}  // namespace hipify_detail

class thread_group {
public:
    HIPIFY_WARP_FUNCTION unsigned long long num_threads() const {
        if (span_ == hipify_detail::Span::lanes) return hipify_warp::count_lanes(lanes_);
        return span_ == hipify_detail::Span::block ? hipify_detail::block_size() : hipify_detail::grid_size();
    }

    HIPIFY_WARP_FUNCTION unsigned long long size() const { return num_threads(); }

    HIPIFY_WARP_FUNCTION unsigned long long thread_rank() const {
        if (span_ == hipify_detail::Span::lanes) return hipify_detail::rank_among(lanes_);
        return span_ == hipify_detail::Span::block ? hipify_warp::thread_rank()
                                                   : hipify_detail::rank_in_grid();
    }

    HIPIFY_WARP_FUNCTION void sync() const {
        if (span_ == hipify_detail::Span::lanes) return hipify_syncwarp();
        if (span_ == hipify_detail::Span::block) return __syncthreads();
        hipify_detail::sync_grid();
    }

    /* The members that are in the caller's warp. */
    HIPIFY_WARP_FUNCTION hipify_detail::mask_t hipify_lanes() const {
        if (span_ == hipify_detail::Span::lanes) return lanes_;
        const unsigned rest = hipify_detail::block_size() - hipify_warp_id() * HIPIFY_WARP_LANES;
        return rest < HIPIFY_WARP_LANES ? hipify_warp::lane_range(0, rest) : hipify_warp::every_lane;
    }

protected:
    HIPIFY_WARP_FUNCTION explicit thread_group(hipify_detail::Span span, hipify_detail::mask_t lanes = 0)
        : span_(span), lanes_(lanes) {}

private:
    hipify_detail::Span span_;
    hipify_detail::mask_t lanes_;
};

class thread_block : public thread_group {
public:
    struct arrival_token {};

    HIPIFY_WARP_FUNCTION thread_block() : thread_group(hipify_detail::Span::block) {}

    static HIPIFY_WARP_FUNCTION void sync() { __syncthreads(); }
    static HIPIFY_WARP_FUNCTION arrival_token barrier_arrive() { return {}; }
    static HIPIFY_WARP_FUNCTION void barrier_wait(arrival_token&&) { sync(); }

    static HIPIFY_WARP_FUNCTION unsigned thread_rank() { return hipify_warp::thread_rank(); }
    static HIPIFY_WARP_FUNCTION unsigned num_threads() { return hipify_detail::block_size(); }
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
