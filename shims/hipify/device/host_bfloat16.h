/* bfloat16 for a compiler other than hipcc, which cannot read HIP's header. The types have HIP's names and
 * layout, so that a host file can pass them to a file that hipcc compiles. */
#ifndef HIPIFY_DEVICE_HOST_BFLOAT16_H
#define HIPIFY_DEVICE_HOST_BFLOAT16_H

#include <hipify/device/float16_members.h>

/* Keeps HIP's own header out, should a library include it. */
#define HIP_INCLUDE_HIP_HIP_BF16_H

typedef struct {
    unsigned short x;
} __hip_bfloat16_raw;

typedef struct __attribute__((__aligned__(4))) {
    unsigned short x, y;
} __hip_bfloat162_raw;

struct __hip_bfloat16 {
    __hip_bfloat16() = default;
    constexpr __hip_bfloat16(const __hip_bfloat16_raw& raw) : __x(raw.x) {}
    template <class T, hipify::device::Require<std::is_arithmetic<T>::value> = 0>
    __hip_bfloat16(T value) {
        HIPIFY_ASSIGN_ROUNDED(BFloat16, value);
    }
    operator __hip_bfloat16_raw() const { return {__x}; }
    operator float() const { return hipify::device::BFloat16{__x}.value(); }
template <class T, hipify::device::RequireCount<T> = 0>
explicit HIPIFY_TO_INTEGER_MEMBER(BFloat16, T)

    protected : unsigned short __x;
};

struct __attribute__((__aligned__(4))) __hip_bfloat162 {
    __hip_bfloat16 x, y;

    __hip_bfloat162() = default;
    /* Not the default one, because HIP's is not, and that decides how an argument is passed. */
    __hip_bfloat162(const __hip_bfloat162& other) : x(other.x), y(other.y) {}
    __hip_bfloat162& operator=(const __hip_bfloat162&) = default;
    constexpr __hip_bfloat162(const __hip_bfloat16& low, const __hip_bfloat16& high) : x(low), y(high) {}
    __hip_bfloat162(const __hip_bfloat162_raw& raw)
        : x(__hip_bfloat16_raw{raw.x}), y(__hip_bfloat16_raw{raw.y}) {}
    operator __hip_bfloat162_raw() const { return hipify::device::reinterpret<__hip_bfloat162_raw>(*this); }
};

inline __hip_bfloat16 __float2bfloat16(float value) { return value; }
inline float __bfloat162float(__hip_bfloat16 value) { return value; }
inline __hip_bfloat162 __float22bfloat162_rn(float2 pair) { return {pair.x, pair.y}; }
inline float2 __bfloat1622float2(__hip_bfloat162 pair) { return make_float2(pair.x, pair.y); }
inline __hip_bfloat162 __halves2bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) { return {low, high}; }
inline float __low2float(__hip_bfloat162 pair) { return pair.x; }
inline float __high2float(__hip_bfloat162 pair) { return pair.y; }
inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 value) { return hipify::device::bits_of(value); }
inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __hip_bfloat16_raw{bits}; }

/* Templates, so that an operand of another type makes both floats instead of being ambiguous. */
#define HIPIFY_BFLOAT16_OPERATOR(symbol)                                                       \
    template <class T, hipify::device::RequireSame<T, __hip_bfloat16> = 0>                     \
    T operator symbol(const T& a, const T& b) {                                                \
        return float(a) symbol float(b);                                                       \
    }                                                                                          \
    inline __hip_bfloat16& operator symbol## = (__hip_bfloat16 & a, const __hip_bfloat16& b) { \
        return a = a symbol b;                                                                 \
    }
HIPIFY_BFLOAT16_OPERATOR(+)
HIPIFY_BFLOAT16_OPERATOR(-)
HIPIFY_BFLOAT16_OPERATOR(*)
HIPIFY_BFLOAT16_OPERATOR(/)
#undef HIPIFY_BFLOAT16_OPERATOR

#endif
