/* HIP's runtime API, and what the host adapters need to be both C and C++. */
/* link: amdhip64 */
#ifndef HIPIFY_RUNTIME_BASE_H
#define HIPIFY_RUNTIME_BASE_H

#include <hipify/config.h>
#include <hipify/platform.h>

/* Build files give this on the command line, where it is not translated. */
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM 1
#endif

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <array>
#include <iosfwd>
#include <type_traits>
#endif

/* CUDA code may ignore a status, while HIP marks its own [[nodiscard]]. The standard headers that HIP's
 * pulls in are included above, so that they keep the attribute. */
#pragma push_macro("nodiscard")
#define nodiscard
/* HIP deprecates calls that CUDA does not, such as those for contexts, and CUDA code cannot heed that. */
#pragma push_macro("deprecated")
#define deprecated(message)
/* HIP 6 defines this away for gcc, which breaks the attribute of the same name in the standard headers. */
#pragma push_macro("__noinline__")
#include <hipify/device/dim3_members.h>
#ifdef HIPIFY_DIM3_MEMBERS
#define z(value) HIPIFY_DIM3_MEMBERS(value)
#endif
#include <hip/hip_runtime_api.h>
#undef z
#ifndef __HIP__
#pragma pop_macro("__noinline__")
#endif
#pragma pop_macro("deprecated")
#pragma pop_macro("nodiscard")

#include <hip/library_types.h>
#include <hipify/device/c_vectors.h>

/* Stands for the calling-convention macros, which are empty on Linux. */
#define HIPIFY_CALLBACK

/* CUDA 11, 12 and 13 give some functions different parameters. Each form is an overload in C++. In C it is
 * a function named for its number of parameters, and a macro picks it. */
#ifdef __cplusplus
#define HIPIFY_FORM(name, count) name
#define HIPIFY_DEFAULT(value) = value
#else
#define HIPIFY_FORM(name, count) name##count
#define HIPIFY_DEFAULT(value)
#define HIPIFY_EIGHTH(a, b, c, d, e, f, g, eighth, ...) eighth
#define HIPIFY_PICK_FORM(name, ...) \
    HIPIFY_EIGHTH(__VA_ARGS__, name##7, name##6, name##5, name##4, name##3, name##2, name##1, 0)(__VA_ARGS__)

/* CUDA has typedefs for these, and HIP only tags. */
typedef enum hipComputeMode hipComputeMode;
typedef enum hipFlushGPUDirectRDMAWritesOptions hipFlushGPUDirectRDMAWritesOptions;
typedef enum hipGPUDirectRDMAWritesOrdering hipGPUDirectRDMAWritesOrdering;
typedef enum hipGraphDebugDotFlags hipGraphDebugDotFlags;
typedef enum hipLimit_t hipLimit_t;
typedef enum hipTextureAddressMode hipTextureAddressMode;
typedef enum hipTextureFilterMode hipTextureFilterMode;
#endif

#endif
