/* The mathematical functions that nvcc also supplies to host code, and HIP only to device code.
 * They are templates, so that the C library's or the project's own win where they exist. */
#ifndef HIPIFY_DEVICE_HOST_MATH_H
#define HIPIFY_DEVICE_HOST_MATH_H

#include <cmath>

namespace hipify { namespace host {

constexpr long double pi = 3.14159265358979323846264338327950288L;

inline double rsqrt(double x) { return 1 / std::sqrt(x); }
inline double rcbrt(double x) { return 1 / std::cbrt(x); }
inline double normcdf(double x) { return std::erfc(-x / std::sqrt(2.0L)) / 2; }

/* Both reduce the argument exactly, so that they are zero where they should be. */
inline double sinpi(double x) {
    const long double turn = std::remainder(x, 2.0);
    const long double folded = std::fabs(turn) > 0.5L ? std::copysign(1.0L, turn) - turn : turn;
    return folded == 0 ? std::copysign(0.0, x) : std::sin(pi * folded);
}
inline double cospi(double x) { return std::sin(pi * (0.5L - std::fabs(std::remainder(x, 2.0)))); }

inline double erfcx(double x) {
    const long double square = (long double)x * x;
    if (!(x > 100)) return std::exp(square) * std::erfc((long double)x);
    const long double t = 1 / (2 * square); /* erfc underflows here, and its asymptotic series is exact */
    return (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (x * std::sqrt(pi));
}

/* Newton's method on log erfc, which is concave, so that it converges from any start. */
inline double erfcinv(double y) {
    if (!(y > 0 && y < 2)) return y == 0 ? HUGE_VAL : y == 2 ? -HUGE_VAL : NAN;
    if (y > 1) return -erfcinv(2 - y);
    long double x = std::sqrt(-std::log(y));
    for (int step = 0; step < 8; ++step) {
        const long double tail = std::erfc(x);
        const long double excess = y > 0.5 ? std::log1p((1.0L - y - std::erf(x)) / y) : std::log(tail / y);
        x += excess * tail * std::exp(x * x) * std::sqrt(pi) / 2;
    }
    return x;
}

inline double erfinv(double y) {
    if (!(std::fabs(y) < 0.5)) return std::copysign(erfcinv(1 - std::fabs(y)), y);
    long double x = y;
    for (int step = 0; step < 6; ++step) x -= (std::erf(x) - y) * std::exp(x * x) * std::sqrt(pi) / 2;
    return x;
}

inline double normcdfinv(double p) { return -std::sqrt(2.0) * erfcinv(2 * p); }

}}  // namespace hipify::host

#define HIPIFY_HOST_MATH(name)               \
    template <int = 0>                       \
    __host__ inline double name(double x) {  \
        return hipify::host::name(x);        \
    }                                        \
    template <int = 0>                       \
    __host__ inline float name##f(float x) { \
        return (float)hipify::host::name(x); \
    }
HIPIFY_HOST_MATH(rsqrt)
HIPIFY_HOST_MATH(rcbrt)
HIPIFY_HOST_MATH(normcdf)
HIPIFY_HOST_MATH(normcdfinv)
HIPIFY_HOST_MATH(sinpi)
HIPIFY_HOST_MATH(cospi)
HIPIFY_HOST_MATH(erfcx)
HIPIFY_HOST_MATH(erfcinv)
HIPIFY_HOST_MATH(erfinv)
#undef HIPIFY_HOST_MATH

template <int = 0>
__host__ inline void sincospi(double x, double* sine, double* cosine) {
    *sine = hipify::host::sinpi(x);
    *cosine = hipify::host::cospi(x);
}
template <int = 0>
__host__ inline void sincospif(float x, float* sine, float* cosine) {
    *sine = (float)hipify::host::sinpi(x);
    *cosine = (float)hipify::host::cospi(x);
}

/* CUDA overloads these for float. In HIP a float argument would be widened, and the result be a double. */
#define HIPIFY_FLOAT_OVERLOAD(name)                                                           \
    template <class T, typename std::enable_if<std::is_same<T, float>::value, int>::type = 0> \
    __host__ __device__ inline float name(T x) {                                              \
        return name##f(x);                                                                    \
    }
HIPIFY_FLOAT_OVERLOAD(rsqrt)
HIPIFY_FLOAT_OVERLOAD(rcbrt)
HIPIFY_FLOAT_OVERLOAD(exp10)
HIPIFY_FLOAT_OVERLOAD(normcdf)
HIPIFY_FLOAT_OVERLOAD(normcdfinv)
HIPIFY_FLOAT_OVERLOAD(sinpi)
HIPIFY_FLOAT_OVERLOAD(cospi)
HIPIFY_FLOAT_OVERLOAD(erfcx)
HIPIFY_FLOAT_OVERLOAD(erfcinv)
HIPIFY_FLOAT_OVERLOAD(erfinv)
HIPIFY_FLOAT_OVERLOAD(j0)
HIPIFY_FLOAT_OVERLOAD(j1)
HIPIFY_FLOAT_OVERLOAD(y0)
HIPIFY_FLOAT_OVERLOAD(y1)
#undef HIPIFY_FLOAT_OVERLOAD

template <int = 0>
__host__ __device__ inline void sincos(float x, float* sine, float* cosine) {
    sincosf(x, sine, cosine);
}
template <int = 0>
__host__ __device__ inline void sincospi(float x, float* sine, float* cosine) {
    sincospif(x, sine, cosine);
}

#endif
