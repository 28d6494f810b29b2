// half, bfloat16 and fp8: what HIP lacks, or has with another result.
// nvcc: -arch=compute_90
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include "values.cuh"

// Operands in, and results out as bits with a single NaN.
struct AsHalf {
    using Scalar = __half;
    using Pair = __half2;
    __device__ static Scalar scalar(const unsigned long long* in, int n) {
        return __ushort_as_half(awkward_f16(in, n));
    }
    __device__ static unsigned bits(Scalar value) { return f16_pair(__half_as_ushort(value)); }
};

struct AsBfloat {
    using Scalar = __nv_bfloat16;
    using Pair = __nv_bfloat162;
    __device__ static Scalar scalar(const unsigned long long* in, int n) {
        return __ushort_as_bfloat16(awkward_bf16(in, n));
    }
    __device__ static unsigned bits(Scalar value) { return bf16_pair(__bfloat16_as_ushort(value)); }
};

template <class Format>
struct Results {
    Rows<unsigned> rows;
    __device__ static unsigned word(typename Format::Scalar value) { return Format::bits(value); }
    __device__ static unsigned word(typename Format::Pair pair) { return word(pair.x) | word(pair.y) << 16; }
    template <class... Values>
    __device__ void operator()(Values... values) {
        rows(word(values)...);
    }
};

template <class Format>
__device__ void arithmetic(const unsigned long long* in, unsigned* out) {
    Results<Format> put{{out}};
    const auto a = Format::scalar(in, 0), b = Format::scalar(in, 1), c = Format::scalar(in, 2);
    const typename Format::Pair p(a, Format::scalar(in, 3)), q(b, Format::scalar(in, 4)), r(c, a);
    put(a + b, a * b, -a, __hsub(a, b), __habs(a), __hadd2(p, q), __hmul2(p, q), __hneg2(p));
    put(__hadd_rn(__hmul_rn(a, b), c), __hsub2_rn(p, q), __hadd_sat(a, b), __hmul2_sat(p, q),
        __hsub2_sat(p, q));
    put(__hfma(a, b, c), __hfma2(p, q, r), __hfma_sat(a, b, c), __hfma2_relu(p, q, r), __hcmadd(p, q, r));
    put(__habs(__hmax(a, b)), __habs2(__hmin2(p, q)), __habs(__hmax_nan(a, b)), __habs2(__hmin2_nan(p, q)));
    put(hceil(a), hfloor(a), hrint(a), h2trunc(p), __lowhigh2highlow(p), __hisnan2(q));
}

template <class Format>
__device__ void comparisons(const unsigned long long* in, unsigned* out) {
    Results<Format> put{{out}};
    const auto a = Format::scalar(in, 0), b = threadIdx.x % 4 ? Format::scalar(in, 1) : a;
    const auto c = Format::scalar(in, 2), d = threadIdx.x % 3 ? Format::scalar(in, 3) : c;
    const typename Format::Pair p(a, c), q(b, d);
    put.rows(a == b, a != b, a<b, a <= b, a> b, a >= b, p == q, p != q, p<q, p <= q, p> q, p >= q);
    put.rows(__hne(a, b), __hneu(a, b), __hequ(a, b), __hltu(a, b), __hisinf(a), __hisnan(a));
    put.rows(__hbeq2(p, q), __hbne2(p, q), __hbneu2(p, q), __hbequ2(p, q), __hbgeu2(p, q), __hblt2(p, q));
    put.rows(__hgt2_mask(p, q), __hne2_mask(p, q), __hleu2_mask(p, q));
    put(__hgt2(p, q), __hne2(p, q), __hgeu2(p, q), __hisnan2(p));
}

// launch: block=64 rows=28
__global__ void half_arithmetic(const unsigned long long* in, unsigned* out) { arithmetic<AsHalf>(in, out); }

// launch: block=64 rows=28
__global__ void bfloat_arithmetic(const unsigned long long* in, unsigned* out) {
    arithmetic<AsBfloat>(in, out);
}

// launch: block=64 rows=31
__global__ void half_comparisons(const unsigned long long* in, unsigned* out) {
    comparisons<AsHalf>(in, out);
}

// launch: block=64 rows=31
__global__ void bfloat_comparisons(const unsigned long long* in, unsigned* out) {
    comparisons<AsBfloat>(in, out);
}

// launch: block=64 rows=28
__global__ void half_conversions(const unsigned long long* in, unsigned* out) {
    Results<AsHalf> put{{out}};
    const __half a = AsHalf::scalar(in, 0);
    const float x = awkward_float(in, 1);
    const int count = int(at(in, 6)) >> threadIdx.x % 24;
    put(__float2half(x), __float2half_rz(x), __float2half_rd(x), __float2half_ru(x),
        __double2half(awkward_double(in, 2)));
    put(__int2half_rn(count), __int2half_rz(count), __uint2half_ru(count), __short2half_rd(count),
        __ll2half_rz(count));
    put(__half(count), __half(__half_raw{0x3c00}), __half(AsBfloat::scalar(in, 0)),
        __floats2half2_rn(x, count));
    put(CUDART_INF_FP16, CUDART_MIN_DENORM_FP16);
    put.rows(__half2int_rn(a), __half2int_rd(a), __half2uint_ru(a), __half2short_rz(a), __half2ushort_rn(a));
    put.rows(__half2ll_rn(a) >> 32, __half2char_rz(a), int(a), unsigned(a), short(a), __half_raw(a).x,
             bool(a));
}

// launch: block=64 rows=24
__global__ void bfloat_conversions(const unsigned long long* in, unsigned* out) {
    Results<AsBfloat> put{{out}};
    const nv_bfloat16 a = AsBfloat::scalar(in, 0);
    const float x = awkward_float(in, 1);
    const long long count = (long long)at(in, 6) >> threadIdx.x % 56;
    put(__float2bfloat16(x), __float2bfloat16_rn(x), __float2bfloat16_rz(x), __float2bfloat16_rd(x),
        __float2bfloat16_ru(x));
    put(__double2bfloat16(awkward_double(in, 2)), nv_bfloat16(awkward_double(in, 2)), nv_bfloat16(count));
    put(__int2bfloat16_rn(count), __ll2bfloat16_rz(count), __ull2bfloat16_ru(count),
        nv_bfloat16(AsHalf::scalar(in, 0)));
    put(__floats2bfloat162_rn(x, 3), __float2bfloat162_rn(x), make_bfloat162(a, CUDART_ONE_BF16));
    put.rows(__bfloat162int_rn(a), __bfloat162uint_rd(a), __bfloat162short_ru(a), __bfloat162ull_rz(a) >> 32);
    put.rows(int(a), unsigned(a), (long long)a >> 32, (unsigned char)a, double(a) > 1);
}

// launch: block=64 rows=16 range=0.1,3 rtol=1e-2 atol=1e-3
__global__ void narrow_maths(const float* in, float* out) {
    const __half a = at(in, 0), b = at(in, 1);
    const __nv_bfloat16 c = at(in, 0), d = at(in, 1);
    auto put = rows_of(out);
    put(hexp(a), hlog(a), hsin(a), hrsqrt(a), hsqrt(a), hrcp(a), htanh(a), a / b);
    put(hexp(c), hlog(c), hcos(c), hrsqrt(c), hexp2(c), hrcp(c), htanh(c), c / d);
}

// launch: block=64
__global__ void narrow_atomics(__half* out, unsigned short* bfloats) {
    atomicAdd(out + threadIdx.x % 3, __float2half(0.5f));
    atomicAdd((__half2*)out + 2, __floats2half2_rn(1, -2));
    atomicAdd((__nv_bfloat16*)bfloats + threadIdx.x % 3, __float2bfloat16(0.5f));
    atomicAdd((__nv_bfloat162*)bfloats + 2, __floats2bfloat162_rn(1, -2));
}

// launch: block=256 rows=8
__global__ void fp8_to_wider(float* out) {
    __nv_fp8_e4m3 narrow;
    __nv_fp8_e5m2 wide;
    narrow.__x = wide.__x = threadIdx.x;
    const __nv_bfloat16 scale = __nv_cvt_e8m0_to_bf16raw(threadIdx.x);
    rows_of(out)(float(narrow), float(wide), __half(narrow), __nv_bfloat16(wide), int(narrow),
                 (signed char)wide, __half(__nv_cvt_fp8_to_halfraw(threadIdx.x, __NV_E4M3)), scale);
}

// launch: block=128 rows=14
__global__ void fp8_from_wider(const unsigned long long* in, unsigned* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0), tiny = awkward_float(in, 1) / 512;
    const __half a = AsHalf::scalar(in, 2);
    put(__nv_fp8_e4m3(x).__x, __nv_fp8_e5m2(x).__x, __nv_fp8_e4m3(tiny).__x, __nv_fp8_e5m2(a).__x);
    put(__nv_fp8_e4m3(awkward_double(in, 3)).__x, __nv_fp8_e4m3(int(threadIdx.x * 5)).__x);
    put(__nv_cvt_float_to_fp8(x, __NV_NOSAT, __NV_E5M2), __nv_cvt_float_to_fp8(x, __NV_NOSAT, __NV_E4M3));
    put(__nv_cvt_halfraw_to_fp8(a, __NV_SATFINITE, __NV_E4M3));
    put(__nv_cvt_float2_to_fp8x2(make_float2(x, tiny), __NV_SATFINITE, __NV_E5M2));
    const __nv_fp8x4_e4m3 four(make_float4(x, tiny, 1, -3));
    put(__nv_fp8_e5m2(awkward_double(in, 3)).__x, four.__x, __nv_fp8x2_e5m2(__half2(a, x)).__x,
        float4(four).w == -3);
}
