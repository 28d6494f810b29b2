/* cub::WarpReduce. hipCUB's cannot put a logical warp of, say, 24 threads in each half of a wave. */
#ifndef HIPIFY_HIPCUB_WARP_REDUCE_HPP
#define HIPIFY_HIPCUB_WARP_REDUCE_HPP

#include <hipify/hipcub/lanes.hpp>

namespace hipcub {

template <class T, int Threads = HIPIFY_WARP_LANES, int = 0>
class WarpReduce {
    using Warp = hipify::collectives::LogicalWarp<Threads>;

public:
    struct TempStorage {};

    HIPIFY_WARP_FUNCTION WarpReduce(TempStorage&) {}

    template <class Combine>
    HIPIFY_WARP_FUNCTION T Reduce(T input, Combine combine, int valid_items = Threads) {
        const int end = valid_items < Threads ? valid_items : Threads;
#pragma unroll
        for (int span = 1; span < Threads; span *= 2) {
            T later = hipify::warp::read_above(input, span, Warp::stride);
            if (Warp::rank() + span < end) input = combine(input, later);
        }
        return input;
    }

    template <class Combine, size_t Items>
    HIPIFY_WARP_FUNCTION T Reduce(const T (&inputs)[Items], Combine combine) {
        T total = inputs[0];
#pragma unroll
        for (size_t item = 1; item < Items; ++item) total = combine(total, inputs[item]);
        return Reduce(total, combine);
    }

    template <class Combine, class Flag>
    HIPIFY_WARP_FUNCTION T HeadSegmentedReduce(T input, Flag is_head, Combine combine) {
        return Reduce(input, combine, end_of_segment(Warp::ballot(is_head) >> 1));
    }

    template <class Combine, class Flag>
    HIPIFY_WARP_FUNCTION T TailSegmentedReduce(T input, Flag is_tail, Combine combine) {
        return Reduce(input, combine, end_of_segment(Warp::ballot(is_tail)));
    }

    template <class Flag>
    HIPIFY_WARP_FUNCTION T HeadSegmentedSum(T input, Flag is_head) {
        return HeadSegmentedReduce(input, is_head, ::rocprim::plus<T>());
    }

    template <class Flag>
    HIPIFY_WARP_FUNCTION T TailSegmentedSum(T input, Flag is_tail) {
        return TailSegmentedReduce(input, is_tail, ::rocprim::plus<T>());
    }

#define HIPIFY_NAMED_REDUCTION(name, Combine)                         \
    HIPIFY_WARP_FUNCTION T name(T input, int valid_items = Threads) { \
        return Reduce(input, Combine(), valid_items);                 \
    }                                                                 \
    template <size_t Items>                                           \
    HIPIFY_WARP_FUNCTION T name(const T(&inputs)[Items]) {            \
        return Reduce(inputs, Combine());                             \
    }

    HIPIFY_NAMED_REDUCTION(Sum, ::rocprim::plus<T>)
    HIPIFY_NAMED_REDUCTION(Min, ::rocprim::minimum<T>)
    HIPIFY_NAMED_REDUCTION(Max, ::rocprim::maximum<T>)

#undef HIPIFY_NAMED_REDUCTION

private:
    static HIPIFY_WARP_FUNCTION int end_of_segment(hipify::warp::mask_t tails) {
        const hipify::warp::mask_t ahead = tails >> Warp::rank();
        return ahead ? Warp::rank() + hipify::warp::lowest_lane(ahead) + 1 : Threads;
    }
};

}  // namespace hipcub

#endif
