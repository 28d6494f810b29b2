/* Mathematical functions that HIP has, but with another result for huge, tiny or invalid operands.
 * These are overloads that take the place of HIP's, since host code calls the same names. */
#ifndef HIPIFY_DEVICE_MATH_LIMITS_H
#define HIPIFY_DEVICE_MATH_LIMITS_H

#include <hipify/device/conversions.h>

/* CUDA's results saturate, and its exponent of a NaN is INT_MIN. */
#define HIPIFY_ROUND_TO_INTEGER(Integer, name, rounded, suffix, Number)                       \
    __device__ inline Integer name##suffix(Number x) HIPIFY_PREFERRED {                       \
        return hipify::device::to_integer<Integer, hipify::device::Rounding::rz>(rounded(x)); \
    }
#define HIPIFY_INTEGER_RESULTS(suffix, Number)                         \
    HIPIFY_ROUND_TO_INTEGER(long, lrint, rint, suffix, Number)         \
    HIPIFY_ROUND_TO_INTEGER(long, lround, round, suffix, Number)       \
    HIPIFY_ROUND_TO_INTEGER(long long, llrint, rint, suffix, Number)   \
    HIPIFY_ROUND_TO_INTEGER(long long, llround, round, suffix, Number) \
    __device__ inline int ilogb##suffix(Number x) HIPIFY_PREFERRED {   \
        if (__builtin_isnan(x) || x == 0) return INT_MIN;              \
        return __builtin_isinf(x) ? INT_MAX : int(logb(x));            \
    }
HIPIFY_INTEGER_RESULTS(, double)
HIPIFY_INTEGER_RESULTS(, float)
HIPIFY_INTEGER_RESULTS(f, float)
#undef HIPIFY_INTEGER_RESULTS
#undef HIPIFY_ROUND_TO_INTEGER

namespace hipify { namespace device {

/* A vector's length as 2^exponent times the result. HIP's squares overflow and underflow. */
template <class Number>
__device__ inline Number scaled_length(int count, const Number* values, int& exponent) {
    Number largest = 0, sum = 0;
    for (int i = 0; i < count; ++i) largest = fmax(largest, fabs(values[i]));
    exponent = 0;
    if (__builtin_isinf(largest)) return largest;
    frexp(largest, &exponent);
    for (int i = 0; i < count; ++i) {
        const Number scaled = ldexp(values[i], -exponent);
        sum += scaled * scaled;
    }
    return sqrt(sum);
}

}}  // namespace hipify::device

#define HIPIFY_NORMS(suffix, Number)                                                           \
    __device__ inline Number norm##suffix(int count, const Number* values) HIPIFY_PREFERRED {  \
        int exponent;                                                                          \
        const Number length = hipify::device::scaled_length(count, values, exponent);          \
        return ldexp(length, exponent);                                                        \
    }                                                                                          \
    __device__ inline Number rnorm##suffix(int count, const Number* values) HIPIFY_PREFERRED { \
        int exponent;                                                                          \
        const Number length = hipify::device::scaled_length(count, values, exponent);          \
        return ldexp(1 / length, -exponent);                                                   \
    }
HIPIFY_NORMS(, double)
HIPIFY_NORMS(f, float)
#undef HIPIFY_NORMS

/* Since C++11 this is a double. HIP's is a float. */
__device__ inline double pow(float x, int n) HIPIFY_PREFERRED {
    double power = 1, square = x;
    for (unsigned bits = n < 0 ? 0u - n : n; bits; bits /= 2, square *= square)
        power *= bits % 2 ? square : 1;
    return n < 0 ? 1 / power : power;
}

/* The fast functions, as CUDA defines them. HIP's take subnormal operands and results for zero. */
__device__ inline float __log2f(float x) HIPIFY_PREFERRED { return __builtin_log2f(x); }
__device__ inline float __expf(float x) HIPIFY_PREFERRED { return __builtin_exp2f(x * 1.44269504f); }
__device__ inline float __exp10f(float x) HIPIFY_PREFERRED { return __builtin_exp2f(x * 3.32192809f); }
__device__ inline float __powf(float x, float y) HIPIFY_PREFERRED { return __builtin_exp2f(y * __log2f(x)); }
/* A divisor above 2^126 has no reciprocal, so it counts as infinite. */
__device__ inline float __fdividef(float x, float y) HIPIFY_PREFERRED {
    return __builtin_fabsf(y) > 8.50705917e37f ? x * __builtin_copysignf(0, y) : x / y;
}

#endif
