/* nvcc's global min and max, for host and device code.
 *
 * HIP's host versions narrow everything to int, and its device versions reject mixed types. These are
 * templates with fixed parameter types: an ordinary function of the project's or of a later HIP wins over
 * them, and they in turn win over std::min, as nvcc's do. */
#ifndef HIPIFY_DEVICE_MIN_MAX_H
#define HIPIFY_DEVICE_MIN_MAX_H

#include <hipify/device/basics.h>

/* The names stand in brackets because a project may have defined min and max as macros. */
#define HIPIFY_INTEGER_EXTREMES(least, greatest, Result, A, B) \
    template <int = 0>                                         \
    __host__ __device__ constexpr Result(least)(A a, B b) {    \
        return (Result)a < (Result)b ? (Result)a : (Result)b;  \
    }                                                          \
    template <int = 0>                                         \
    __host__ __device__ constexpr Result(greatest)(A a, B b) { \
        return (Result)a > (Result)b ? (Result)a : (Result)b;  \
    }
#define HIPIFY_INTEGER_MIN_MAX(Signed)                                                   \
    HIPIFY_INTEGER_EXTREMES(min, max, Signed, Signed, Signed)                            \
    HIPIFY_INTEGER_EXTREMES(min, max, unsigned Signed, unsigned Signed, unsigned Signed) \
    HIPIFY_INTEGER_EXTREMES(min, max, unsigned Signed, Signed, unsigned Signed)          \
    HIPIFY_INTEGER_EXTREMES(min, max, unsigned Signed, unsigned Signed, Signed)
#define HIPIFY_FLOATING_MIN_MAX(Result, A, B, suffix)  \
    template <int = 0>                                 \
    __host__ __device__ inline Result(min)(A a, B b) { \
        return __builtin_fmin##suffix(a, b);           \
    }                                                  \
    template <int = 0>                                 \
    __host__ __device__ inline Result(max)(A a, B b) { \
        return __builtin_fmax##suffix(a, b);           \
    }

HIPIFY_INTEGER_MIN_MAX(int)
HIPIFY_INTEGER_MIN_MAX(long)
HIPIFY_INTEGER_MIN_MAX(long long)
HIPIFY_FLOATING_MIN_MAX(float, float, float, f)
HIPIFY_FLOATING_MIN_MAX(double, double, double, )
HIPIFY_FLOATING_MIN_MAX(double, float, double, )
HIPIFY_FLOATING_MIN_MAX(double, double, float, )
HIPIFY_INTEGER_EXTREMES(umin, umax, unsigned, unsigned, unsigned)
HIPIFY_INTEGER_EXTREMES(llmin, llmax, long long, long long, long long)
HIPIFY_INTEGER_EXTREMES(ullmin, ullmax, unsigned long long, unsigned long long, unsigned long long)

/* nvcc has none for narrower integers, so they become int. HIP's device template would keep their type. */
template <class T, hipify::device::Require<std::is_integral<T>::value && (sizeof(T) < sizeof(int))> = 0>
__device__ constexpr int(min)(T a, T b) HIPIFY_PREFERRED {
    return a < b ? a : b;
}
template <class T, hipify::device::Require<std::is_integral<T>::value && (sizeof(T) < sizeof(int))> = 0>
__device__ constexpr int(max)(T a, T b) HIPIFY_PREFERRED {
    return a > b ? a : b;
}

#undef HIPIFY_INTEGER_EXTREMES
#undef HIPIFY_INTEGER_MIN_MAX
#undef HIPIFY_FLOATING_MIN_MAX

#endif
