// The half and bfloat16 functions that HIP has under the same name, on awkward operands.
// nvcc: -arch=compute_90
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include "values.cuh"

__device__ __half operand(__half, const unsigned long long* in, int n) {
    return __ushort_as_half(awkward_f16(in, n));
}
__device__ nv_bfloat16 operand(nv_bfloat16, const unsigned long long* in, int n) {
    return __ushort_as_bfloat16(awkward_bf16(in, n));
}

template <class Scalar, class Pair>
__device__ void exact(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const Scalar a = operand(Scalar(), in, 0), b = operand(Scalar(), in, 1);
    const Pair p(a, b), q(b, operand(Scalar(), in, 2));
    put(__hadd(a, b), __hmul(a, b), __hneg(a), htrunc(a), h2ceil(p).y, h2floor(p).y, h2rint(p).y,
        __hsub2(p, q).y);
    put(__hmax(a, b), __hmin(a, b), __hmax(a, -a), __hmin(-a, a), __hmax_nan(-a, a), __hmin_nan(a, -a));
    put(__hge(a, b), __hle(a, b), __hgeu(a, b), __hleu(a, b), __hgtu(a, b), __heq(a, -a));
    put(__low2float(p), __high2float(p));
    Scalar counter = a;
    Pair pair = p;
    put(++counter, (pair -= q).x);
    put((--pair).y, (-p).y);
}

// launch: block=128 rows=26
__global__ void half_exact(const unsigned long long* in, float* out) { exact<__half, __half2>(in, out); }

// launch: block=128 rows=26
__global__ void bfloat_exact(const unsigned long long* in, float* out) {
    exact<nv_bfloat16, nv_bfloat162>(in, out);
}

template <class Scalar, class Pair>
__device__ void approximate(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const Scalar a = operand(Scalar(), in, 0), b = operand(Scalar(), in, 1);
    const Pair p(b, a), q(a, b);
    put(__hdiv(a, b), __h2div(p, q).x, hrcp(a), hsqrt(a), hrsqrt(a), h2rcp(p).x, h2sqrt(p).x, h2rsqrt(p).x);
    put(hexp(a), hexp2(a), hexp10(a), h2exp(p).x, h2exp2(p).x, h2exp10(p).x);
    put(hlog(a), hlog2(a), hlog10(a), h2log(p).x, h2log2(p).x, h2log10(p).x, hsin(a), hcos(a), h2sin(p).x,
        h2cos(p).x);
}

// launch: block=128 rows=24 rtol=2e-3 atol=1.2e-7
__global__ void half_approximate(const unsigned long long* in, float* out) {
    approximate<__half, __half2>(in, out);
}

// launch: block=128 rows=24 rtol=1.6e-2 atol=2e-40
__global__ void bfloat_approximate(const unsigned long long* in, float* out) {
    approximate<nv_bfloat16, nv_bfloat162>(in, out);
}

// launch: block=128 rows=22
__global__ void casts_between_types(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const __half a = operand(__half(), in, 0);
    const nv_bfloat16 b = operand(nv_bfloat16(), in, 1);
    const size_t count = at(in, 4) >> threadIdx.x % 64;
    // Just above a tie, which rounding through float would lose.
    const int above_tie = 0x1010001 << threadIdx.x % 7;
    nv_bfloat16 from_count, from_int;
    from_count = (unsigned long long)count;
    from_int = above_tie;
    put(nv_bfloat16(a), __half(b), nv_bfloat16(count), __half(count), from_count, from_int);
    put(nv_bfloat16(above_tie), nv_bfloat16(unsigned(above_tie)), nv_bfloat16(int(count)),
        nv_bfloat16(short(count)));
    put(__half(awkward_double(in, 3)), __half(1.00048828125 + 1e-12 * threadIdx.x), __half(unsigned(count)));
    put(size_t(a), long(b), (unsigned short)b, (signed char)a, bool(b), bool(a));
    const float2 wide = make_float2(awkward_float(in, 5), awkward_float(in, 6));
    put(__float22half2_rn(wide).y, __float22bfloat162_rn(wide).y, __float2half2_rn(wide.x).x);
}

// launch: block=1 rows=14
__global__ void constants(float* out) {
    auto put = rows_of(out);
    put(CUDART_INF_FP16, CUDART_MAX_NORMAL_FP16, CUDART_MIN_DENORM_FP16, CUDART_NAN_FP16,
        CUDART_NEG_ZERO_FP16);
    put(CUDART_INF_BF16, CUDART_MAX_NORMAL_BF16, CUDART_MIN_DENORM_BF16, CUDART_NAN_BF16,
        CUDART_NEG_ZERO_BF16);
    put(CUDART_ONE_FP16, CUDART_ZERO_FP16, CUDART_ONE_BF16, CUDART_ZERO_BF16);
}

// launch: block=64 rows=7
__global__ void undocumented_helpers(const unsigned long long* in, float* out) {
    const __half a = operand(__half(), in, 0);
    const nv_bfloat16 b = operand(nv_bfloat16(), in, 1);
    const float x = awkward_float(in, 2);
    rows_of(out)(__internal_halfraw_to_float(a), __internal_halfraw2_to_float2(__half2(-a, a)).y,
                 __internal_bf16raw_to_float(b), nv_bfloat16(__internal_float_to_bf16raw_rz(x)),
                 __internal_bfloat162float(__bfloat16_as_ushort(b)),
                 __internal_pack_u16x2_to_u32(threadIdx.x, 3), __internal_float_as_uint(1.5f * threadIdx.x));
}
