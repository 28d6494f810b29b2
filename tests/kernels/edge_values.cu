// Functions that HIP has under the same name, at the edges: overflow, zeros, subnormals, infinities and NaNs.
#include "values.cuh"

// Sixteen operands. A block of 256 threads takes every pair of them.
template <class Number>
__device__ Number edge(unsigned index) {
    constexpr bool kSingle = sizeof(Number) == 4;
    const double huge = kSingle ? 3e38 : 1.7e308, subnormal = kSingle ? 1e-40 : 1e-310;
    const double values[] = {0, -0.0, 1,         -1,   0.5,   -0.5,     2,         -2.5,
                             3, -3,   subnormal, huge, -huge, INFINITY, -INFINITY, NAN};
    return Number(values[index % 16]);
}

__device__ int edge_integer(unsigned index) {
    const int values[] = {
        0,        1,        -1,        2,          -2,          31,         32,          33,
        0x7fffff, 0x800000, 0x1000001, 2000000000, -2000000000, 0x7fffffff, -0x7fffffff, -0x7fffffff - 1};
    return values[index % 16];
}

// launch: block=256 rows=20
__global__ void integers_that_overflow(long long* out) {
    auto put = rows_of(out);
    const int a = edge_integer(threadIdx.x), b = edge_integer(threadIdx.x / 16);
    const long long wide = a * 0x100000000ll + unsigned(b), other = b * 0x100000000ll;
    put(__sad(a, b, 0), __sad(a, b, 7), __usad(a, b, 7), __hadd(a, b), __rhadd(a, b), __uhadd(a, b),
        __urhadd(a, b));
    put(__mul24(a, b), __mulhi(a, b), __mul64hi(wide, other), __umul64hi(wide, other));
    put(__clz(a) - 40, __clzll(wide) - 70, __brev(a), __brevll(wide));
    put(__funnelshift_l(a, 0x12345678, b), __funnelshift_lc(a, 0x12345678, b));
    put(__funnelshift_r(a, 0x12345678, b), __funnelshift_rc(a, 0x12345678, b), __fns(a, b & 31, 0));
}

// launch: block=64 rows=16
__global__ void integers_to_single(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const long long a = at(in);
    put(__int2float_rd(a), __int2float_rn(a), __int2float_ru(a), __int2float_rz(a));
    put(__uint2float_rd(a), __uint2float_rn(a), __uint2float_ru(a), __uint2float_rz(a));
    put(__ll2float_rd(a), __ll2float_rn(a), __ll2float_ru(a), __ll2float_rz(a));
    put(__ull2float_rd(a), __ull2float_rn(a), __ull2float_ru(a), __ull2float_rz(a));
}

// launch: block=64 rows=14
__global__ void integers_to_double(const unsigned long long* in, double* out) {
    auto put = rows_of(out);
    const long long a = at(in);
    const double x = awkward_double(in, 1);
    put(__ll2double_rd(a), __ll2double_rn(a), __ll2double_ru(a), __ll2double_rz(a), __int2double_rn(a));
    put(__ull2double_rd(a), __ull2double_rn(a), __ull2double_ru(a), __ull2double_rz(a), __uint2double_rn(a));
    put(__double2float_rn(x), __double2float_ru(x), __hiloint2double(a >> 33, a), __double2hiint(x) >> 20);
}

template <class Number>
__device__ void to_integers(long long* out) {
    const Number x = edge<Number>(threadIdx.x);
    int exponent;
    frexp(x, &exponent);
    rows_of(out)(llrint(x), llround(x), lrint(x), lround(x), ilogb(x), exponent, isfinite(x), isinf(x),
                 isnan(x), !isnan(x) && signbit(x));
}

// launch: block=16 rows=10
__global__ void single_to_integers(long long* out) { to_integers<float>(out); }

// launch: block=16 rows=10
__global__ void double_to_integers(long long* out) { to_integers<double>(out); }

template <class Number>
__device__ void exact_functions(Number* out) {
    auto put = rows_of(out);
    const Number x = edge<Number>(threadIdx.x), y = edge<Number>(threadIdx.x / 16);
    Number whole;
    int exponent;
    put(fmax(x, y), fmin(x, y), max(x, y), min(x, y), fdim(x, y), fmod(x, y), remainder(x, y),
        nextafter(x, y));
    put(round(x), rint(x), nearbyint(x), trunc(x), ceil(x), floor(x), logb(x), sqrt(x), frexp(x, &exponent));
    put(modf(x, &whole), ldexp(x, edge_integer(threadIdx.x / 16)),
        scalbln(x, edge_integer(threadIdx.x / 16) * 4l));
    put(whole);
}

// launch: block=256 rows=21
__global__ void exact_single(float* out) { exact_functions(out); }

// launch: block=256 rows=21
__global__ void exact_double(double* out) { exact_functions(out); }

template <class Number>
__device__ void one_operand(Number* out) {
    auto put = rows_of(out);
    const Number x = edge<Number>(threadIdx.x);
    put(exp(x), exp2(x), exp10(x), expm1(x), log(x), log2(x), log10(x), log1p(x), cbrt(x), rcbrt(x),
        rsqrt(x));
    put(sin(x), cos(x), tan(x), sinpi(x), cospi(x), asin(x), acos(x), atan(x));
    put(sinh(x), cosh(x), tanh(x), asinh(x), acosh(x), atanh(x));
    put(erf(x), erfc(x), erfcx(x), erfinv(x), erfcinv(x), normcdf(x), normcdfinv(x), tgamma(x), lgamma(x));
}

// launch: block=16 rows=34 rtol=1e-5 atol=1e-44
__global__ void one_single(float* out) { one_operand(out); }

// launch: block=16 rows=34 rtol=1e-13 atol=1e-322
__global__ void one_double(double* out) { one_operand(out); }

// launch: block=256 rows=8 rtol=1e-5 atol=1e-44
__global__ void several_singles(float* out) {
    const float x = edge<float>(threadIdx.x), y = edge<float>(threadIdx.x / 16), both[] = {x, y};
    rows_of(out)(powf(x, y), atan2f(x, y), hypotf(x, y), rhypotf(x, y), norm3df(x, y, 0),
                 rnorm4df(x, 0, y, 0), normf(2, both), rnormf(2, both));
}

// launch: block=256 rows=8 rtol=1e-13 atol=1e-322
__global__ void several_doubles(double* out) {
    const double x = edge<double>(threadIdx.x), y = edge<double>(threadIdx.x / 16), both[] = {x, y};
    rows_of(out)(pow(x, y), atan2(x, y), hypot(x, y), rhypot(x, y), norm3d(x, y, 0), rnorm4d(x, 0, y, 0),
                 norm(2, both), rnorm(2, both));
}

// launch: block=16 rows=9 rtol=1e-9 atol=1e-11
__global__ void bessel_functions(double* out) {
    const double x = edge<double>(threadIdx.x);
    // Left out, since NVIDIA's own answers are wrong there: jn near zero (NaN), and yn at -0 (+infinity).
    const double first = jn(3, fabs(x) < 1e-300 ? 1 : x), second = yn(3, x == 0 ? 0.0 : x);
    rows_of(out)(j0(x), j1(x), y0(x), y1(x), first, second, yn(-1, x), cyl_bessel_i0(x), cyl_bessel_i1(x));
}

// launch: block=16 rows=3 rtol=1e-5 atol=1e-6
__global__ void fast_logarithms(float* out) {
    const float x = edge<float>(threadIdx.x);
    rows_of(out)(__logf(x), __log2f(x), __log10f(x));
}

// launch: block=16 rows=4 rtol=1e-4 atol=1e-44
__global__ void fast_exponentials(float* out) {
    const float x = edge<float>(threadIdx.x);
    rows_of(out)(__expf(x), __exp10f(x), __expf(x - 92), __exp10f(x - 39));
}

// launch: block=256 rtol=1e-4 atol=1e-44
__global__ void fast_power(float* out) {
    at(out) = __powf(edge<float>(threadIdx.x), edge<float>(threadIdx.x / 16));
}

// launch: block=256 rtol=1e-4 atol=1e-44
__global__ void fast_quotient(float* out) {
    at(out) = __fdividef(edge<float>(threadIdx.x), edge<float>(threadIdx.x / 16));
}

// launch: block=64 rows=5 range=-40,40 rtol=1e-2 atol=1e-4
__global__ void fast_trigonometry(const float* in, float* out) {
    float sine, cosine;
    __sincosf(at(in), &sine, &cosine);
    rows_of(out)(sine, cosine, __sinf(at(in, 1)), __cosf(at(in, 1)), __tanf(at(in, 2) / 40));
}

// A result of another type changes the arithmetic around it. This is its size, negative if it is signed.
template <class T>
__device__ int type_of(T) {
    return (T(-1) < T(0) ? -1 : 1) * int(sizeof(T)) * (T(0.5) == T(0) ? 1 : 10);
}

// launch: block=1 rows=34
__global__ void result_types(int* out) {
    auto put = [rows = rows_of(out)](auto... results) mutable { rows(type_of(results)...); };
    const int i = threadIdx.x;
    const float x = i;
    put(__clz(i), __clzll(i), __brev(i), __brevll(i), __sad(i, i, 0), __usad(i, i, 0), __hadd(i, i),
        __rhadd(i, i));
    put(__mul24(i, i), __mulhi(i, i), __umulhi(i, i), __mul64hi(i, i), __funnelshift_l(i, i, i),
        __double2hiint(x));
    put(abs(i), abs(x), abs((long long)i), llabs(i), ilogb(x), lrint(x), pow(x, x), pow(x, 2.0), ldexp(x, i));
    put(min(i, 1u), max(x, 1.0), min(short(i), short(1)), max(long(i), 1ul), sqrt(x), fmax(x, x), exp10(x));
    put(copysign(x, 1.0), fma(x, x, x), __syncthreads_count(1), pow(x, 2));
}
