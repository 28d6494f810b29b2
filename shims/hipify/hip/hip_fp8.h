/* cuda_fp8.h, in software.
 *
 * CUDA's bytes are the Open Compute Project's. HIP's own types hold other bytes on gfx942, and do not offer
 * these there, so data from a file or from the host would change its value with the GPU. */
#ifndef HIPIFY_HIP_HIP_FP8_H
#define HIPIFY_HIP_HIP_FP8_H

#include <hipify/begin.h>

#include <hipify/hip/hip_bf16.h>

typedef unsigned char hipify_fp8_storage_t;
typedef unsigned short hipify_fp8x2_storage_t;
typedef unsigned hipify_fp8x4_storage_t;
typedef enum hipify_saturation_t { HIPIFY_NOSAT, HIPIFY_SATFINITE } hipify_saturation_t;
typedef enum hipify_fp8_interpretation_t { HIPIFY_E4M3, HIPIFY_E5M2 } hipify_fp8_interpretation_t;
typedef enum hipifyRoundMode {
    hipifyRoundNearest,
    hipifyRoundZero,
    hipifyRoundPosInf,
    hipifyRoundMinInf
} hipifyRoundMode;

#ifdef __cplusplus

namespace hipify { namespace device {

/* Each source as a float that rounds to 8 bits as the source itself would. */
template <class T, Require<std::is_arithmetic<T>::value> = 0>
__host__ __device__ inline float fp8_source(T value) {
    return to_odd_float(value);
}
__host__ __device__ inline float fp8_source(const __half& value) { return widen(value); }
__host__ __device__ inline float fp8_source(const __hip_bfloat16& value) { return widen(value); }

template <class T>
__host__ __device__ inline unsigned to_fp8(const T& value, hipify_saturation_t saturation,
                                           hipify_fp8_interpretation_t format) {
    const bool saturating = saturation == HIPIFY_SATFINITE;
    return format == HIPIFY_E5M2 ? encode_fp8<true>(fp8_source(value), saturating)
                                 : encode_fp8<false>(fp8_source(value), saturating);
}

/* From a double alone, a NaN keeps its sign, and in E5M2 a bit of its payload. */
__host__ __device__ inline unsigned to_fp8(double value, hipify_saturation_t saturation,
                                           hipify_fp8_interpretation_t format) {
    if (!__builtin_isnan(value)) return to_fp8<double>(value, saturation, format);
    const unsigned long long bits = bits_of(value);
    return (bits >> 56 & 0x80) | (format == HIPIFY_E5M2 ? 0x7e | (bits >> 50 & 1) : 0x7f);
}

template <class T>
__host__ __device__ inline unsigned to_fp8x2(const T& low, const T& high, hipify_saturation_t saturation,
                                             hipify_fp8_interpretation_t format) {
    return to_fp8(low, saturation, format) | to_fp8(high, saturation, format) << 8;
}

__host__ __device__ inline __half from_fp8(unsigned char code, hipify_fp8_interpretation_t format) {
    return reinterpret<__half>(format == HIPIFY_E5M2 ? decode_fp8<true>(code) : decode_fp8<false>(code));
}

}}  // namespace hipify::device

#define HIPIFY_FP8_CONVERSIONS(name, Source, pair_name, Pair, element)                                 \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_fp8_storage_t hipify_cvt_##name##_to_fp8(                       \
        Source value, hipify_saturation_t saturation, hipify_fp8_interpretation_t format) {            \
        using namespace hipify::device;                                                                \
        return hipify_fp8_storage_t(to_fp8(reinterpret<element>(value), saturation, format));          \
    }                                                                                                  \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_fp8x2_storage_t hipify_cvt_##pair_name##_to_fp8x2(              \
        Pair pair, hipify_saturation_t saturation, hipify_fp8_interpretation_t format) {               \
        using namespace hipify::device;                                                                \
        return hipify_fp8x2_storage_t(                                                                 \
            to_fp8x2(reinterpret<element>(pair.x), reinterpret<element>(pair.y), saturation, format)); \
    }
HIPIFY_FP8_CONVERSIONS(float, float, float2, float2, float)
HIPIFY_FP8_CONVERSIONS(double, double, double2, double2, double)
HIPIFY_FP8_CONVERSIONS(halfraw, hipify_half_raw, halfraw2, hipify_half2_raw, __half)
HIPIFY_FP8_CONVERSIONS(bfloat16raw, __hip_bfloat16_raw, bfloat16raw2, __hip_bfloat162_raw, __hip_bfloat16)
#undef HIPIFY_FP8_CONVERSIONS

HIPIFY_HOST_DEVICE_FUNCTION hipify_half_raw hipify_cvt_fp8_to_halfraw(hipify_fp8_storage_t code,
                                                                      hipify_fp8_interpretation_t format) {
    return hipify::device::from_fp8(code, format);
}

HIPIFY_HOST_DEVICE_FUNCTION hipify_half2_raw
hipify_cvt_fp8x2_to_halfraw2(hipify_fp8x2_storage_t codes, hipify_fp8_interpretation_t format) {
    return {hipify_cvt_fp8_to_halfraw(codes & 0xff, format).x,
            hipify_cvt_fp8_to_halfraw(codes >> 8, format).x};
}

/* As in CUDA, every conversion is explicit and saturates, and __x holds the bytes. */
#define HIPIFY_FP8_SCALAR(Name, format)                                                           \
    struct Name {                                                                                 \
        hipify_fp8_storage_t __x;                                                                 \
        Name() = default;                                                                         \
        template <class T, class = decltype(hipify::device::fp8_source(std::declval<T>()))>       \
        __host__ __device__ explicit Name(const T& value)                                         \
            : __x(hipify::device::to_fp8(value, HIPIFY_SATFINITE, format)) {}                     \
        __host__ __device__ explicit operator __half() const {                                    \
            return hipify::device::from_fp8(__x, format);                                         \
        }                                                                                         \
        __host__ __device__ explicit operator float() const {                                     \
            return hipify::device::widen(operator __half());                                      \
        }                                                                                         \
        __host__ __device__ explicit operator double() const { return operator float(); }         \
        __host__ __device__ explicit operator __hip_bfloat16() const { return operator float(); } \
        __host__ __device__ explicit operator bool() const { return __x & 0x7f; }                 \
        template <class T, hipify::device::RequireCount<T> = 0>                                   \
        __host__ __device__ explicit operator T() const {                                         \
            return hipify::device::to_integer<T, hipify::device::Rounding::rz>(operator float()); \
        }                                                                                         \
    };

#define HIPIFY_FP8_PAIR(Name, format)                                                               \
    struct Name {                                                                                   \
        hipify_fp8x2_storage_t __x;                                                                 \
        Name() = default;                                                                           \
        template <class Pair, class = decltype(std::declval<Pair>().y)>                             \
        __host__ __device__ explicit Name(const Pair& pair)                                         \
            : __x(hipify::device::to_fp8x2(pair.x, pair.y, HIPIFY_SATFINITE, format)) {}            \
        __host__ __device__ explicit operator __half2() const {                                     \
            return hipify_cvt_fp8x2_to_halfraw2(__x, format);                                       \
        }                                                                                           \
        __host__ __device__ explicit operator float2() const {                                      \
            return make_float2(hipify::device::widen(hipify::device::from_fp8(__x & 0xff, format)), \
                               hipify::device::widen(hipify::device::from_fp8(__x >> 8, format)));  \
        }                                                                                           \
    };

#define HIPIFY_FP8_QUAD(Name, FP8Pair, format)                                                              \
    struct Name {                                                                                           \
        hipify_fp8x4_storage_t __x;                                                                         \
        Name() = default;                                                                                   \
        template <class Pair>                                                                               \
        __host__ __device__ explicit Name(const Pair& low, const Pair& high)                                \
            : __x(FP8Pair(low).__x | unsigned(FP8Pair(high).__x) << 16) {}                                  \
        template <class Quad, class = decltype(std::declval<Quad>().w)>                                     \
        __host__ __device__ explicit Name(const Quad& quad)                                                 \
            : __x(FP8Pair(quad).__x | hipify::device::to_fp8x2(quad.z, quad.w, HIPIFY_SATFINITE, format)    \
                                          << 16) {}                                                         \
        __host__ __device__ explicit operator float4() const {                                              \
            const float2 low = hipify::device::reinterpret<FP8Pair>((unsigned short)__x).operator float2(); \
            const float2 high =                                                                             \
                hipify::device::reinterpret<FP8Pair>((unsigned short)(__x >> 16)).operator float2();        \
            return make_float4(low.x, low.y, high.x, high.y);                                               \
        }                                                                                                   \
    };

HIPIFY_FP8_SCALAR(hipify_fp8_e4m3, HIPIFY_E4M3)
HIPIFY_FP8_SCALAR(hipify_fp8_e5m2, HIPIFY_E5M2)
HIPIFY_FP8_PAIR(hipify_fp8x2_e4m3, HIPIFY_E4M3)
HIPIFY_FP8_PAIR(hipify_fp8x2_e5m2, HIPIFY_E5M2)
HIPIFY_FP8_QUAD(hipify_fp8x4_e4m3, hipify_fp8x2_e4m3, HIPIFY_E4M3)
HIPIFY_FP8_QUAD(hipify_fp8x4_e5m2, hipify_fp8x2_e5m2, HIPIFY_E5M2)
#undef HIPIFY_FP8_SCALAR
#undef HIPIFY_FP8_PAIR
#undef HIPIFY_FP8_QUAD

/* CUDA's header defines these without documenting them, and projects call them. */
HIPIFY_HOST_DEVICE_FUNCTION float hipify_internal_halfraw_to_float(hipify_half_raw raw) {
    return hipify_internal_half2float(raw.x);
}
HIPIFY_HOST_DEVICE_FUNCTION float2 hipify_internal_halfraw2_to_float2(hipify_half2_raw raw) {
    return make_float2(hipify_internal_half2float(raw.x), hipify_internal_half2float(raw.y));
}
HIPIFY_HOST_DEVICE_FUNCTION float hipify_internal_bf16raw_to_float(__hip_bfloat16_raw raw) {
    return hipify_internal_bfloat162float(raw.x);
}
HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat16_raw hipify_internal_float_to_bf16raw_rz(float value) {
    return hipify_float2bfloat16_rz(value);
}

#include <hipify/device/scale_factors.h>
#endif

#include <hipify/end.h>

#endif
