/* Shared memory with an element for each thread of a block, divided among the lanes of one warp. */
#ifndef HIPIFY_HIPCUB_RAKING_HPP
#define HIPIFY_HIPCUB_RAKING_HPP

#include <hipify/warp.h>

namespace hipcub {

template <class T, int Threads, int = 0>
struct BlockRakingLayout {
    static constexpr int SHARED_ELEMENTS = Threads;
    static constexpr int MAX_RAKING_THREADS = Threads < HIPIFY_WARP_LANES ? Threads : HIPIFY_WARP_LANES;
    static constexpr int SEGMENT_LENGTH = 1 + (Threads - 1) / MAX_RAKING_THREADS;
    static constexpr int RAKING_THREADS = 1 + (Threads - 1) / SEGMENT_LENGTH;
    static constexpr bool UNGUARDED = Threads % RAKING_THREADS == 0;
    /* Segments of an even length would start in the same few banks. */
    static constexpr bool USE_SEGMENT_PADDING = SEGMENT_LENGTH > 2 && SEGMENT_LENGTH % 2 == 0;
    static constexpr int segment_stride = SEGMENT_LENGTH + USE_SEGMENT_PADDING;
    static constexpr int GRID_ELEMENTS = RAKING_THREADS * segment_stride;

    struct alignas(16) _TempStorage {
        T buff[GRID_ELEMENTS];
    };
    struct TempStorage : Uninitialized<_TempStorage> {};

    /* The start of the segment that a lane of the raking warp works on. */
    __device__ static T* RakingPtr(TempStorage& storage, unsigned lane) {
        return storage.Alias().buff + lane * segment_stride;
    }

    /* A thread's own element. */
    __device__ static T* PlacementPtr(TempStorage& storage, unsigned thread) {
        return RakingPtr(storage, thread / SEGMENT_LENGTH) + thread % SEGMENT_LENGTH;
    }
};

}  // namespace hipcub

#endif
