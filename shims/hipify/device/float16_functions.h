/* The functions that CUDA has for both half and bfloat16, where HIP lacks them or computes them otherwise.
 *
 * Included once for each type, with HIPIFY_SCALAR and HIPIFY_PAIR naming HIP's types, and
 * HIPIFY_NAME(before, after) pasting the format's name between two parts of a function's. */

#ifndef __HIP__
#include <hipify/device/host_float16_functions.h>
#endif

/* HIP ignores the rounding direction in most of these. */
#define HIPIFY_CONVERT_FROM(mode, name, From)                                                      \
    HIPIFY_HOST_DEVICE_FUNCTION HIPIFY_SCALAR HIPIFY_NAME(hipify_##name##2, _##mode)(From value) { \
        return hipify::device::round_to<HIPIFY_SCALAR, hipify::device::Rounding::mode>(value);     \
    }
#define HIPIFY_CONVERT_TO(mode, name, To)                                                                    \
    HIPIFY_HOST_DEVICE_FUNCTION To HIPIFY_NAME(hipify_, 2##name##_##mode)(HIPIFY_SCALAR value) {             \
        return hipify::device::to_integer<To, hipify::device::Rounding::mode>(hipify::device::widen(value)); \
    }
#define HIPIFY_CONVERT(name, Integer)                        \
    HIPIFY_EACH_ROUNDING(HIPIFY_CONVERT_FROM, name, Integer) \
    HIPIFY_EACH_ROUNDING(HIPIFY_CONVERT_TO, name, Integer)
HIPIFY_CONVERT(short, short)
HIPIFY_CONVERT(ushort, unsigned short)
HIPIFY_CONVERT(int, int)
HIPIFY_CONVERT(uint, unsigned)
HIPIFY_CONVERT(ll, long long)
HIPIFY_CONVERT(ull, unsigned long long)
HIPIFY_CONVERT_TO(rz, char, signed char)
HIPIFY_CONVERT_TO(rz, uchar, unsigned char)
HIPIFY_EACH_ROUNDING(HIPIFY_CONVERT_FROM, float, float)
#undef HIPIFY_CONVERT
#undef HIPIFY_CONVERT_FROM
#undef HIPIFY_CONVERT_TO

HIPIFY_HOST_DEVICE_FUNCTION HIPIFY_SCALAR HIPIFY_NAME(hipify_double2, )(double value) {
    return hipify::device::round_to<HIPIFY_SCALAR>(value);
}

/* -1 for negative infinity, where HIP gives 1. */
HIPIFY_HOST_DEVICE_FUNCTION int hipify_hisinf(HIPIFY_SCALAR x) {
    return __builtin_isinf_sign(hipify::device::widen(x));
}

/* `formula` is over the operands a and b, widened to float. */
#define HIPIFY_BINARY(name, suffix, formula)                                                            \
    HIPIFY_HOST_DEVICE_FUNCTION HIPIFY_SCALAR hipify_##name##suffix(HIPIFY_SCALAR x, HIPIFY_SCALAR y) { \
        HIPIFY_UNFUSED                                                                                  \
        const float a = hipify::device::widen(x), b = hipify::device::widen(y);                         \
        return hipify::device::round_to<HIPIFY_SCALAR>(formula);                                        \
    }                                                                                                   \
    HIPIFY_HOST_DEVICE_FUNCTION HIPIFY_PAIR hipify_##name##2##suffix(HIPIFY_PAIR x, HIPIFY_PAIR y) {    \
        return HIPIFY_PAIR(hipify_##name##suffix(x.x, y.x), hipify_##name##suffix(x.y, y.y));           \
    }
HIPIFY_BINARY(hadd, _rn, a + b)
HIPIFY_BINARY(hsub, _rn, a - b)
HIPIFY_BINARY(hmul, _rn, a* b)
HIPIFY_BINARY(hadd, _sat, hipify::device::clamp_to_unit(a + b))
HIPIFY_BINARY(hsub, _sat, hipify::device::clamp_to_unit(a - b))
HIPIFY_BINARY(hmul, _sat, hipify::device::clamp_to_unit(a* b))
HIPIFY_BINARY(hmax, , __builtin_fmaxf(a, b))
HIPIFY_BINARY(hmin, , __builtin_fminf(a, b))
HIPIFY_BINARY(hmax, _nan, hipify::device::spread_nan(a, b, __builtin_fmaxf(a, b)))
HIPIFY_BINARY(hmin, _nan, hipify::device::spread_nan(a, b, __builtin_fminf(a, b)))
#undef HIPIFY_BINARY

/* False if either operand is NaN, where HIP's __hne is true. */
HIPIFY_HOST_DEVICE_FUNCTION bool hipify_hne(HIPIFY_SCALAR a, HIPIFY_SCALAR b) {
    return __builtin_islessgreater(hipify::device::widen(a), hipify::device::widen(b));
}

/* A comparison of pairs gives 1.0 or 0.0 for each, a mask, or whether it holds for both. */
#define HIPIFY_COMPARISON(name, test)                                                           \
    HIPIFY_HOST_DEVICE_FUNCTION HIPIFY_PAIR hipify_h##name##2(HIPIFY_PAIR a, HIPIFY_PAIR b) {   \
        using hipify::device::round_to;                                                         \
        return HIPIFY_PAIR(round_to<HIPIFY_SCALAR>(test(a.x, b.x)),                             \
                           round_to<HIPIFY_SCALAR>(test(a.y, b.y)));                            \
    }                                                                                           \
    HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_h##name##2_mask(HIPIFY_PAIR a, HIPIFY_PAIR b) { \
        return (test(a.x, b.x) ? 0xffffu : 0) | (test(a.y, b.y) ? 0xffff0000u : 0);             \
    }                                                                                           \
    HIPIFY_HOST_DEVICE_FUNCTION bool hipify_hb##name##2(HIPIFY_PAIR a, HIPIFY_PAIR b) {         \
        return test(a.x, b.x) && test(a.y, b.y);                                                \
    }
HIPIFY_COMPARISON(eq, __heq)
HIPIFY_COMPARISON(ne, hipify_hne)
HIPIFY_COMPARISON(lt, __hlt)
HIPIFY_COMPARISON(le, __hle)
HIPIFY_COMPARISON(gt, __hgt)
HIPIFY_COMPARISON(ge, __hge)
HIPIFY_COMPARISON(equ, __hequ)
HIPIFY_COMPARISON(neu, __hneu)
HIPIFY_COMPARISON(ltu, __hltu)
HIPIFY_COMPARISON(leu, __hleu)
HIPIFY_COMPARISON(gtu, __hgtu)
HIPIFY_COMPARISON(geu, __hgeu)
#undef HIPIFY_COMPARISON

HIPIFY_HOST_DEVICE_FUNCTION HIPIFY_PAIR hipify_hisnan2(HIPIFY_PAIR a) { return hipify_hneu2(a, a); }

#ifdef __HIP__

#define HIPIFY_UNARY(scalar, pair, formula)                                 \
    HIPIFY_DEVICE_FUNCTION HIPIFY_SCALAR hipify_##scalar(HIPIFY_SCALAR x) { \
        const float a = hipify::device::widen(x);                           \
        return hipify::device::round_to<HIPIFY_SCALAR>(formula);            \
    }                                                                       \
    HIPIFY_DEVICE_FUNCTION HIPIFY_PAIR hipify_##pair(HIPIFY_PAIR x) {       \
        return HIPIFY_PAIR(hipify_##scalar(x.x), hipify_##scalar(x.y));     \
    }
HIPIFY_UNARY(htanh, h2tanh, tanhf(a))
HIPIFY_UNARY(htanh_approx, h2tanh_approx, tanhf(a))
#undef HIPIFY_UNARY

HIPIFY_DEVICE_FUNCTION HIPIFY_SCALAR hipify_hfma(HIPIFY_SCALAR a, HIPIFY_SCALAR b, HIPIFY_SCALAR c) {
    return hipify::device::fused_multiply_add(a, b, c);
}
#define HIPIFY_CLAMPED_FMA(suffix, clamp)                                                        \
    HIPIFY_DEVICE_FUNCTION HIPIFY_SCALAR hipify_hfma##suffix(HIPIFY_SCALAR a, HIPIFY_SCALAR b,   \
                                                             HIPIFY_SCALAR c) {                  \
        const float result = hipify::device::widen(hipify::device::fused_multiply_add(a, b, c)); \
        return hipify::device::round_to<HIPIFY_SCALAR>(hipify::device::clamp(result));           \
    }
#define HIPIFY_PAIRED_FMA(suffix)                                                                          \
    HIPIFY_DEVICE_FUNCTION HIPIFY_PAIR hipify_hfma2##suffix(HIPIFY_PAIR a, HIPIFY_PAIR b, HIPIFY_PAIR c) { \
        return HIPIFY_PAIR(hipify_hfma##suffix(a.x, b.x, c.x), hipify_hfma##suffix(a.y, b.y, c.y));        \
    }
HIPIFY_CLAMPED_FMA(_sat, clamp_to_unit)
HIPIFY_CLAMPED_FMA(_relu, relu)
HIPIFY_PAIRED_FMA(_sat)
HIPIFY_PAIRED_FMA(_relu)
#undef HIPIFY_CLAMPED_FMA
#undef HIPIFY_PAIRED_FMA

/* a * b + c for complex numbers. */
HIPIFY_DEVICE_FUNCTION HIPIFY_PAIR hipify_hcmadd(HIPIFY_PAIR a, HIPIFY_PAIR b, HIPIFY_PAIR c) {
    return HIPIFY_PAIR(hipify_hfma(__hneg(a.y), b.y, hipify_hfma(a.x, b.x, c.x)),
                       hipify_hfma(a.y, b.x, hipify_hfma(a.x, b.y, c.y)));
}

HIPIFY_DEVICE_FUNCTION HIPIFY_SCALAR hipify_atomicAdd(HIPIFY_SCALAR* address, HIPIFY_SCALAR value) {
    return hipify::device::atomic_update<__HIP_MEMORY_SCOPE_AGENT>(
        address, [&](HIPIFY_SCALAR old) { return __hadd(old, value); });
}
HIPIFY_DEVICE_FUNCTION HIPIFY_PAIR hipify_atomicAdd(HIPIFY_PAIR* address, HIPIFY_PAIR value) {
    return hipify::device::atomic_update<__HIP_MEMORY_SCOPE_AGENT>(
        address, [&](HIPIFY_PAIR old) { return __hadd2(old, value); });
}
#endif

#undef HIPIFY_SCALAR
#undef HIPIFY_PAIR
#undef HIPIFY_NAME
