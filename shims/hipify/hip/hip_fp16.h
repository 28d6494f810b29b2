/* cuda_fp16.h on HIP. */
#ifndef HIPIFY_HIP_HIP_FP16_H
#define HIPIFY_HIP_HIP_FP16_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

/* As in CUDA, C sees nothing of these types. */
#ifdef __cplusplus

/* Build files give these on the command line, where they are not translated. */
#if defined(__CUDA_NO_HALF_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __HIP_NO_HALF_OPERATORS__ 1
#endif
#if defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __HIP_NO_HALF_CONVERSIONS__ 1
#endif
#if defined(CUDA_NO_HALF) && !defined(HIP_NO_HALF)
#define HIP_NO_HALF 1
#endif

#include <hipify/device/float16_helpers.h>
#include <hipify/device/float16_members.h>

#ifndef __HIP__
#include <hipify/device/host_half.h>
#elif defined(HIPIFY_EXTEND_FLOAT16_CLASSES) && !defined(__HIP_NO_HALF_CONVERSIONS__) && !defined(protected)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define protected \
public:           \
    HIPIFY_HALF_MEMBERS protected
#pragma clang diagnostic pop
#include <hip/hip_fp16.h>
#undef protected
#else
#include <hip/hip_fp16.h>
#endif

/* CUDA's raw types hold bits. HIP's take a number, so that __half_raw{0x3c00} would mean 15360, not 1. */
struct hipify_half_raw {
    unsigned short x;

    hipify_half_raw() = default;
    __host__ __device__ constexpr hipify_half_raw(unsigned short bits) : x(bits) {}
    __host__ __device__ hipify_half_raw(const __half& value) : x(hipify::device::bits_of(value)) {}
    __host__ __device__ operator __half() const { return hipify::device::reinterpret<__half>(x); }
};

struct __attribute__((aligned(4))) hipify_half2_raw {
    unsigned short x, y;

    hipify_half2_raw() = default;
    __host__ __device__ constexpr hipify_half2_raw(unsigned short low, unsigned short high)
        : x(low), y(high) {}
    __host__ __device__ hipify_half2_raw(const __half2& value)
        : x(hipify::device::bits_of(value)), y(hipify::device::bits_of(value) >> 16) {}
    __host__ __device__ operator __half2() const { return hipify::device::reinterpret<__half2>(*this); }
};

#define HIPIFY_SCALAR __half
#define HIPIFY_PAIR __half2
#define HIPIFY_NAME(before, after) before##half##after
#include <hipify/device/float16_functions.h>

#ifdef __HIP__
HIPIFY_DEVICE_FUNCTION __half2 hipify_hfma2(__half2 a, __half2 b, __half2 c) { return __hfma2(a, b, c); }

/* HIP's <= and >= hold for NaN, and its pairs compare as unequal if only one element does. */
#ifndef __HIP_NO_HALF_OPERATORS__
HIPIFY_CORRECT_OPERATOR(<=, __half, __hle)
HIPIFY_CORRECT_OPERATOR(>=, __half, __hge)
HIPIFY_CORRECT_OPERATOR(<=, __half2, hipify_hble2)
HIPIFY_CORRECT_OPERATOR(>=, __half2, hipify_hbge2)
HIPIFY_CORRECT_OPERATOR(!=, __half2, hipify_hbneu2)
#endif
#endif
#endif

#include <hipify/end.h>

#endif
