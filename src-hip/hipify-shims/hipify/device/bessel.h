/* The Bessel functions that HIP gets wrong. Its jn recurs upwards, which loses every digit once n is well
 * above x. */
#ifndef HIPIFY_DEVICE_BESSEL_H
#define HIPIFY_DEVICE_BESSEL_H

#include <hipify/device/basics.h>

namespace hipify { namespace device {

template <int = 0>
__device__ inline double bessel_j(int n, double x) {
    if (n < 0) return NAN;
    double lower = j0(x), upper = j1(x);
    if (n < 2) return n ? upper : lower;
    if (!(fabs(x) <= n)) {
        for (int k = 1; k < n; ++k) {
            const double next = 2 * k / x * upper - lower;
            lower = upper;
            upper = next;
        }
        return upper;
    }
    /* The ratios J(k) / J(k - 1) are stable downwards, from an order at which they no longer matter. */
    double ratio = 0, product = 1;
    for (int k = n + 16 + (int)sqrt(40.0 * n); k > 1; --k) {
        ratio = x / (2 * k - x * ratio);
        if (k <= n) product *= ratio;
    }
    /* J0 and J1 are never both near zero. */
    return product * (fabs(upper) > fabs(lower) ? upper : lower * x / (2 - x * ratio));
}

/* HIP's gives Y1 for every negative order, and NaN once the values overflow. */
template <int = 0>
__device__ inline double bessel_y(int n, double x) {
    if (n < 0) return NAN;
    double lower = y0(x), upper = y1(x);
    for (int k = 1; k < n && __builtin_isfinite(upper); ++k) {
        const double next = 2 * k / x * upper - lower;
        lower = upper;
        upper = next;
    }
    return n ? upper : lower;
}

}}  // namespace hipify::device

/* Overloads, not new names, because many programs have a variable called jn or yn. */
__device__ inline double jn(int n, double x) HIPIFY_PREFERRED { return hipify::device::bessel_j(n, x); }
__device__ inline float jnf(int n, float x) HIPIFY_PREFERRED { return (float)hipify::device::bessel_j(n, x); }
__device__ inline double yn(int n, double x) HIPIFY_PREFERRED { return hipify::device::bessel_y(n, x); }
__device__ inline float ynf(int n, float x) HIPIFY_PREFERRED { return (float)hipify::device::bessel_y(n, x); }

/* I1 is odd, and HIP's is NaN for large negative operands. */
__device__ inline double cyl_bessel_i1(double x) HIPIFY_PREFERRED {
    return copysign(__ocml_i1_f64(fabs(x)), x);
}
__device__ inline float cyl_bessel_i1f(float x) HIPIFY_PREFERRED {
    return copysignf(__ocml_i1_f32(fabsf(x)), x);
}

#endif
