/* The primitives that arrange items by warp. */
#ifndef HIPIFY_HIPCUB_ARRANGEMENTS_HPP
#define HIPIFY_HIPCUB_ARRANGEMENTS_HPP

#include <hipify/warp.h>

namespace hipcub {

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = HIPIFY_WARP_LANES,
          int = 0>
using WarpLoad = NativeWarpLoad<T, Items, Algorithm, Threads>;

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = HIPIFY_WARP_LANES, int = 0>
using WarpStore = NativeWarpStore<T, Items, Algorithm, Threads>;

template <class Key, int Items, int Threads = HIPIFY_WARP_LANES, class Value = NullType, int = 0>
using WarpMergeSort = NativeWarpMergeSort<Key, Items, Threads, Value>;

/* The algorithm is the fifth argument in CUB 2 and the fourth in CUB 3. Either gives the same results. */
template <class T, int Items, int Threads = HIPIFY_WARP_LANES, int = 0, int = 0>
using WarpExchange = NativeWarpExchange<T, Items, Threads>;

}  // namespace hipcub

namespace hipify { namespace collectives {

/* hipCUB transposes by warp only in blocks of whole waves. Transposing by block gives the same result. */
template <class Algorithm>
constexpr Algorithm for_block_of(int threads, Algorithm asked, Algorithm by_warp, Algorithm by_block) {
    return asked == by_warp && threads % 64 != 0 ? by_block : asked;
}

HIPIFY_WARP_FUNCTION int first_item_of_warp(int thread, int items) {
    return thread / HIPIFY_WARP_LANES * HIPIFY_WARP_LANES * items;
}

HIPIFY_WARP_FUNCTION int warp_striped(int thread, int item, int items) {
    return first_item_of_warp(thread, items) + item * HIPIFY_WARP_LANES + thread % HIPIFY_WARP_LANES;
}

}}  // namespace hipify::collectives

namespace hipcub {

template <class T, int X, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1,
          int = 0>
using BlockLoad = NativeBlockLoad<T, X, Items,
                                  hipify::collectives::for_block_of(
                                      X * Y * Z, Algorithm, BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_TRANSPOSE),
                                  Y, Z>;

template <class T, int X, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1,
          int = 0>
using BlockStore =
    NativeBlockStore<T, X, Items,
                     hipify::collectives::for_block_of(X * Y * Z, Algorithm, BLOCK_STORE_WARP_TRANSPOSE,
                                                       BLOCK_STORE_TRANSPOSE),
                     Y, Z>;

template <class T, int Items, class Iterator>
HIPIFY_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator block, T (&items)[Items],
                                                int valid_items = INT_MAX) {
#pragma unroll
    for (int item = 0; item < Items; ++item) {
        const int index = hipify::collectives::warp_striped(thread, item, Items);
        if (valid_items == INT_MAX || index < valid_items) items[item] = block[index];
    }
}

template <class T, class Default, int Items, class Iterator>
HIPIFY_WARP_FUNCTION void LoadDirectWarpStriped(int thread, Iterator block, T (&items)[Items],
                                                int valid_items, Default beyond) {
#pragma unroll
    for (T& item : items) item = beyond;
    hipcub::LoadDirectWarpStriped(thread, block, items, valid_items);
}

template <class T, int Items, class Iterator>
HIPIFY_WARP_FUNCTION void StoreDirectWarpStriped(int thread, Iterator block, T (&items)[Items],
                                                 int valid_items = INT_MAX) {
#pragma unroll
    for (int item = 0; item < Items; ++item) {
        const int index = hipify::collectives::warp_striped(thread, item, Items);
        if (valid_items == INT_MAX || index < valid_items) block[index] = items[item];
    }
}

template <class T, int X, int Items, bool TimeSlicing = false, int Y = 1, int Z = 1, int = 0>
class BlockExchange : public NativeBlockExchange<T, X, Items, TimeSlicing, Y, Z> {
    using Base = NativeBlockExchange<T, X, Items, TimeSlicing, Y, Z>;

public:
    using Base::Base;

    template <class Output>
    HIPIFY_WARP_FUNCTION void WarpStripedToBlocked(const T (&input)[Items], Output (&output)[Items]) {
        move_within_warp(input, output, [](int lane, int item) { return item * lanes + lane; });
    }

    template <class Output>
    HIPIFY_WARP_FUNCTION void BlockedToWarpStriped(const T (&input)[Items], Output (&output)[Items]) {
        move_within_warp(input, output, [](int lane, int item) {
            const int position = lane * Items + item;
            return position % lanes * Items + position / lanes;
        });
    }

    HIPIFY_WARP_FUNCTION void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
    HIPIFY_WARP_FUNCTION void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }

    /* hipCUB's form that works in place does not compile. */
    using Base::ScatterToStripedFlagged;
    template <class Rank, class Flag>
    HIPIFY_WARP_FUNCTION void ScatterToStripedFlagged(T (&items)[Items], Rank (&ranks)[Items],
                                                      Flag (&is_valid)[Items]) {
        Base::ScatterToStripedFlagged(items, items, ranks, is_valid);
    }

private:
    static constexpr int lanes = X * Y * Z < HIPIFY_WARP_LANES ? X * Y * Z : HIPIFY_WARP_LANES;

    /* `destination` gives an item's new place in its warp, counted thread by thread. */
    template <class Output, class Destination>
    HIPIFY_WARP_FUNCTION void move_within_warp(const T (&input)[Items], Output (&output)[Items],
                                               Destination destination) {
        const int thread = hipify::warp::thread_rank();
        T items[Items];
        int ranks[Items];
#pragma unroll
        for (int item = 0; item < Items; ++item) {
            items[item] = input[item];
            ranks[item] =
                hipify::collectives::first_item_of_warp(thread, Items) + destination(thread % lanes, item);
        }
        Base::ScatterToBlocked(items, output, ranks);
    }
};

}  // namespace hipcub

#endif
