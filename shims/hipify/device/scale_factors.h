/* The scale factors of cuda_fp8.h, for its wrapper to include. */
#ifndef HIPIFY_DEVICE_SCALE_FACTORS_H
#define HIPIFY_DEVICE_SCALE_FACTORS_H

/* E8M0 is a float's exponent field alone: a power of two, or NaN. */
HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat16_raw hipify_cvt_e8m0_to_bf16raw(hipify_fp8_storage_t code) {
    return {(unsigned short)(code == 0xff ? 0x7fff : code == 0 ? 0x0040 : code << 7)};
}

HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat162_raw hipify_cvt_e8m0x2_to_bf162raw(hipify_fp8x2_storage_t codes) {
    return {hipify_cvt_e8m0_to_bf16raw(codes & 0xff).x, hipify_cvt_e8m0_to_bf16raw(codes >> 8).x};
}

namespace hipify { namespace device {

/* The sign is dropped. CUDA rounds these only up or towards zero. */
__host__ __device__ inline unsigned to_e8m0(float value, hipify_saturation_t saturation,
                                            hipifyRoundMode mode) {
    if (__builtin_isnan(value)) return 0xff;
    const unsigned magnitude = bits_of(value) & 0x7fffffff, least = 0x400000;
    const bool goes_up = mode == hipifyRoundPosInf && magnitude > least && magnitude & 0x7fffff;
    return lesser((magnitude >> 23) + goes_up, saturation == HIPIFY_SATFINITE ? 0xfeu : 0xffu);
}

}}  // namespace hipify::device

#define HIPIFY_E8M0_CONVERSIONS(name, Source, pair_name, Pair, Element)                                  \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_fp8_storage_t hipify_cvt_##name##_to_e8m0(                        \
        Source value, hipify_saturation_t saturation, hipifyRoundMode mode) {                            \
        using namespace hipify::device;                                                                  \
        return hipify_fp8_storage_t(to_e8m0(fp8_source(reinterpret<Element>(value)), saturation, mode)); \
    }                                                                                                    \
    HIPIFY_HOST_DEVICE_FUNCTION hipify_fp8x2_storage_t hipify_cvt_##pair_name##_to_e8m0x2(               \
        Pair pair, hipify_saturation_t saturation, hipifyRoundMode mode) {                               \
        return hipify_internal_pack_u8x2_to_u16(                                                         \
            hipify_cvt_##name##_to_e8m0(Source{pair.x}, saturation, mode),                               \
            hipify_cvt_##name##_to_e8m0(Source{pair.y}, saturation, mode));                              \
    }
HIPIFY_E8M0_CONVERSIONS(float, float, float2, float2, float)
HIPIFY_E8M0_CONVERSIONS(double, double, double2, double2, double)
HIPIFY_E8M0_CONVERSIONS(bfloat16raw, __hip_bfloat16_raw, bfloat162raw, __hip_bfloat162_raw, __hip_bfloat16)
#undef HIPIFY_E8M0_CONVERSIONS

struct hipify_fp8_e8m0 {
    hipify_fp8_storage_t __x;
    hipify_fp8_e8m0() = default;
    template <class T, class = decltype(hipify::device::fp8_source(std::declval<T>()))>
    __host__ __device__ explicit hipify_fp8_e8m0(const T& value)
        : __x(hipify_cvt_float_to_e8m0(hipify::device::fp8_source(value), HIPIFY_SATFINITE,
                                       hipifyRoundPosInf)) {}
    __host__ __device__ explicit operator __hip_bfloat16() const { return hipify_cvt_e8m0_to_bf16raw(__x); }
    __host__ __device__ explicit operator float() const {
        return hipify::device::widen(operator __hip_bfloat16());
    }
    __host__ __device__ explicit operator double() const { return operator float(); }
    __host__ __device__ explicit operator __half() const { return hipify_float2half_rn(operator float()); }
    __host__ __device__ explicit operator bool() const { return true; }
    template <class T, hipify::device::RequireCount<T> = 0>
    __host__ __device__ explicit operator T() const {
        return hipify::device::to_integer<T, hipify::device::Rounding::rz>(operator float());
    }
};

#endif
