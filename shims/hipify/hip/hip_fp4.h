/* cuda_fp4.h and cuda_fp6.h, in software, so that they serve on ROCm 6 too. */
#ifndef HIPIFY_HIP_HIP_FP4_H
#define HIPIFY_HIP_HIP_FP4_H

#include <hipify/begin.h>

#include <hipify/hip/hip_fp8.h>

/* Two fp4 values share a byte, and an fp6 value has one to itself. */
typedef unsigned char hipify_fp4_storage_t, hipify_fp4x2_storage_t, hipify_fp6_storage_t;
typedef unsigned short hipify_fp4x4_storage_t, hipify_fp6x2_storage_t;
typedef unsigned hipify_fp6x4_storage_t;
typedef enum hipify_fp4_interpretation_t { HIPIFY_E2M1 } hipify_fp4_interpretation_t;
typedef enum hipify_fp6_interpretation_t { HIPIFY_E2M3, HIPIFY_E3M2 } hipify_fp6_interpretation_t;

#ifdef __cplusplus

namespace hipify { namespace device {

/* A format with neither infinity nor NaN. Both become its largest value, NaN with no sign. */
template <int exponent_bits, int fraction_bits>
struct FiniteFormat {
    using Codes = Magnitudes<exponent_bits, fraction_bits>;
    static constexpr unsigned sign = 1u << (exponent_bits + fraction_bits);

    __host__ __device__ static unsigned encode(float value, hipifyRoundMode mode) {
        if (__builtin_isnan(value)) return sign - 1;
        unsigned code = lesser(Codes::encode(value), sign - 1);
        /* CUDA rounds these only to nearest or towards zero. */
        if (mode == hipifyRoundZero && Codes::decode(code) > __builtin_fabsf(value)) --code;
        return bits_of(value) >> 31 ? code | sign : code;
    }

    __host__ __device__ static float decode(unsigned code) {
        const float magnitude = Codes::decode(code & (sign - 1));
        return code & sign ? -magnitude : magnitude;
    }
};

__host__ __device__ inline unsigned encode_small(float value, hipify_fp4_interpretation_t,
                                                 hipifyRoundMode mode) {
    return FiniteFormat<2, 1>::encode(value, mode);
}
__host__ __device__ inline unsigned encode_small(float value, hipify_fp6_interpretation_t format,
                                                 hipifyRoundMode mode) {
    return format == HIPIFY_E2M3 ? FiniteFormat<2, 3>::encode(value, mode)
                                 : FiniteFormat<3, 2>::encode(value, mode);
}
__host__ __device__ inline float decode_small(unsigned code, hipify_fp4_interpretation_t) {
    return FiniteFormat<2, 1>::decode(code);
}
__host__ __device__ inline float decode_small(unsigned code, hipify_fp6_interpretation_t format) {
    return format == HIPIFY_E2M3 ? FiniteFormat<2, 3>::decode(code) : FiniteFormat<3, 2>::decode(code);
}

/* Each of the two values takes `stride` bits. */
template <int stride, class T, class Format>
__host__ __device__ inline unsigned encode_small_pair(const T& low, const T& high, Format format,
                                                      hipifyRoundMode mode = hipifyRoundNearest) {
    return encode_small(fp8_source(low), format, mode) | encode_small(fp8_source(high), format, mode)
                                                             << stride;
}

}}  // namespace hipify::device

#define HIPIFY_SMALL_FROM(fp, stride, name, Source, Pair, Element)                                           \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_##fp##_storage_t hipify_cvt_##name##_to_##fp(                         \
        Source value, hipify_##fp##_interpretation_t format, hipifyRoundMode mode) {                         \
        using namespace hipify::device;                                                                      \
        return hipify_##fp##_storage_t(encode_small(fp8_source(reinterpret<Element>(value)), format, mode)); \
    }                                                                                                        \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_##fp##x2_storage_t hipify_cvt_##name##2_to_##fp##x2(                  \
        Pair pair, hipify_##fp##_interpretation_t format, hipifyRoundMode mode) {                            \
        using namespace hipify::device;                                                                      \
        return hipify_##fp##x2_storage_t(encode_small_pair<stride>(                                          \
            reinterpret<Element>(pair.x), reinterpret<Element>(pair.y), format, mode));                      \
    }

#define HIPIFY_SMALL_CONVERSIONS(fp, stride)                                                            \
    HIPIFY_SMALL_FROM(fp, stride, float, float, float2, float)                                          \
    HIPIFY_SMALL_FROM(fp, stride, double, double, double2, double)                                      \
    HIPIFY_SMALL_FROM(fp, stride, halfraw, hipify_half_raw, hipify_half2_raw, __half)                   \
    HIPIFY_SMALL_FROM(fp, stride, bfloat16raw, __hip_bfloat16_raw, __hip_bfloat162_raw, __hip_bfloat16) \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_half_raw hipify_cvt_##fp##_to_halfraw(                           \
        hipify_##fp##_storage_t code, hipify_##fp##_interpretation_t format) {                          \
        return hipify::device::Half::nearest(hipify::device::decode_small(code, format)).bits;          \
    }                                                                                                   \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_half2_raw hipify_cvt_##fp##x2_to_halfraw2(                       \
        hipify_##fp##x2_storage_t codes, hipify_##fp##_interpretation_t format) {                       \
        return {hipify_cvt_##fp##_to_halfraw(codes & 0xff, format).x,                                   \
                hipify_cvt_##fp##_to_halfraw(codes >> stride, format).x};                               \
    }
HIPIFY_SMALL_CONVERSIONS(fp4, 4)
HIPIFY_SMALL_CONVERSIONS(fp6, 8)
#undef HIPIFY_SMALL_CONVERSIONS
#undef HIPIFY_SMALL_FROM

/* As in CUDA, every conversion is explicit and rounds to nearest, and __x holds the bits. */
#define HIPIFY_SMALL_CLASSES(fp, stride, kind, format)                                                       \
    struct hipify_##fp##_##kind {                                                                            \
        hipify_##fp##_storage_t __x;                                                                         \
        hipify_##fp##_##kind() = default;                                                                    \
        template <class T, class = decltype(hipify::device::fp8_source(std::declval<T>()))>                  \
        __host__ __device__ explicit hipify_##fp##_##kind(const T& value)                                    \
            : __x(hipify_cvt_float_to_##fp(hipify::device::fp8_source(value), format, hipifyRoundNearest)) { \
        }                                                                                                    \
        __host__ __device__ explicit operator float() const {                                                \
            return hipify::device::decode_small(__x, format);                                                \
        }                                                                                                    \
        __host__ __device__ explicit operator double() const { return operator float(); }                    \
        __host__ __device__ explicit operator __half() const {                                               \
            return hipify_cvt_##fp##_to_halfraw(__x, format);                                                \
        }                                                                                                    \
        __host__ __device__ explicit operator __hip_bfloat16() const { return operator float(); }            \
        __host__ __device__ explicit operator bool() const { return operator float() != 0; }                 \
        template <class T, hipify::device::RequireCount<T> = 0>                                              \
        __host__ __device__ explicit operator T() const {                                                    \
            return hipify::device::to_integer<T, hipify::device::Rounding::rz>(operator float());            \
        }                                                                                                    \
    };                                                                                                       \
    struct hipify_##fp##x2_##kind {                                                                          \
        hipify_##fp##x2_storage_t __x;                                                                       \
        hipify_##fp##x2_##kind() = default;                                                                  \
        template <class Pair, class = decltype(std::declval<Pair>().y)>                                      \
        __host__ __device__ explicit hipify_##fp##x2_##kind(const Pair& pair)                                \
            : __x(hipify::device::encode_small_pair<stride>(pair.x, pair.y, format)) {}                      \
        __host__ __device__ explicit operator __half2() const {                                              \
            return hipify_cvt_##fp##x2_to_halfraw2(__x, format);                                             \
        }                                                                                                    \
        __host__ __device__ explicit operator float2() const {                                               \
            using hipify::device::decode_small;                                                              \
            return make_float2(decode_small(__x, format), decode_small(__x >> stride, format));              \
        }                                                                                                    \
    };                                                                                                       \
    struct hipify_##fp##x4_##kind {                                                                          \
        hipify_##fp##x4_storage_t __x;                                                                       \
        hipify_##fp##x4_##kind() = default;                                                                  \
        template <class Pair>                                                                                \
        __host__ __device__ explicit hipify_##fp##x4_##kind(const Pair& low, const Pair& high)               \
            : __x(hipify::device::encode_small_pair<stride>(low.x, low.y, format) |                          \
                  hipify::device::encode_small_pair<stride>(high.x, high.y, format) << 2 * stride) {}        \
        template <class Quad, class = decltype(std::declval<Quad>().w)>                                      \
        __host__ __device__ explicit hipify_##fp##x4_##kind(const Quad& quad)                                \
            : __x(hipify::device::encode_small_pair<stride>(quad.x, quad.y, format) |                        \
                  hipify::device::encode_small_pair<stride>(quad.z, quad.w, format) << 2 * stride) {}        \
        __host__ __device__ explicit operator float4() const {                                               \
            using hipify::device::decode_small;                                                              \
            return make_float4(decode_small(__x, format), decode_small(__x >> stride, format),               \
                               decode_small(__x >> 2 * stride, format),                                      \
                               decode_small(__x >> 3 * stride, format));                                     \
        }                                                                                                    \
    };
HIPIFY_SMALL_CLASSES(fp4, 4, e2m1, HIPIFY_E2M1)
HIPIFY_SMALL_CLASSES(fp6, 8, e2m3, HIPIFY_E2M3)
HIPIFY_SMALL_CLASSES(fp6, 8, e3m2, HIPIFY_E3M2)
#undef HIPIFY_SMALL_CLASSES
#endif

#include <hipify/end.h>

#endif
