/* Arithmetic in each of IEEE 754's rounding directions.
 *
 * AMD GPUs have no rounding direction per instruction. Each operation is rounded to nearest, the sign of
 * its error is found exactly, and the result moves by one place if the direction asks for it. */
#ifndef HIPIFY_DEVICE_ROUNDING_H
#define HIPIFY_DEVICE_ROUNDING_H

#include <hipify/device/basics.h>

namespace hipify { namespace device {

/* To nearest even, towards zero, down and up. */
enum class Rounding { rn, rz, rd, ru };

#define HIPIFY_EACH_ROUNDING(define, ...) \
    define(rn, __VA_ARGS__) define(rz, __VA_ARGS__) define(rd, __VA_ARGS__) define(ru, __VA_ARGS__)

/* `nearest` is any sign-and-magnitude float. `error` has the sign of the exact value less `nearest`, and is
 * zero or NaN if there is no error. */
template <Rounding mode, class Number>
__host__ __device__ inline Number redirect(Number nearest, double error) {
    if (mode == Rounding::rn) return nearest;
    BitsOf<Number> bits = bits_of(nearest);
    const bool negative = bits >> (8 * sizeof bits - 1);
    const bool outwards = mode == (negative ? Rounding::rd : Rounding::ru);
    const double missing_magnitude = negative ? -error : error;
    if (outwards && missing_magnitude > 0) ++bits;
    if (!outwards && missing_magnitude < 0) --bits;
    return reinterpret<Number>(bits);
}

template <Rounding mode>
__host__ __device__ inline float narrow(double value) {
    const float nearest = (float)value;
    return redirect<mode>(nearest, value - nearest);
}

/* a + b - sum, exactly, where sum is a + b rounded to nearest. */
template <class Number>
__host__ __device__ inline Number sum_error(Number a, Number b, Number sum) {
    HIPIFY_UNFUSED
    return std::fabs(a) >= std::fabs(b) ? b - (sum - a) : a - (sum - b);
}

/* A value with the sign of the terms' exact sum. They are turned into a sum of terms whose bits do not
 * overlap, in which the last that is not zero outweighs the rest. */
template <int count>
__host__ __device__ inline double sign_of_sum(double (&terms)[count]) {
    HIPIFY_UNFUSED
    for (int next = 1; next < count; ++next) {
        for (int i = 0; i < next; ++i) {
            const double sum = terms[next] + terms[i];
            terms[i] = sum_error(terms[next], terms[i], sum);
            terms[next] = sum;
        }
    }
    double leading = 0;
    for (double term : terms) leading = term != 0 ? term : leading;
    return leading;
}

/* A double as fraction * 2^exponent. Errors are worked out on fractions, where they cannot underflow. */
struct Scaled {
    int exponent;
    double fraction;
    __host__ __device__ explicit Scaled(double value) { fraction = __builtin_frexp(value, &exponent); }
};

/* A value with the sign of a * b + c - nearest. */
__host__ __device__ inline double fma_error(double a, double b, double c, double nearest) {
    HIPIFY_UNFUSED
    if (a == 0 || b == 0 || !__builtin_isfinite(a) || !__builtin_isfinite(b) || !__builtin_isfinite(c)) {
        return 0;
    }
    if (!__builtin_isfinite(nearest)) return -nearest;
    const Scaled x(a), y(b), z(c);
    const int exponent = x.exponent + y.exponent;
    const int negligible = 120; /* more than the 106 bits of a product */
    const double product = x.fraction * y.fraction;
    if (c != 0 && z.exponent - exponent > negligible) return product;
    double terms[] = {__builtin_fma(x.fraction, y.fraction, -product), product,
                      __builtin_ldexp(z.fraction, greater(z.exponent - exponent, -negligible)),
                      -__builtin_ldexp(nearest, -exponent)};
    return sign_of_sum(terms);
}

template <Rounding mode, class Number>
__host__ __device__ inline Number rounded_add(Number a, Number b) {
    HIPIFY_UNFUSED
    const Number sum = a + b;
    /* Rounding down makes the sum of opposites a negative zero. */
    if (mode == Rounding::rd && sum == 0 && (bits_of(a) | bits_of(b)) != 0) return -Number(0);
    return redirect<mode>(sum, sum_error(a, b, sum));
}

template <Rounding mode>
__host__ __device__ inline float rounded_multiply(float a, float b) {
    HIPIFY_UNFUSED
    return mode == Rounding::rn ? a * b : narrow<mode>((double)a * b);
}

template <Rounding mode>
__host__ __device__ inline double rounded_multiply(double a, double b) {
    HIPIFY_UNFUSED
    return mode == Rounding::rn ? a * b : redirect<mode>(a * b, fma_error(a, b, 0, a * b));
}

template <Rounding mode>
__host__ __device__ inline float rounded_fma(float a, float b, float c) {
    if (mode == Rounding::rn) return __builtin_fmaf(a, b, c);
    return narrow<mode>(rounded_add<mode>((double)a * b, (double)c));
}

template <Rounding mode>
__host__ __device__ inline double rounded_fma(double a, double b, double c) {
    const double nearest = __builtin_fma(a, b, c);
    if (mode == Rounding::rn) return nearest;
    const double error = fma_error(a, b, c, nearest);
    /* An exact zero takes its sign as the sum of the product and c does. */
    if (nearest == 0 && error == 0) return rounded_add<mode>(a * b, c);
    return redirect<mode>(nearest, error);
}

/* Quotients and roots of floats are never so near a float that a double cannot tell them apart. */
template <Rounding mode>
__host__ __device__ inline float rounded_divide(float a, float b) {
    return mode == Rounding::rn ? a / b : narrow<mode>((double)a / b);
}

template <Rounding mode>
__host__ __device__ inline double rounded_divide(double a, double b) {
    const double nearest = a / b;
    if (mode == Rounding::rn || b == 0 || !__builtin_isfinite(a) || !__builtin_isfinite(b)) return nearest;
    const Scaled x(a), y(b);
    const double quotient = __builtin_ldexp(nearest, y.exponent - x.exponent);
    const double remainder = __builtin_fma(-quotient, y.fraction, x.fraction);
    return redirect<mode>(nearest, b < 0 ? -remainder : remainder);
}

template <Rounding mode>
__host__ __device__ inline float rounded_sqrt(float a) {
    return mode == Rounding::rn ? __builtin_sqrtf(a) : narrow<mode>(__builtin_sqrt(a));
}

template <Rounding mode>
__host__ __device__ inline double rounded_sqrt(double a) {
    const double nearest = __builtin_sqrt(a);
    if (mode == Rounding::rn) return nearest;
    const Scaled root(nearest);
    const double square = __builtin_ldexp(a, -2 * root.exponent);
    return redirect<mode>(nearest, __builtin_fma(-root.fraction, root.fraction, square));
}

/* Clamps to [0, 1], where NaN gives 0. */
template <class Number>
__host__ __device__ inline Number clamp_to_unit(Number value) {
    return value > 0 ? lesser(value, Number(1)) : Number(0);
}

}}  // namespace hipify::device

#ifdef __HIP__
/* HIP has only the _rn forms. It fuses those with their neighbours, and its __fsqrt_rn is approximate. */
#define HIPIFY_ROUNDED_ARITHMETIC(mode, Number, letter, fma_name)                            \
    HIPIFY_DEVICE_FUNCTION Number hipify_##letter##add_##mode(Number a, Number b) {          \
        return hipify::device::rounded_add<hipify::device::Rounding::mode>(a, b);            \
    }                                                                                        \
    HIPIFY_DEVICE_FUNCTION Number hipify_##letter##sub_##mode(Number a, Number b) {          \
        return hipify::device::rounded_add<hipify::device::Rounding::mode>(a, -b);           \
    }                                                                                        \
    HIPIFY_DEVICE_FUNCTION Number hipify_##letter##mul_##mode(Number a, Number b) {          \
        return hipify::device::rounded_multiply<hipify::device::Rounding::mode>(a, b);       \
    }                                                                                        \
    HIPIFY_DEVICE_FUNCTION Number hipify_##letter##div_##mode(Number a, Number b) {          \
        return hipify::device::rounded_divide<hipify::device::Rounding::mode>(a, b);         \
    }                                                                                        \
    HIPIFY_DEVICE_FUNCTION Number hipify_##letter##rcp_##mode(Number a) {                    \
        return hipify::device::rounded_divide<hipify::device::Rounding::mode>(Number(1), a); \
    }                                                                                        \
    HIPIFY_DEVICE_FUNCTION Number hipify_##letter##sqrt_##mode(Number a) {                   \
        return hipify::device::rounded_sqrt<hipify::device::Rounding::mode>(a);              \
    }                                                                                        \
    HIPIFY_DEVICE_FUNCTION Number hipify_##fma_name##_##mode(Number a, Number b, Number c) { \
        return hipify::device::rounded_fma<hipify::device::Rounding::mode>(a, b, c);         \
    }
HIPIFY_EACH_ROUNDING(HIPIFY_ROUNDED_ARITHMETIC, float, f, fmaf)
HIPIFY_EACH_ROUNDING(HIPIFY_ROUNDED_ARITHMETIC, double, d, fma)
#undef HIPIFY_ROUNDED_ARITHMETIC

HIPIFY_DEVICE_FUNCTION float hipify_frsqrt_rn(float a) { return (float)(1 / __builtin_sqrt(a)); }
HIPIFY_DEVICE_FUNCTION float hipify_saturatef(float a) { return hipify::device::clamp_to_unit(a); }
HIPIFY_DEVICE_FUNCTION float hipify_tanhf(float a) { return tanhf(a); }
#endif

#endif
