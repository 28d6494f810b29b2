/* Reductions over any set of a warp's lanes. */
#ifndef HIPIFY_WARP_REDUCE_H
#define HIPIFY_WARP_REDUCE_H

#include <hipify/warp/shuffle.h>

namespace hipify { namespace warp {

/* A butterfly with holes. Before the step of a given span, every member holds the total of its aligned run
 * of that many lanes, so any member of the neighbouring run can speak for it. Members must all be active,
 * and operands are combined in lane order. */
template <class Value, class Combine>
HIPIFY_WARP_FUNCTION Value reduce(mask_t members, Value value, Combine combine) {
    const unsigned lane = hipify_lane_id();
#pragma unroll
    for (unsigned span = 1; span < HIPIFY_WARP_LANES; span *= 2) {
        const mask_t neighbours = members & lane_range((lane ^ span) & ~(span - 1), span);
        const Value theirs = hipify::warp::read_lane(value, neighbours ? lowest_lane(neighbours) : lane);
        if (neighbours) value = lane & span ? combine(theirs, value) : combine(value, theirs);
    }
    return value;
}

template <class Integer, class Combine>
HIPIFY_WARP_FUNCTION Integer reduce_integers(mask_t members, Integer value, Combine combine) {
    members &= ballot(true);
    if (members != every_lane) return hipify::warp::reduce(members, value, combine);
#pragma unroll
    for (int span = 1; span < HIPIFY_WARP_LANES; span *= 2) value = combine(value, read_partner(value, span));
    return value;
}

}}  // namespace hipify::warp

#define HIPIFY_REDUCTION(name, Type, result)                                                              \
    template <class = void>                                                                               \
    HIPIFY_WARP_FUNCTION Type hipify_reduce_##name##_sync(hipify_warp::members_t members, Type value) {   \
        return hipify_warp::reduce_integers(members, value, [](Type a, Type b) { return Type(result); }); \
    }

HIPIFY_REDUCTION(add, int, unsigned(a) + unsigned(b))
HIPIFY_REDUCTION(add, unsigned, a + b)
HIPIFY_REDUCTION(min, int, a < b ? a : b)
HIPIFY_REDUCTION(min, unsigned, a < b ? a : b)
HIPIFY_REDUCTION(max, int, a > b ? a : b)
HIPIFY_REDUCTION(max, unsigned, a > b ? a : b)
HIPIFY_REDUCTION(and, unsigned, a& b)
HIPIFY_REDUCTION(or, unsigned, a | b)
HIPIFY_REDUCTION(xor, unsigned, a ^ b)

#undef HIPIFY_REDUCTION

#endif
