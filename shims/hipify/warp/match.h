/* Finds the lanes that hold the same value. Values are compared by their bits, so a NaN matches itself. */
#ifndef HIPIFY_WARP_MATCH_H
#define HIPIFY_WARP_MATCH_H

#include <hipify/warp/shuffle.h>

namespace hipify { namespace warp {

/* One round for each distinct value in the wave. Every lane runs every round: were lanes to leave the loop
 * one by one, the compiler could move the ballot behind it. */
template <class Value>
HIPIFY_WARP_FUNCTION mask_t lanes_holding(Value value) {
    int words[(sizeof(Value) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof(Value));
    unsigned long long peers = 0;
    for (unsigned long long unmatched = __ballot(true); unmatched != 0;) {
        const int leader = __builtin_ctzll(unmatched);
        bool same = true;
#pragma unroll
        for (int word : words) same &= word == int(__builtin_amdgcn_readlane(word, leader));
        const unsigned long long matched = __ballot(same);
        peers = same ? matched : peers;
        unmatched &= ~matched;
    }
    return own_part(peers);
}

template <class Value>
HIPIFY_WARP_FUNCTION bool all_hold(mask_t members, Value value) {
    const Value first = hipify::warp::read_lane(value, lowest_lane(members & ballot(true)));
    int own[(sizeof(Value) + 3) / 4] = {}, theirs[(sizeof(Value) + 3) / 4] = {};
    __builtin_memcpy(own, &value, sizeof(Value));
    __builtin_memcpy(theirs, &first, sizeof(Value));
    bool differs = false;
#pragma unroll
    for (unsigned word = 0; word < sizeof(own) / 4; ++word) differs |= own[word] != theirs[word];
    return (ballot(differs) & members) == 0;
}

}}  // namespace hipify::warp

#define HIPIFY_MATCHES(Type)                                                                       \
    template <class = void>                                                                        \
    HIPIFY_WARP_FUNCTION hipify_warp::mask_t hipify_match_any_sync(hipify_warp::members_t members, \
                                                                   Type value) {                   \
        return hipify_warp::lanes_holding(value) & members;                                        \
    }                                                                                              \
    template <class = void>                                                                        \
    HIPIFY_WARP_FUNCTION hipify_warp::mask_t hipify_match_all_sync(hipify_warp::members_t members, \
                                                                   Type value, int* all_same) {    \
        const hipify_warp::mask_t present = members & hipify_warp::ballot(true);                   \
        const bool same = hipify_warp::all_hold(present, value);                                   \
        *all_same = same;                                                                          \
        return same ? present : 0;                                                                 \
    }

HIPIFY_MATCHES(int)
HIPIFY_MATCHES(unsigned)
HIPIFY_MATCHES(long)
HIPIFY_MATCHES(unsigned long)
HIPIFY_MATCHES(long long)
HIPIFY_MATCHES(unsigned long long)
HIPIFY_MATCHES(float)
HIPIFY_MATCHES(double)

#undef HIPIFY_MATCHES

#endif
