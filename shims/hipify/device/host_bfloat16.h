/* bfloat16 for a compiler other than hipcc, which cannot read HIP's header. The types have HIP's names and
 * layout, so that a host file can pass them to a file that hipcc compiles. */
#ifndef HIPIFY_DEVICE_HOST_BFLOAT16_H
#define HIPIFY_DEVICE_HOST_BFLOAT16_H

#include <hipify/device/host_half.h>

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
    explicit operator T() const {
        return hipify::device::to_integer<T, hipify::device::Rounding::rz>(operator float());
    }

protected:
    unsigned short __x;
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
HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 value) {
    return {value, value};
}

HIPIFY_HOST_OPERATORS(__hip_bfloat16, __hip_bfloat162)

#endif
