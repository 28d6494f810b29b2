/* <cuda/std/chrono>, with a clock that device code can read. */
#ifndef HIPIFY_LIBCUDACXX_CHRONO_H
#define HIPIFY_LIBCUDACXX_CHRONO_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/std.h>

#include <chrono>

namespace cuda { namespace std { namespace chrono {

using namespace ::std::chrono;

/* The device's clock has an epoch of its own, so only differences mean anything there. */
struct system_clock : ::std::chrono::system_clock {
    __host__ __device__ static time_point now() noexcept {
#ifdef __HIP_DEVICE_COMPILE__
        return time_point(duration_cast<duration>(nanoseconds(::hipify::device::nanoseconds())));
#else
        return ::std::chrono::system_clock::now();
#endif
    }
};
using high_resolution_clock = system_clock;

}}}  // namespace cuda::std::chrono

#include <hipify/end.h>

#endif
