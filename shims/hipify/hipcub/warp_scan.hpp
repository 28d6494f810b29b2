/* cub::WarpScan, for the same reason as WarpReduce. */
#ifndef HIPIFY_HIPCUB_WARP_SCAN_HPP
#define HIPIFY_HIPCUB_WARP_SCAN_HPP

#include <hipify/hipcub/lanes.hpp>

namespace hipcub {

template <class T, int Threads = HIPIFY_WARP_LANES, int = 0>
class WarpScan {
    using Warp = hipify::collectives::LogicalWarp<Threads>;
    using Plus = ::rocprim::plus<T>;

public:
    struct TempStorage {};

    HIPIFY_WARP_FUNCTION WarpScan(TempStorage&) {}

    HIPIFY_WARP_FUNCTION T Broadcast(HIPIFY_MAYBE_UNSET T input, unsigned rank) {
        return hipify::warp::read_lane(input, rank, Warp::stride);
    }

    HIPIFY_WARP_FUNCTION void InclusiveSum(T input, T& output) { InclusiveScan(input, output, Plus()); }

    HIPIFY_WARP_FUNCTION void InclusiveSum(T input, T& output, T& total) {
        InclusiveScan(input, output, Plus(), total);
    }

    HIPIFY_WARP_FUNCTION void ExclusiveSum(T input, T& output) { ExclusiveScan(input, output, T(), Plus()); }

    HIPIFY_WARP_FUNCTION void ExclusiveSum(T input, T& output, T& total) {
        ExclusiveScan(input, output, T(), Plus(), total);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void InclusiveScan(T input, T& output, Combine combine) {
#pragma unroll
        for (int span = 1; span < Threads; span *= 2) {
            T earlier = hipify::warp::read_below(input, span, Warp::stride);
            if (Warp::rank() >= span) input = combine(earlier, input);
        }
        output = input;
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void InclusiveScan(T input, T& output, Combine combine, T& total) {
        InclusiveScan(input, output, combine);
        total = Broadcast(output, Threads - 1);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void InclusiveScan(T input, T& output, T initial, Combine combine) {
        InclusiveScan(input, output, combine);
        output = combine(initial, output);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void InclusiveScan(T input, T& output, T initial, Combine combine, T& total) {
        InclusiveScan(input, output, combine, total);
        output = combine(initial, output);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void ExclusiveScan(T input, T& output, Combine combine) {
        Scan(input, input, output, combine);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void ExclusiveScan(T input, T& output, Combine combine, T& total) {
        Scan(input, input, output, combine);
        total = Broadcast(input, Threads - 1);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void ExclusiveScan(T input, T& output, T initial, Combine combine) {
        Scan(input, input, output, initial, combine);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void ExclusiveScan(T input, T& output, T initial, Combine combine, T& total) {
        InclusiveScan(input, input, initial, combine, total);
        output = shifted(input, initial);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void Scan(T input, T& inclusive, T& exclusive, Combine combine) {
        InclusiveScan(input, inclusive, combine);
        exclusive = shifted(inclusive, inclusive);
    }

    template <class Combine>
    HIPIFY_WARP_FUNCTION void Scan(T input, T& inclusive, T& exclusive, T initial, Combine combine) {
        InclusiveScan(input, inclusive, initial, combine);
        exclusive = shifted(inclusive, initial);
    }

private:
    static HIPIFY_WARP_FUNCTION T shifted(T value, T for_first) {
        const T previous = hipify::warp::read_below(value, 1, Warp::stride);
        return Warp::rank() == 0 ? for_first : previous;
    }
};

}  // namespace hipcub

#endif
