/* A group of any of a warp's lanes. Ranks, and the bits of its masks, count only the members. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_COALESCED_H
#define HIPIFY_COOPERATIVE_GROUPS_COALESCED_H

#include <hipify/cooperative_groups/groups.h>

namespace hipify { namespace groups {

/* There must be a member of that rank. */
HIPIFY_WARP_FUNCTION unsigned lane_of_rank(mask_t lanes, unsigned rank) {
    /* Most shuffles read from the leader, which needs no search. */
    if (__builtin_constant_p(rank) && rank == 0) return hipify::warp::lowest_lane(lanes);
    unsigned lane = 0;
#pragma unroll
    for (unsigned step = HIPIFY_WARP_LANES / 2; step > 0; step /= 2) {
        if (hipify::warp::count_lanes(lanes & hipify::warp::lane_range(0, lane + step)) <= rank) lane += step;
    }
    return lane;
}

/* Turns a mask of lanes into a mask of ranks. */
HIPIFY_WARP_FUNCTION mask_t ranks_of(mask_t chosen, mask_t lanes) {
    if (lanes == hipify::warp::every_lane) return chosen;
    mask_t ranks = 0;
    for (mask_t bit = 1; lanes != 0; bit <<= 1, lanes &= lanes - 1) {
        if (chosen & lanes & -lanes) ranks |= bit;
    }
    return ranks;
}

}}  // namespace hipify::groups

namespace cooperative_groups {

class coalesced_group : public thread_group {
    using mask_t = hipify::groups::mask_t;

public:
    HIPIFY_WARP_FUNCTION coalesced_group(mask_t lanes, hipify::groups::Place place)
        : thread_group(hipify::groups::Span::lanes, lanes), place_(place) {}

    HIPIFY_WARP_FUNCTION unsigned thread_rank() const { return hipify::groups::rank_among(hipify_lanes()); }
    HIPIFY_WARP_FUNCTION unsigned num_threads() const { return hipify::warp::count_lanes(hipify_lanes()); }
    HIPIFY_WARP_FUNCTION unsigned size() const { return num_threads(); }
    HIPIFY_WARP_FUNCTION unsigned meta_group_rank() const { return place_.rank; }
    HIPIFY_WARP_FUNCTION unsigned meta_group_size() const { return place_.count; }
    HIPIFY_WARP_FUNCTION void sync() const { hipify_syncwarp(); }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl(HIPIFY_MAYBE_UNSET Value value, int rank) const {
        const unsigned lane = hipify::groups::lane_of_rank(hipify_lanes(), rank & hipify::warp::operand_bits);
        return hipify::warp::read_lane(value, lane);
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl_up(HIPIFY_MAYBE_UNSET Value value, unsigned delta) const {
        return shfl(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION Value shfl_down(HIPIFY_MAYBE_UNSET Value value, unsigned delta) const {
        return shfl(value, delta < size() - thread_rank() ? thread_rank() + delta : thread_rank());
    }

    HIPIFY_WARP_FUNCTION int any(int predicate) const { return voters(predicate) != 0; }
    HIPIFY_WARP_FUNCTION int all(int predicate) const { return voters(predicate) == hipify_lanes(); }

    HIPIFY_WARP_FUNCTION mask_t ballot(int predicate) const {
        return hipify::groups::ranks_of(voters(predicate), hipify_lanes());
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION mask_t match_any(Value value) const {
        return hipify::groups::ranks_of(hipify::warp::lanes_holding(value), hipify_lanes());
    }

    template <class Value>
    HIPIFY_WARP_FUNCTION mask_t match_all(Value value, int& all_same) const {
        all_same = hipify::warp::all_hold(hipify_lanes(), value);
        return all_same ? hipify::warp::lane_range(0, size()) : 0;
    }

private:
    HIPIFY_WARP_FUNCTION mask_t voters(int predicate) const {
        return hipify::warp::ballot(predicate) & hipify_lanes();
    }

    hipify::groups::Place place_;
};

HIPIFY_WARP_FUNCTION coalesced_group coalesced_threads() { return {hipify_activemask(), {0, 1}}; }

}  // namespace cooperative_groups

#endif
