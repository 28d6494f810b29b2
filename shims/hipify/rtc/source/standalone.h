/* What NVRTC gives a source that includes none of CUDA's headers, built on hipRTC's built-in header alone. */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"

/* NVRTC has none of these names, so a source may define them. The header's own get other names. */
#define std hipify_hip_std
#define uchar hipify_uchar
#define ushort hipify_ushort
#define uint hipify_uint
#define ulong hipify_ulong
#define ullong hipify_ullong
#define int32_t hipify_int32_t
#define uint32_t hipify_uint32_t
#define int64_t hipify_int64_t
#define uint64_t hipify_uint64_t

/* These have CUDA's definitions in vectors.h and indices.h instead. */
#include <hipify/rtc/source/hide_vectors.h>

/* The include guards leave out half precision and cooperative groups, which in CUDA come from headers. */
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_COOPERATIVE_GROUPS_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_COOPERATIVE_GROUPS_HELPER_H
#define __HIPCC_RTC__ 1
#include <hiprtc_runtime.h>

#include <hipify/rtc/source/restore_vectors.h>
#undef MASK1
#undef MASK2

#undef std
#define std hipify_std
#include <hipify/rtc/source/standard_library.h>
#include <hipify/rtc/source/vectors.h>
#include <hipify/rtc/source/indices.h>

#define INT_MAX __INT_MAX__
#define INT_MIN (-__INT_MAX__ - 1)
#define NAN __builtin_nanf("")

/* These shims serve only host code, the runtime's types and the translator's own output. */
#define HIPIFY_DEVICE_ERROR_NAMES_H
#define HIPIFY_DEVICE_HOST_MATH_H
#define HIPIFY_DEVICE_SPELLINGS_H
#include <hipify/device.h>
#include <hipify/warp.h>

#undef INT_MAX
#undef INT_MIN
#undef NAN
#undef std
#undef uchar
#undef ushort
#undef uint
#undef ulong
#undef ullong
#undef int32_t
#undef uint32_t
#undef int64_t
#undef uint64_t

#include <hipify/rtc/source/language.h>

#pragma clang diagnostic pop
