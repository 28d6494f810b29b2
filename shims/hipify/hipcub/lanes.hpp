/* CUB's helpers for lanes, votes and shuffles. */
#ifndef HIPIFY_HIPCUB_LANES_HPP
#define HIPIFY_HIPCUB_LANES_HPP

#include <hipify/warp.h>

namespace hipcub {

HIPIFY_WARP_FUNCTION unsigned LaneId() { return hipify_lane_id(); }
HIPIFY_WARP_FUNCTION unsigned WarpId() { return hipify_warp_id(); }
HIPIFY_WARP_FUNCTION hipify::warp::mask_t LaneMaskLt() { return hipify_lanemask_lt(); }
HIPIFY_WARP_FUNCTION hipify::warp::mask_t LaneMaskLe() { return hipify_lanemask_le(); }
HIPIFY_WARP_FUNCTION hipify::warp::mask_t LaneMaskGt() { return hipify_lanemask_gt(); }
HIPIFY_WARP_FUNCTION hipify::warp::mask_t LaneMaskGe() { return hipify_lanemask_ge(); }

HIPIFY_WARP_FUNCTION int WARP_ANY(int predicate, hipify::warp::members_t members) {
    return hipify_any_sync(members, predicate);
}

HIPIFY_WARP_FUNCTION int WARP_ALL(int predicate, hipify::warp::members_t members) {
    return hipify_all_sync(members, predicate);
}

HIPIFY_WARP_FUNCTION typename std::make_signed<hipify::warp::mask_t>::type WARP_BALLOT(
    int predicate, hipify::warp::members_t members) {
    return hipify_ballot_sync(members, predicate);
}

HIPIFY_WARP_FUNCTION int CTA_SYNC_AND(int predicate) { return __syncthreads_and(predicate); }
HIPIFY_WARP_FUNCTION int CTA_SYNC_OR(int predicate) { return __syncthreads_or(predicate); }

HIPIFY_WARP_FUNCTION unsigned SHFL_IDX_SYNC(HIPIFY_MAYBE_UNSET unsigned word, int lane,
                                            hipify::warp::mask_t) {
    return hipify::warp::read_lane(word, lane);
}

}  // namespace hipcub

namespace hipify { namespace collectives {

/* Logical warps share a warp only if their size is a power of two. Otherwise there is one, at its start. */
template <int Threads>
struct LogicalWarp {
    static_assert(Threads > 0 && Threads <= HIPIFY_WARP_LANES, "a logical warp must fit in a warp");
    static constexpr int stride = (Threads & (Threads - 1)) == 0 ? Threads : HIPIFY_WARP_LANES;

    static HIPIFY_WARP_FUNCTION int rank() { return hipify_lane_id() % stride; }

    static HIPIFY_WARP_FUNCTION hipify::warp::mask_t ballot(bool predicate) {
        const hipify::warp::mask_t from_first =
            hipify::warp::ballot(predicate) >> (hipify_lane_id() - rank());
        return from_first & hipify::warp::lane_range(0, Threads);
    }
};

}}  // namespace hipify::collectives

namespace hipcub {

template <int Threads, int = 0>
__host__ __device__ inline hipify::warp::mask_t WarpMask(unsigned logical_warp) {
    constexpr int stride = hipify::collectives::LogicalWarp<Threads>::stride;
    return hipify::warp::lane_range(stride == HIPIFY_WARP_LANES ? 0 : logical_warp * stride, Threads);
}

template <int Threads, class T>
HIPIFY_WARP_FUNCTION T ShuffleIndex(HIPIFY_MAYBE_UNSET T input, int rank, hipify::warp::mask_t) {
    return hipify::warp::read_lane(input, rank, hipify::collectives::LogicalWarp<Threads>::stride);
}

/* hipCUB's two ignore the bound on the source lane. */
template <int Threads, class T>
HIPIFY_WARP_FUNCTION T ShuffleUp(HIPIFY_MAYBE_UNSET T input, int offset, int first_thread,
                                 hipify::warp::mask_t) {
    const int rank = hipify::collectives::LogicalWarp<Threads>::rank();
    return hipify::warp::read_lane(input, rank - offset >= first_thread ? rank - offset : rank,
                                   hipify::collectives::LogicalWarp<Threads>::stride);
}

template <int Threads, class T>
HIPIFY_WARP_FUNCTION T ShuffleDown(HIPIFY_MAYBE_UNSET T input, int offset, int last_thread,
                                   hipify::warp::mask_t) {
    constexpr int stride = hipify::collectives::LogicalWarp<Threads>::stride;
    const int rank = hipify::collectives::LogicalWarp<Threads>::rank();
    const int last = last_thread & (stride - 1);
    return hipify::warp::read_lane(input, rank + offset <= last ? rank + offset : rank, stride);
}

/* The lanes whose labels have the same low bits as the caller's. */
template <int LabelBits, int Threads = HIPIFY_WARP_LANES>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t MatchAny(unsigned label) {
    hipify::warp::mask_t peers = hipify::warp::lane_range(0, Threads);
#pragma unroll
    for (int bit = 0; bit < LabelBits; ++bit) {
        const bool set = label >> bit & 1;
        const hipify::warp::mask_t lanes = hipify::warp::ballot(set);
        peers &= set ? lanes : ~lanes;
    }
    return peers;
}

}  // namespace hipcub

#endif
