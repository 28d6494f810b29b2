/* The ways to split a group. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_PARTITIONS_H
#define HIPIFY_COOPERATIVE_GROUPS_PARTITIONS_H

#include <hipify/cooperative_groups/coalesced.h>
#include <hipify/cooperative_groups/tiles.h>

namespace hipify { namespace groups {

using cooperative_groups::coalesced_group;

HIPIFY_WARP_FUNCTION coalesced_group run_of_ranks(const thread_group& parent, unsigned size) {
    if (size == 0 || size > HIPIFY_WARP_LANES || (size & (size - 1)) != 0) __builtin_trap();
    const mask_t lanes = parent.hipify_lanes();
    const unsigned first = rank_among(lanes) & ~(size - 1), count = hipify::warp::count_lanes(lanes);
    const unsigned last = (first + size < count ? first + size : count) - 1;
    const unsigned low = lane_of_rank(lanes, first), high = lane_of_rank(lanes, last);
    const Place place{unsigned(parent.thread_rank()) / size, (unsigned(parent.size()) + size - 1) / size};
    return {lanes & hipify::warp::lane_range(low, high - low + 1), place};
}

}}  // namespace hipify::groups

namespace cooperative_groups {

template <unsigned Size, class Parent>
HIPIFY_WARP_FUNCTION thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
    thread_block_tile<Size, Parent>::hipify_prepare(parent);
    return {};
}

HIPIFY_WARP_FUNCTION thread_group tiled_partition(const thread_group& parent, unsigned size) {
    return hipify::groups::run_of_ranks(parent, size);
}

/* A group that needs no splitting keeps its place. */
HIPIFY_WARP_FUNCTION coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
    return parent.size() <= size ? parent : hipify::groups::run_of_ranks(parent, size);
}

template <class Group>
HIPIFY_WARP_FUNCTION coalesced_group binary_partition(const Group& parent, bool side) {
    const hipify::groups::mask_t lanes = parent.hipify_lanes(), chosen = hipify::warp::ballot(side) & lanes;
    if (chosen == 0 || chosen == lanes) return {lanes, {0, 1}};
    return {side ? chosen : lanes & ~chosen, {side, 2}};
}

/* The new groups are ranked by their first members. */
template <class Label, class Group>
HIPIFY_WARP_FUNCTION coalesced_group labeled_partition(const Group& parent, Label label) {
    if (std::is_same<Label, bool>::value) return cooperative_groups::binary_partition(parent, bool(label));
    const hipify::groups::mask_t lanes = parent.hipify_lanes(),
                                 peers = hipify::warp::lanes_holding(label) & lanes;
    const hipify::groups::mask_t leader = peers & -peers;
    const hipify::groups::mask_t leaders = hipify::warp::ballot(leader == hipify_lanemask_eq()) & lanes;
    return {peers, {hipify::warp::count_lanes(leaders & (leader - 1)), hipify::warp::count_lanes(leaders)}};
}

/* Where CUDA 11 kept the tiles of several warps. */
namespace experimental {
using cooperative_groups::block_tile_memory;
using cooperative_groups::this_thread_block;
using cooperative_groups::tiled_partition;
}  // namespace experimental

}  // namespace cooperative_groups

#endif
