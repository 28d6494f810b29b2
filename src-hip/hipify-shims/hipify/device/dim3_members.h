/* CUDA's dim3 converts to and from uint3, and HIP's does not.
 *
 * Members cannot be added from outside a class. So z(...) is a macro while <hipify/runtime/base.h> reads
 * HIP's header, which says it once: as the last initialiser of dim3's constructor. The members change no
 * layout. */
#ifndef HIPIFY_DEVICE_DIM3_MEMBERS_H
#define HIPIFY_DEVICE_DIM3_MEMBERS_H

#include <hip/hip_version.h>

/* Only for the versions whose headers are known to be laid out so. */
#if defined(__cplusplus) && HIP_VERSION >= 60200000 && HIP_VERSION_MAJOR <= 7
/* The vectors' constructors say z(...) too, so they are read first. */
#include <hip/hip_vector_types.h>

/* The empty body that follows in HIP's header completes the last line. */
#define HIPIFY_DIM3_MEMBERS(value)                                                  \
    z(value) {}                                                                     \
    constexpr __host__ __device__ operator uint3() const { return uint3(x, y, z); } \
    constexpr __host__ __device__ dim3(const uint3& whole) : x(whole.x), y(whole.y), z(whole.z)
#endif

#endif
