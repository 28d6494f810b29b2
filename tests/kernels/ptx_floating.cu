// Inline PTX on floating-point values of every format.
// nvcc: -arch=compute_90
#include "values.cuh"

// Which zero a minimum or maximum of +0 and -0 gives is left open.
__device__ float either_zero(float value) { return value == 0 ? 0 : value; }
__device__ unsigned nonzero_f16(unsigned short bits) { return bits == 0x8000 ? 0 : f16_pair(bits); }
__device__ unsigned nonzero_bf16(unsigned short bits) { return bits == 0x8000 ? 0 : bf16_pair(bits); }

__device__ unsigned tf32(unsigned bits) { return (bits & 0x7fffffff) > 0x7f800000 ? ~0u : bits; }

// launch: block=64 rows=35
__global__ void ptx_rounded_single(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0), y = awkward_float(in, 1), z = awkward_float(in, 2);
    float single;
    asm("add.rn.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("add.rz.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("add.rm.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("add.rp.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("mul.rn.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("mul.rz.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("mul.rm.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("mul.rp.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("div.rn.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("div.rz.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("div.rm.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("div.rp.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("sub.rm.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("add.rn.ftz.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("mul.rn.ftz.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("add.rn.sat.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(single) : "f"(x), "f"(y), "f"(z));
    put(single);
    asm("fma.rz.f32 %0, %1, %2, %3;" : "=f"(single) : "f"(x), "f"(y), "f"(z));
    put(single);
    asm("fma.rm.f32 %0, %1, %2, %3;" : "=f"(single) : "f"(x), "f"(y), "f"(z));
    put(single);
    asm("fma.rp.f32 %0, %1, %2, %3;" : "=f"(single) : "f"(x), "f"(y), "f"(z));
    put(single);
    asm("mad.rn.ftz.sat.f32 %0, %1, %2, %3;" : "=f"(single) : "f"(x), "f"(y), "f"(z));
    put(single);
    asm("rcp.rn.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rcp.rz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rcp.rm.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rcp.rp.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.rn.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.rz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.rm.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.rp.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("abs.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("abs.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("neg.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("neg.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("copysign.f32 %0, -2.5, %1;" : "=f"(single) : "f"(y));
    put(single);
    asm("mul.rn.f32 %0, %1, 0f3FB8AA3B;" : "=f"(single) : "f"(x));
    put(single);
}

// launch: block=64 rows=25
__global__ void ptx_rounded_double(const unsigned long long* in, double* out) {
    auto put = rows_of(out);
    const double X = awkward_double(in, 3), Y = awkward_double(in, 4), Z = awkward_double(in, 5);
    double twice;
    asm("add.rn.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("add.rz.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("add.rm.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("add.rp.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("mul.rn.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("mul.rz.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("mul.rm.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("mul.rp.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("div.rn.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("div.rz.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("div.rm.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("div.rp.f64 %0, %1, %2;" : "=d"(twice) : "d"(X), "d"(Y));
    put(twice);
    asm("fma.rn.f64 %0, %1, %2, %3;" : "=d"(twice) : "d"(X), "d"(Y), "d"(Z));
    put(twice);
    asm("fma.rz.f64 %0, %1, %2, %3;" : "=d"(twice) : "d"(X), "d"(Y), "d"(Z));
    put(twice);
    asm("fma.rm.f64 %0, %1, %2, %3;" : "=d"(twice) : "d"(X), "d"(Y), "d"(Z));
    put(twice);
    asm("fma.rp.f64 %0, %1, %2, %3;" : "=d"(twice) : "d"(X), "d"(Y), "d"(Z));
    put(twice);
    asm("rcp.rn.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("rcp.rz.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("rcp.rm.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("rcp.rp.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("sqrt.rn.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("sqrt.rz.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("sqrt.rm.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("sqrt.rp.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("add.rn.f64 %0, %1, 0d4338000000000000;" : "=d"(twice) : "d"(X));
    put(twice);
}

// launch: block=64 rows=5
__global__ void ptx_extremes(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0), y = awkward_float(in, 1);
    float single;
    asm("min.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(either_zero(single));
    asm("min.NaN.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(either_zero(single));
    asm("max.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(either_zero(single));
    asm("max.NaN.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(either_zero(single));
    asm("max.f32 %0, %1, 1.0;" : "=f"(single) : "f"(x));
    put(single);
}

// launch: block=64 rows=18 range=0.1,6 rtol=3e-6 atol=2e-6
__global__ void ptx_approximations(const float* in, float* out) {
    auto put = rows_of(out);
    const float x = at(in, 0), y = at(in, 1);
    const double X = at(in, 2);
    float single;
    double twice;
    asm("rcp.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rsqrt.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("ex2.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("lg2.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sin.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sin.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cos.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cos.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("div.approx.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("div.full.f32 %0, %1, %2;" : "=f"(single) : "f"(x), "f"(y));
    put(single);
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("rsqrt.approx.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
}

// launch: block=64 rows=8 rtol=3e-6 atol=1e-44
__global__ void ptx_approximations_at_the_edges(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0);
    float single;
    asm("rcp.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rsqrt.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("lg2.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
}

// launch: block=64 rows=1 rtol=1e-3
__global__ void ptx_tanh(const float* in, float* out) {
    auto put = rows_of(out);
    const float x = at(in, 0);
    float single;
    asm("tanh.approx.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
}

// launch: block=64 rows=23
__global__ void ptx_float_to_integer(const unsigned long long* in, unsigned long long* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0);
    const double X = awkward_double(in, 3);
    const unsigned short g = awkward_f16(in, 0);
    unsigned word;
    unsigned long long wide;
    asm("cvt.rni.s32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rzi.s32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rmi.s32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rpi.s32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rzi.u32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rzi.s8.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rzi.u16.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rni.sat.s8.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rni.sat.u8.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rpi.ftz.s32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(word);
    asm("cvt.rni.s64.f32 %0, %1;" : "=l"(wide) : "f"(x));
    put(wide);
    asm("cvt.rni.u64.f32 %0, %1;" : "=l"(wide) : "f"(x));
    put(wide);
    asm("cvt.rmi.s64.f32 %0, %1;" : "=l"(wide) : "f"(x));
    put(wide);
    asm("cvt.rmi.u64.f32 %0, %1;" : "=l"(wide) : "f"(x));
    put(wide);
    asm("cvt.rni.s32.f64 %0, %1;" : "=r"(word) : "d"(X));
    put(word);
    asm("cvt.rni.u32.f64 %0, %1;" : "=r"(word) : "d"(X));
    put(word);
    asm("cvt.rzi.s32.f64 %0, %1;" : "=r"(word) : "d"(X));
    put(word);
    asm("cvt.rzi.u32.f64 %0, %1;" : "=r"(word) : "d"(X));
    put(word);
    asm("cvt.rzi.s16.f64 %0, %1;" : "=r"(word) : "d"(X));
    put(word);
    asm("cvt.rpi.s64.f64 %0, %1;" : "=l"(wide) : "d"(X));
    put(wide);
    asm("cvt.rpi.u64.f64 %0, %1;" : "=l"(wide) : "d"(X));
    put(wide);
    asm("cvt.rni.s32.f16 %0, %1;" : "=r"(word) : "h"(g));
    put(word);
    asm("cvt.rni.u32.f16 %0, %1;" : "=r"(word) : "h"(g));
    put(word);
}

// launch: block=64 rows=34
__global__ void ptx_to_float(const unsigned long long* in, double* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0);
    const unsigned long long A = at(in, 5);
    const unsigned short h = at(in, 8);
    const float x = awkward_float(in, 0);
    const double X = awkward_double(in, 3);
    float single;
    double twice;
    asm("cvt.rn.f32.s32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rn.f32.u32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rz.f32.s32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rz.f32.u32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rm.f32.s32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rm.f32.u32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rp.f32.s32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rp.f32.u32 %0, %1;" : "=f"(single) : "r"(a));
    put(single);
    asm("cvt.rn.f32.s64 %0, %1;" : "=f"(single) : "l"(A));
    put(single);
    asm("cvt.rz.f32.s64 %0, %1;" : "=f"(single) : "l"(A));
    put(single);
    asm("cvt.rm.f32.s64 %0, %1;" : "=f"(single) : "l"(A));
    put(single);
    asm("cvt.rp.f32.s64 %0, %1;" : "=f"(single) : "l"(A));
    put(single);
    asm("cvt.rz.f32.u64 %0, %1;" : "=f"(single) : "l"(A));
    put(single);
    asm("cvt.rn.f64.s64 %0, %1;" : "=d"(twice) : "l"(A));
    put(twice);
    asm("cvt.rn.f64.u64 %0, %1;" : "=d"(twice) : "l"(A));
    put(twice);
    asm("cvt.rz.f64.s64 %0, %1;" : "=d"(twice) : "l"(A));
    put(twice);
    asm("cvt.rz.f64.u64 %0, %1;" : "=d"(twice) : "l"(A));
    put(twice);
    asm("cvt.rp.f64.s64 %0, %1;" : "=d"(twice) : "l"(A));
    put(twice);
    asm("cvt.rp.f64.u64 %0, %1;" : "=d"(twice) : "l"(A));
    put(twice);
    asm("cvt.rn.f32.f64 %0, %1;" : "=f"(single) : "d"(X));
    put(single);
    asm("cvt.rz.f32.f64 %0, %1;" : "=f"(single) : "d"(X));
    put(single);
    asm("cvt.rm.f32.f64 %0, %1;" : "=f"(single) : "d"(X));
    put(single);
    asm("cvt.rp.f32.f64 %0, %1;" : "=f"(single) : "d"(X));
    put(single);
    asm("cvt.rn.ftz.f32.f64 %0, %1;" : "=f"(single) : "d"(X));
    put(single);
    asm("cvt.f64.f32 %0, %1;" : "=d"(twice) : "f"(x));
    put(twice);
    asm("cvt.rni.f32.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cvt.rzi.f32.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cvt.rmi.f32.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cvt.rpi.f32.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cvt.sat.f32.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cvt.ftz.f32.f32 %0, %1;" : "=f"(single) : "f"(x));
    put(single);
    asm("cvt.rni.f64.f64 %0, %1;" : "=d"(twice) : "d"(X));
    put(twice);
    asm("cvt.f32.f16 %0, %1;" : "=f"(single) : "h"(h));
    put(single);
    asm("cvt.f32.bf16 %0, %1;" : "=f"(single) : "h"(h));
    put(single);
}

// launch: block=64 rows=26
__global__ void ptx_to_narrow(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0);
    const unsigned short h = at(in, 8);
    const float x = awkward_float(in, 0), y = awkward_float(in, 1);
    const double X = awkward_double(in, 3);
    unsigned short narrow;
    unsigned word;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rz.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rm.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rp.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rn.relu.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rn.satfinite.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rn.sat.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(f16_pair(narrow));
    asm("cvt.rn.f16.f64 %0, %1;" : "=h"(narrow) : "d"(X));
    put(f16_pair(narrow));
    asm("cvt.rz.f16.f64 %0, %1;" : "=h"(narrow) : "d"(X));
    put(f16_pair(narrow));
    asm("cvt.rn.f16.s16 %0, %1;" : "=h"(narrow) : "h"(h));
    put(f16_pair(narrow));
    asm("cvt.rni.f16.f16 %0, %1;" : "=h"(narrow) : "h"(h));
    put(f16_pair(narrow));
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(bf16_pair(narrow));
    asm("cvt.rz.bf16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(bf16_pair(narrow));
    asm("cvt.rn.satfinite.bf16.f32 %0, %1;" : "=h"(narrow) : "f"(x));
    put(bf16_pair(narrow));
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(f16_pair(word));
    asm("cvt.rz.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(f16_pair(word));
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(bf16_pair(word));
    asm("cvt.rn.relu.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(bf16_pair(word));
    asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(word) : "f"(x));
    put(tf32(word));
    asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(narrow) : "f"(x), "f"(y));
    put(narrow);
    asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %2;" : "=h"(narrow) : "f"(x), "f"(y));
    put(narrow);
    asm("cvt.rn.satfinite.relu.e4m3x2.f32 %0, %1, %2;" : "=h"(narrow) : "f"(x), "f"(y));
    put(narrow);
    asm("cvt.rn.satfinite.relu.e5m2x2.f32 %0, %1, %2;" : "=h"(narrow) : "f"(x), "f"(y));
    put(narrow);
    asm("cvt.rn.satfinite.e4m3x2.f16x2 %0, %1;" : "=h"(narrow) : "r"(a));
    put(narrow);
    asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(word) : "h"(h));
    put(f16_pair(word));
    asm("cvt.rn.f16x2.e5m2x2 %0, %1;" : "=r"(word) : "h"(h));
    put(f16_pair(word));
}

// launch: block=64 rows=16
__global__ void ptx_f16_arithmetic(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned short g = awkward_f16(in, 0), k = awkward_f16(in, 1), m = awkward_f16(in, 2);
    const unsigned q = awkward_f16(in, 0) << 16 | awkward_f16(in, 3),
                   s = awkward_f16(in, 1) << 16 | awkward_f16(in, 4),
                   t = awkward_f16(in, 2) << 16 | awkward_f16(in, 5);
    unsigned short narrow;
    unsigned word;
    asm("add.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(f16_pair(narrow));
    asm("mul.rn.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(f16_pair(narrow));
    asm("add.sat.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(f16_pair(narrow));
    asm("add.f16x2 %0, %1, %2;" : "=r"(word) : "r"(q), "r"(s));
    put(f16_pair(word));
    asm("sub.f16x2 %0, %1, %2;" : "=r"(word) : "r"(q), "r"(s));
    put(f16_pair(word));
    asm("mul.f16x2 %0, %1, %2;" : "=r"(word) : "r"(q), "r"(s));
    put(f16_pair(word));
    asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(word) : "r"(q), "r"(s), "r"(t));
    put(f16_pair(word));
    asm("fma.rn.relu.f16x2 %0, %1, %2, %3;" : "=r"(word) : "r"(q), "r"(s), "r"(t));
    put(f16_pair(word));
    asm("fma.rn.sat.f16x2 %0, %1, %2, %3;" : "=r"(word) : "r"(q), "r"(s), "r"(t));
    put(f16_pair(word));
    asm("fma.rn.f16 %0, %1, %2, %3;" : "=h"(narrow) : "h"(g), "h"(k), "h"(m));
    put(f16_pair(narrow));
    asm("abs.f16x2 %0, %1;" : "=r"(word) : "r"(q));
    put(f16_pair(word));
    asm("neg.f16x2 %0, %1;" : "=r"(word) : "r"(q));
    put(f16_pair(word));
    asm("min.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_f16(narrow));
    asm("min.NaN.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_f16(narrow));
    asm("max.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_f16(narrow));
    asm("max.NaN.f16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_f16(narrow));
}

// launch: block=64 rows=14
__global__ void ptx_brain_float_arithmetic(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned short g = awkward_bf16(in, 0), k = awkward_bf16(in, 1), m = awkward_bf16(in, 2);
    const unsigned q = awkward_bf16(in, 0) << 16 | awkward_bf16(in, 3),
                   s = awkward_bf16(in, 1) << 16 | awkward_bf16(in, 4),
                   t = awkward_bf16(in, 2) << 16 | awkward_bf16(in, 5);
    unsigned short narrow;
    unsigned word;
    asm("add.bf16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(bf16_pair(narrow));
    asm("mul.rn.bf16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(bf16_pair(narrow));
    asm("add.bf16x2 %0, %1, %2;" : "=r"(word) : "r"(q), "r"(s));
    put(bf16_pair(word));
    asm("sub.bf16x2 %0, %1, %2;" : "=r"(word) : "r"(q), "r"(s));
    put(bf16_pair(word));
    asm("mul.bf16x2 %0, %1, %2;" : "=r"(word) : "r"(q), "r"(s));
    put(bf16_pair(word));
    asm("fma.rn.bf16x2 %0, %1, %2, %3;" : "=r"(word) : "r"(q), "r"(s), "r"(t));
    put(bf16_pair(word));
    asm("fma.rn.relu.bf16x2 %0, %1, %2, %3;" : "=r"(word) : "r"(q), "r"(s), "r"(t));
    put(bf16_pair(word));
    asm("fma.rn.bf16 %0, %1, %2, %3;" : "=h"(narrow) : "h"(g), "h"(k), "h"(m));
    put(bf16_pair(narrow));
    asm("abs.bf16x2 %0, %1;" : "=r"(word) : "r"(q));
    put(bf16_pair(word));
    asm("neg.bf16x2 %0, %1;" : "=r"(word) : "r"(q));
    put(bf16_pair(word));
    asm("min.bf16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_bf16(narrow));
    asm("min.NaN.bf16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_bf16(narrow));
    asm("max.bf16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_bf16(narrow));
    asm("max.NaN.bf16 %0, %1, %2;" : "=h"(narrow) : "h"(g), "h"(k));
    put(nonzero_bf16(narrow));
}

// launch: block=64 rows=23
__global__ void ptx_float_comparisons(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1);
    const float x = awkward_float(in, 0), y = awkward_float(in, 1);
    const double X = awkward_double(in, 3), Y = awkward_double(in, 4);
    unsigned word;
    asm("set.eq.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.ne.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.lt.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.le.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.gt.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.ge.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.equ.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.neu.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.ltu.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.leu.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.gtu.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.geu.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.num.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.nan.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.lt.ftz.u32.f32 %0, %1, %2;" : "=r"(word) : "f"(x), "f"(y));
    put(word);
    asm("set.gt.f32.f64 %0, %1, %2;" : "=r"(word) : "d"(X), "d"(Y));
    put(word);
    asm("slct.b32.f32 %0, %1, %2, %3;" : "=r"(word) : "r"(a), "r"(b), "f"(x));
    put(word);
    asm("{ .reg .pred p; testp.finite.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(word) : "f"(x));
    put(word);
    asm("{ .reg .pred p; testp.infinite.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(word) : "f"(x));
    put(word);
    asm("{ .reg .pred p; testp.number.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(word) : "f"(x));
    put(word);
    asm("{ .reg .pred p; testp.notanumber.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(word) : "f"(x));
    put(word);
    asm("{ .reg .pred p; testp.normal.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(word) : "f"(x));
    put(word);
    asm("{ .reg .pred p; testp.subnormal.f32 p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(word) : "f"(x));
    put(word);
}
