/* Reductions, scans and invoke_one. Operands are paired as on CUDA, so sums of floats round alike. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_COLLECTIVES_H
#define HIPIFY_COOPERATIVE_GROUPS_COLLECTIVES_H

#include <hipify/cooperative_groups/coalesced.h>
#include <hipify/cooperative_groups/tiles.h>

namespace cooperative_groups {

#define HIPIFY_OPERATOR(name, result)                                          \
    template <class T>                                                         \
    struct name {                                                              \
        HIPIFY_WARP_FUNCTION T operator()(T a, T b) const { return (result); } \
    };

HIPIFY_OPERATOR(plus, a + b)
HIPIFY_OPERATOR(less, b < a ? b : a)
HIPIFY_OPERATOR(greater, a < b ? b : a)
HIPIFY_OPERATOR(bit_and, a& b)
HIPIFY_OPERATOR(bit_or, a | b)
HIPIFY_OPERATOR(bit_xor, a ^ b)

#undef HIPIFY_OPERATOR

}  // namespace cooperative_groups

namespace hipify { namespace groups {

using cooperative_groups::coalesced_group;

template <unsigned Width, class Value, class Combine>
HIPIFY_WARP_FUNCTION Value butterfly(Value value, Combine& combine) {
#pragma unroll
    for (unsigned span = Width / 2; span > 0; span /= 2) {
        Value theirs = hipify::warp::read_partner(value, span, Width);
        value = combine(value, theirs);
    }
    return value;
}

template <class Group, class Value, class Combine>
HIPIFY_WARP_FUNCTION Value scan_in_warp(const Group& group, unsigned rank, unsigned size, Value value,
                                        Combine& combine) {
    for (unsigned span = 1; span < size; span *= 2) {
        Value earlier = group.shfl_up(value, span);
        if (span <= rank) value = combine(value, earlier);
    }
    return value;
}

/* The total up to a thread, and the total before it, which is Value() for the first. */
template <class Value>
struct Totals {
    Value inclusive, exclusive;
};

template <class Group, class Value, class Combine>
HIPIFY_WARP_FUNCTION Totals<Value> totals_in_warp(const Group& group, unsigned rank, unsigned size,
                                                  Value value, Combine& combine) {
    const Value inclusive = hipify::groups::scan_in_warp(group, rank, size, value, combine);
    const Value previous = group.shfl_up(inclusive, 1);
    return {inclusive, rank == 0 ? Value() : previous};
}

template <class Value, class Combine>
HIPIFY_WARP_FUNCTION Totals<Value> totals(const coalesced_group& group, Value value, Combine& combine) {
    return hipify::groups::totals_in_warp(group, group.thread_rank(), group.size(), value, combine);
}

template <unsigned Size, class Value, class Combine>
HIPIFY_WARP_FUNCTION Totals<Value> totals(const TileInWarp<Size>& tile, Value value, Combine& combine) {
    return hipify::groups::totals_in_warp(tile, hipify_lane_id() % Size, Size, value, combine);
}

template <unsigned Size, class Value, class Combine>
HIPIFY_WARP_FUNCTION Totals<Value> totals(const TileOfWarps<Size>& tile, Value value, Combine& combine) {
    constexpr unsigned warps = Size / HIPIFY_WARP_LANES;
    const unsigned lane = hipify_lane_id(), warp = hipify_warp_id() % warps;
    Totals<Value> own = hipify::groups::totals(TileInWarp<HIPIFY_WARP_LANES>(), value, combine);
    const Value of_a_warp = tile.hipify_from_warp(own.inclusive, HIPIFY_WARP_LANES - 1, lane % warps);
    const Totals<Value> of_warps = hipify::groups::totals(TileInWarp<warps>(), of_a_warp, combine);
    Value before = hipify::warp::read_lane(of_warps.exclusive, warp);
    if (warp == 0) return own;
    return {Value(combine(own.inclusive, before)),
            lane == 0 ? before : Value(combine(own.exclusive, before))};
}

template <class Value, class Combine>
HIPIFY_WARP_FUNCTION Value total(const coalesced_group& group, Value value, Combine& combine) {
    const unsigned size = group.size();
    if (size == HIPIFY_WARP_LANES) return hipify::groups::butterfly<HIPIFY_WARP_LANES>(value, combine);
    return group.shfl(hipify::groups::scan_in_warp(group, group.thread_rank(), size, value, combine),
                      size - 1);
}

template <unsigned Size, class Value, class Combine>
HIPIFY_WARP_FUNCTION Value total(const TileInWarp<Size>&, Value value, Combine& combine) {
    return hipify::groups::butterfly<Size>(value, combine);
}

template <unsigned Size, class Value, class Combine>
HIPIFY_WARP_FUNCTION Value total(const TileOfWarps<Size>& tile, Value value, Combine& combine) {
    constexpr unsigned warps = Size / HIPIFY_WARP_LANES;
    value = hipify::groups::butterfly<HIPIFY_WARP_LANES>(value, combine);
    return hipify::groups::butterfly<warps>(tile.hipify_from_warp(value, 0, hipify_lane_id() % warps),
                                            combine);
}

}}  // namespace hipify::groups

namespace cooperative_groups {

template <class Group, class Value, class Combine>
HIPIFY_WARP_FUNCTION Value reduce(const Group& group, Value value, Combine combine) {
    return hipify::groups::total(group, value, combine);
}

template <class Group, class Value, class Combine = plus<Value>>
HIPIFY_WARP_FUNCTION Value inclusive_scan(const Group& group, Value value, Combine combine = {}) {
    return hipify::groups::totals(group, value, combine).inclusive;
}

template <class Group, class Value, class Combine = plus<Value>>
HIPIFY_WARP_FUNCTION Value exclusive_scan(const Group& group, Value value, Combine combine = {}) {
    return hipify::groups::totals(group, value, combine).exclusive;
}

template <class Group, class Function, class... Arguments>
HIPIFY_WARP_FUNCTION void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
    if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
HIPIFY_WARP_FUNCTION auto invoke_one_broadcast(const Group& group, Function&& function,
                                               Arguments&&... arguments) ->
    typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type {
    typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type result = {};
    if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
    return group.shfl(result, 0);
}

}  // namespace cooperative_groups

#endif
