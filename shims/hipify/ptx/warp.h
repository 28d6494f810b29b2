/* PTX's shuffles, whose `bounds` operand packs a limit and the mask of a segment. */
#ifndef HIPIFY_PTX_WARP_H
#define HIPIFY_PTX_WARP_H

#include <hipify/warp.h>

namespace hipify { namespace ptx {

/* Each lane_* gives the lane to read, or -1 if that is out of range. */
#define HIPIFY_SOURCE_LANE(mode, formula, within)                                                \
    HIPIFY_WARP_FUNCTION int lane_##mode(unsigned operand, unsigned bounds) {                    \
        const int lane = hipify_lane_id() & 31, step = operand & 31, segment = bounds >> 8 & 31; \
        const int source = formula, limit = (lane & segment) | (bounds & 31 & ~segment);         \
        return source within limit ? source : -1;                                                \
    }
HIPIFY_SOURCE_LANE(up, lane - step, >=)
HIPIFY_SOURCE_LANE(down, lane + step, <=)
HIPIFY_SOURCE_LANE(bfly, lane ^ step, <=)
HIPIFY_SOURCE_LANE(idx, (lane & segment) | (step & ~segment), <=)
#undef HIPIFY_SOURCE_LANE

HIPIFY_WARP_FUNCTION unsigned shuffle(unsigned value, int source) {
    return hipify::warp::read_lane(value, source < 0 ? hipify_lane_id() & 31 : source, 32);
}

template <class T>
HIPIFY_WARP_FUNCTION unsigned match_all(unsigned members, T value) {
    int all_agree;
    return hipify_match_all_sync(members, value, &all_agree);
}

}}  // namespace hipify::ptx

#endif
