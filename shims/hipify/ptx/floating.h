/* PTX's floating-point formats, modifiers and comparisons. */
#ifndef HIPIFY_PTX_FLOATING_H
#define HIPIFY_PTX_FLOATING_H

#include <hipify/device/narrow_float.h>
#include <hipify/ptx/statement.h>

namespace hipify { namespace ptx {

constexpr Rounding rn = Rounding::rn, rz = Rounding::rz, rm = Rounding::rd, rp = Rounding::ru;
constexpr Rounding rni = rn, rzi = rz, rmi = rm, rpi = rp;

template <class T>
__device__ inline bool is_finite(T a) {
    return __builtin_isfinite(a);
}
template <class T>
__device__ inline bool is_infinite(T a) {
    return __builtin_isinf(a);
}
template <class T>
__device__ inline bool is_number(T a) {
    return !__builtin_isnan(a);
}
template <class T>
__device__ inline bool is_notanumber(T a) {
    return __builtin_isnan(a);
}
/* PTX counts zero as normal. */
template <class T>
__device__ inline bool is_normal(T a) {
    return __builtin_isnormal(a) || a == 0;
}
template <class T>
__device__ inline bool is_subnormal(T a) {
    return is_finite(a) && !is_normal(a);
}

/* .ftz */
template <class T>
__device__ inline T flush(T a) {
    return std::fabs(a) < (std::numeric_limits<T>::min)() ? std::copysign(T(0), a) : a;
}

#define HIPIFY_COMPARISON(name, test)            \
    template <class T>                           \
    __device__ inline bool is_##name(T a, T b) { \
        return test;                             \
    }
HIPIFY_COMPARISON(eq, a == b)
HIPIFY_COMPARISON(ne, (a < b) || (a > b))
HIPIFY_COMPARISON(lt, a < b)
HIPIFY_COMPARISON(le, a <= b)
HIPIFY_COMPARISON(gt, a > b)
HIPIFY_COMPARISON(ge, a >= b)
HIPIFY_COMPARISON(lo, bits_of(a) < bits_of(b))
HIPIFY_COMPARISON(ls, bits_of(a) <= bits_of(b))
HIPIFY_COMPARISON(hi, bits_of(a) > bits_of(b))
HIPIFY_COMPARISON(hs, bits_of(a) >= bits_of(b))
HIPIFY_COMPARISON(equ, !is_ne(a, b))
HIPIFY_COMPARISON(neu, a != b)
HIPIFY_COMPARISON(ltu, !(a >= b))
HIPIFY_COMPARISON(leu, !(a > b))
HIPIFY_COMPARISON(gtu, !(a <= b))
HIPIFY_COMPARISON(geu, !(a < b))
HIPIFY_COMPARISON(num, a == a && b == b)
HIPIFY_COMPARISON(nan, !is_num(a, b))
#undef HIPIFY_COMPARISON

template <class To, Rounding mode, class From, Require<!std::is_integral<From>::value> = 0>
__device__ inline To to_floating(From value) {
    return sizeof(To) < sizeof(From) ? To(narrow<mode>(value)) : To(value);
}

template <class To, Rounding mode, class From, Require<std::is_integral<From>::value> = 0>
__device__ inline To to_floating(From value) {
    const To nearest = To(value);
    /* The greatest integers round up to a power of two that their own type cannot hold. */
    if (nearest >= To(Range<From>::highest / 2 + 1) * 2) return redirect<mode>(nearest, -1);
    return redirect<mode>(nearest, int(value > From(nearest)) - int(value < From(nearest)));
}

/* Ties go away from zero. */
__device__ inline float to_tf32(float a) {
    return is_finite(a) ? reinterpret<float>((bits_of(a) + 0x1000) & ~0x1fffu) : a;
}

/* .satfinite. NaN stays. */
__device__ inline float within(float a, float limit) { return a > limit ? limit : a < -limit ? -limit : a; }
__device__ inline float finite_f16(float a) { return within(a, 65504.0f); }
__device__ inline float finite_bf16(float a) { return within(a, BFloat16{0x7f7f}.value()); }

__device__ inline float from_f16(unsigned short bits) { return Half{bits}.value(); }
__device__ inline float from_bf16(unsigned short bits) { return BFloat16{bits}.value(); }
__device__ inline float from_e4m3(unsigned char bits) { return decode_fp8<false>(bits).value(); }
__device__ inline float from_e5m2(unsigned char bits) { return decode_fp8<true>(bits).value(); }

template <Rounding mode>
__device__ inline unsigned short to_f16(float a) {
    return round_to<Half, mode>(a).bits;
}
template <Rounding mode>
__device__ inline unsigned short to_bf16(float a) {
    return round_to<BFloat16, mode>(a).bits;
}
template <Rounding>
__device__ inline unsigned char to_e4m3(float a) {
    return encode_fp8<false>(a, true);
}
template <Rounding>
__device__ inline unsigned char to_e5m2(float a) {
    return encode_fp8<true>(a, true);
}

__device__ inline float half_fma(float a, float b, float c) {
    return fused_multiply_add(Half::nearest(a), Half::nearest(b), Half::nearest(c)).value();
}

}}  // namespace hipify::ptx

#endif
