/* Which elements of a fragment each lane holds, and how they move to and from memory. */
#ifndef HIPIFY_MATRIX_PLACES_H
#define HIPIFY_MATRIX_PLACES_H

#include <hipify/matrix/basics.h>

namespace hipify { namespace matrix {

/* A line is a row of A or a column of B, and for sums a row unless the layout says otherwise. */
struct Place {
    unsigned line, depth;
};

/* A layout says that a lane holds `count` elements, in runs of `run` along a line. The place of one is the
 * sum of `of_lane()` and `of_element(i)`. */

/* NVIDIA's, in which a warp's runs make a block of eight lines by four runs. Where lines are two blocks deep,
 * `across` is the bit of a run's number that chooses between those. The other bits count blocks of lines. */
template <int element_count, int run_length, unsigned across, bool lines_are_columns = false>
struct NvidiaPlaces {
    static constexpr int count = element_count, run = run_length;
    static constexpr bool is_by_columns = lines_are_columns;

    HIPIFY_WARP_FUNCTION static Place of_lane() { return {own_lane() / 4, own_lane() % 4 * run}; }
    HIPIFY_WARP_FUNCTION static Place of_element(unsigned i) {
        const unsigned number = i / run;
        const unsigned block = (number & (across - 1)) + (number >> 1 & -across);
        return {8 * block, (number & across ? 4 * run : 0) + i % run};
    }
};

/* The layouts of 16 by 16 fragments that AMD's instructions take as they are. The instructions get B as their
 * left factor and A as their right, so that on every GPU a lane holds half a row of the sums. */
template <int element_count>
struct OneRun {
    static constexpr int count = element_count, run = element_count;
    static constexpr bool is_by_columns = false;

    HIPIFY_WARP_FUNCTION static Place of_element(unsigned i) { return {0, i}; }
};

struct HalfLines : OneRun<8> {
    HIPIFY_WARP_FUNCTION static Place of_lane() { return {own_lane() % 16, own_lane() / 16 * 8}; }
};

struct WholeLines : OneRun<16> {
    HIPIFY_WARP_FUNCTION static Place of_lane() { return {own_lane() % 16, 0}; }
};

#if HIPIFY_MATRIX_RDNA == 4
using AmdPlacesOfA = HalfLines;
using AmdPlacesOfB = HalfLines;
#elif HIPIFY_MATRIX_RDNA == 3
using AmdPlacesOfA = WholeLines;
/* The sums of even lanes' lines go to the first half of the warp. */
struct AmdPlacesOfB : OneRun<16> {
    HIPIFY_WARP_FUNCTION static Place of_lane() { return {own_lane() % 2 * 8 + own_lane() / 2 % 8, 0}; }
};
#else
using AmdPlacesOfA = WholeLines;
/* Each half of the warp holds the eight columns whose sums it has. */
struct AmdPlacesOfB : OneRun<8> {
    HIPIFY_WARP_FUNCTION static Place of_lane() {
        return {own_lane() / 16 * 8 + own_lane() % 8, own_lane() & 8};
    }
};
#endif

/* In memory either a line's elements are next to each other, or the lines are. */
HIPIFY_WARP_FUNCTION unsigned offset_of(Place place, unsigned stride, bool are_lines_whole) {
    return are_lines_whole ? place.line * stride + place.depth : place.depth * stride + place.line;
}

/* CUDA requires each line to start at a multiple of 16 bytes, so a run is aligned to its size, up to that. */
template <class Places, class T>
struct Memory {
    typedef BitsOf<T> __attribute__((may_alias)) Element;
    typedef Pack<BitsOf<T>, Places::run> __attribute__((
        may_alias, aligned(lesser<size_t>(Places::run * sizeof(T), 16)))) Run;
};

/* Elements past the layout's count repeat the first ones. */
template <class Places, int length, class T>
HIPIFY_WARP_FUNCTION Pack<BitsOf<T>, length> load_places(const T* matrix, unsigned stride,
                                                         bool are_lines_whole) {
    using Access = Memory<Places, T>;
    const T* own = matrix + offset_of(Places::of_lane(), stride, are_lines_whole);
    Pack<BitsOf<T>, length> elements;
#pragma unroll
    for (int first = 0; first < length; first += Places::run) {
        const T* start = own + offset_of(Places::of_element(first % Places::count), stride, are_lines_whole);
        Pack<BitsOf<T>, Places::run> run;
        if (are_lines_whole) {
            run = *(const typename Access::Run*)start;
        } else {
#pragma unroll
            for (int i = 0; i < Places::run; ++i)
                run[i] = *(const typename Access::Element*)(start + i * stride);
        }
#pragma unroll
        for (int i = 0; i < Places::run; ++i) elements[first + i] = run[i];
    }
    return elements;
}

template <class Places, class T>
HIPIFY_WARP_FUNCTION void store_places(T* matrix, Pack<BitsOf<T>, Places::count> elements, unsigned stride,
                                       bool are_lines_whole) {
    using Access = Memory<Places, T>;
    T* own = matrix + offset_of(Places::of_lane(), stride, are_lines_whole);
#pragma unroll
    for (int first = 0; first < Places::count; first += Places::run) {
        T* start = own + offset_of(Places::of_element(first), stride, are_lines_whole);
        Pack<BitsOf<T>, Places::run> run;
#pragma unroll
        for (int i = 0; i < Places::run; ++i) run[i] = elements[first + i];
        if (are_lines_whole) {
            *(typename Access::Run*)start = run;
        } else {
#pragma unroll
            for (int i = 0; i < Places::run; ++i) *(typename Access::Element*)(start + i * stride) = run[i];
        }
    }
}

}}  // namespace hipify::matrix

#endif
