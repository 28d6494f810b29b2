/* half for a compiler other than hipcc, with the names and layout that it has under hipcc.
 *
 * HIP has a header for such compilers, but there no integer converts to a half, a double rounds twice, a pair
 * is aligned as one half, and arithmetic is that of floats. */
#ifndef HIPIFY_DEVICE_HOST_HALF_H
#define HIPIFY_DEVICE_HOST_HALF_H

#include <hipify/device/float16_members.h>

#ifdef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
/* A library has included HIP's header first, so its types stay. Its function returns the low half twice. */
#define __half22float2 hipify_half22float2
#else
/* Keeps HIP's header out, should a library include it later. */
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H

struct __half_raw {
    unsigned short x;
};

struct __half2_raw {
    unsigned short x, y;
};

struct __half {
    __half() = default;
    constexpr __half(const __half_raw& raw) : __x(raw.x) {}

#ifndef __HIP_NO_HALF_CONVERSIONS__
    /* The forms for float also take any class that converts to one. */
    __half(float value) { HIPIFY_ASSIGN_ROUNDED(Half, value); }
    __half& operator=(float value) { return *this = __half(value); }
    template <class T, hipify::device::Require<std::is_arithmetic<T>::value> = 0>
    __half(T value) {
        HIPIFY_ASSIGN_ROUNDED(Half, value);
    }
    template <class T, hipify::device::Require<std::is_arithmetic<T>::value> = 0>
    __half& operator=(T value) {
        return *this = __half(value);
    }
#endif

    operator __half_raw() const { return {__x}; }
    operator float() const { return hipify::device::Half{__x}.value(); }
    template <class T, hipify::device::RequireCount<T> = 0>
    explicit operator T() const {
        return hipify::device::to_integer<T, hipify::device::Rounding::rz>(operator float());
    }

protected:
    unsigned short __x;
};

struct __attribute__((__aligned__(4))) __half2 {
    __half x, y;

    __half2() = default;
    constexpr __half2(const __half& low, const __half& high) : x(low), y(high) {}
    constexpr __half2(const __half2_raw& raw) : x(__half_raw{raw.x}), y(__half_raw{raw.y}) {}
    operator __half2_raw() const { return hipify::device::reinterpret<__half2_raw>(*this); }
};

/* Unlike the other functions these are no templates, since programs pass them to std::transform. */
inline __half __float2half(float value) { return hipify::device::round_to<__half>(value); }
inline float __half2float(__half value) { return value; }

#ifndef HIP_NO_HALF
using half = __half;
using half2 = __half2;
#endif
#endif

HIPIFY_HOST_DEVICE_FUNCTION __half2 make_half2(__half low, __half high) { return {low, high}; }
HIPIFY_HOST_DEVICE_FUNCTION __half2 __half2half2(__half value) { return {value, value}; }
HIPIFY_HOST_DEVICE_FUNCTION __half2 __floats2half2_rn(float low, float high) {
    return {hipify::device::round_to<__half>(low), hipify::device::round_to<__half>(high)};
}
HIPIFY_HOST_DEVICE_FUNCTION __half2 __float2half2_rn(float value) { return __floats2half2_rn(value, value); }

/* These deduce their type, so that an operand of another type makes both floats instead of being ambiguous.
 */
#define HIPIFY_HOST_OPERATOR(symbol, Scalar, Pair)                                          \
    template <class T, hipify::device::RequireSame<T, Scalar> = 0>                          \
    Scalar operator symbol(const T& a, const T& b) {                                        \
        return hipify::device::round_to<Scalar>(float(a) symbol float(b));                  \
    }                                                                                       \
    template <class T, hipify::device::RequireSame<T, Pair> = 0>                            \
    Pair operator symbol(const T& a, const T& b) {                                          \
        return {a.x symbol b.x, a.y symbol b.y};                                            \
    }                                                                                       \
    HIPIFY_HOST_DEVICE_FUNCTION Scalar& operator symbol## = (Scalar & a, const Scalar& b) { \
        return a = a symbol b;                                                              \
    }                                                                                       \
    HIPIFY_HOST_DEVICE_FUNCTION Pair& operator symbol## = (Pair & a, const Pair& b) { return a = a symbol b; }
#define HIPIFY_HOST_OPERATORS(Scalar, Pair)                        \
    HIPIFY_HOST_OPERATOR(+, Scalar, Pair)                          \
    HIPIFY_HOST_OPERATOR(-, Scalar, Pair)                          \
    HIPIFY_HOST_OPERATOR(*, Scalar, Pair)                          \
    HIPIFY_HOST_OPERATOR(/, Scalar, Pair)                          \
    template <class T, hipify::device::RequireSame<T, Scalar> = 0> \
    Scalar operator-(const T& a) {                                 \
        return hipify::device::round_to<Scalar>(-float(a));        \
    }

#ifndef __HIP_NO_HALF_OPERATORS__
HIPIFY_HOST_OPERATORS(__half, __half2)
#endif

#endif
