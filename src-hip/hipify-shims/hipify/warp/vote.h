/* Ballots and votes. Lanes that have left the kernel do not vote, whatever the mask says. */
#ifndef HIPIFY_WARP_VOTE_H
#define HIPIFY_WARP_VOTE_H

#include <hipify/warp/lanes.h>

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_ballot_sync(hipify::warp::members_t members, int predicate) {
    return hipify::warp::ballot(predicate) & members;
}

template <class = void>
HIPIFY_WARP_FUNCTION int hipify_any_sync(hipify::warp::members_t members, int predicate) {
    return (hipify::warp::ballot(predicate) & members) != 0;
}

template <class = void>
HIPIFY_WARP_FUNCTION int hipify_all_sync(hipify::warp::members_t members, int predicate) {
    return (hipify::warp::ballot(!predicate) & members) == 0;
}

template <class = void>
HIPIFY_WARP_FUNCTION int hipify_uni_sync(hipify::warp::members_t members, int predicate) {
    const bool some_agree = hipify::warp::ballot(predicate) & members;
    const bool some_differ = hipify::warp::ballot(!predicate) & members;
    return !(some_agree && some_differ);
}

template <class = void>
HIPIFY_WARP_FUNCTION hipify::warp::mask_t hipify_ballot(int predicate) {
    return hipify::warp::ballot(predicate);
}

template <class = void>
HIPIFY_WARP_FUNCTION int hipify_any(int predicate) {
    return hipify::warp::ballot(predicate) != 0;
}

template <class = void>
HIPIFY_WARP_FUNCTION int hipify_all(int predicate) {
    return hipify::warp::ballot(!predicate) == 0;
}

#endif
