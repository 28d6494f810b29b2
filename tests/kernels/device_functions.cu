// Intrinsics that HIP lacks, or has with another result.
#include <math_constants.h>

#include "values.cuh"

// launch: block=64 rows=42
__global__ void simd_arithmetic(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1);
    put(__vabs2(a), __vabs4(a), __vabsss2(a), __vabsss4(a), __vneg2(a), __vneg4(a), __vnegss2(a),
        __vnegss4(a));
    put(__vadd2(a, b), __vadd4(a, b), __vaddss2(a, b), __vaddss4(a, b), __vaddus2(a, b), __vaddus4(a, b));
    put(__vsub2(a, b), __vsub4(a, b), __vsubss2(a, b), __vsubss4(a, b), __vsubus2(a, b), __vsubus4(a, b));
    put(__vavgs2(a, b), __vavgs4(a, b), __vavgu2(a, b), __vavgu4(a, b), __vhaddu2(a, b), __vhaddu4(a, b));
    put(__vabsdiffs2(a, b), __vabsdiffs4(a, b), __vabsdiffu2(a, b), __vabsdiffu4(a, b));
    put(__vsads2(a, b), __vsads4(a, b), __vsadu2(a, b), __vsadu4(a, b));
    put(__vmaxs2(a, b), __vmaxs4(a, b), __vmaxu2(a, b), __vmaxu4(a, b));
    put(__vmins2(a, b), __vmins4(a, b), __vminu2(a, b), __vminu4(a, b));
}

// launch: block=64 rows=24
__global__ void simd_comparisons(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = a ^ (at(in, 1) & at(in, 2) & 0x81018101);
    put(__vcmpeq2(a, b), __vcmpeq4(a, b), __vcmpne2(a, b), __vcmpne4(a, b));
    put(__vcmpges2(a, b), __vcmpgeu4(a, b), __vcmpgts4(a, b), __vcmpgtu2(a, b));
    put(__vcmples4(a, b), __vcmpleu2(a, b), __vcmplts2(a, b), __vcmpltu4(a, b));
    put(__vseteq2(a, b), __vseteq4(a, b), __vsetne2(a, b), __vsetne4(a, b));
    put(__vsetges4(a, b), __vsetgeu2(a, b), __vsetgts2(a, b), __vsetgtu4(a, b));
    put(__vsetles2(a, b), __vsetleu4(a, b), __vsetlts4(a, b), __vsetltu2(a, b));
}

// launch: block=64 rows=15
__global__ void dynamic_programming_extremes(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2);
    put(__vimax3_s32(a, b, c), __vimin3_u32(a, b, c), __vimax3_s16x2(a, b, c), __vimin3_u16x2(a, b, c));
    put(__vimin_s32_relu(a, b), __vimax_s16x2_relu(a, b), __vimin3_s16x2_relu(a, b, c));
    put(__viaddmax_u32(a, b, c), __viaddmin_s32_relu(int(a) / 2, int(b) / 2, c), __viaddmax_u16x2(a, b, c));
    bool first, high, low;
    put(__vibmax_s32(a, c % 2 ? a : b, &first), __vibmin_s16x2(a, b, &high, &low));
    put(first, high, low);
}

// launch: block=64 rows=32
__global__ void integer_intrinsics(const unsigned long long* in, long long* out) {
    auto put = rows_of(out);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), count = at(in, 3) % 40;
    const unsigned long long wide = at(in, 4), other = at(in, 5);
    put(__dp4a(a, b, c), __dp4a(int(a), int(b), int(c)), __dp2a_lo(a, b, c),
        __dp2a_hi(int(a), int(b), int(c)));
    put(__dp4a(make_char4(a, a >> 8, 3, -4), make_char4(b, -128, 127, b >> 8), 5));
    put(__popc(a) - 16, __popcll(wide) - 32, __ffs(a) - 1, __ffsll(wide) - 1, __clz(a), __clzll(wide));
    put(__umul24(a, b), __mul24(a, b), __mulhi(a, b), __umulhi(a, b), __mul64hi(wide, other),
        __umul64hi(wide, other));
    put(__hadd(int(a), int(b)), __rhadd(a, b), __uhadd(a, b), __urhadd(a, b), __sad(a, b, c),
        __usad(a, b, c));
    put(__byte_perm(a, b, c), __byte_perm(a, b, 0x5410), __fns(a, count % 32, int(b % 7) - 3));
    put(__funnelshift_l(a, b, count), __funnelshift_lc(a, b, count), __funnelshift_rc(a, b, count));
    put(min(int(a), b), max((long long)wide, other), min(wide, other));
}

// launch: block=64 rows=28
__global__ void rounded_single(const unsigned long long* in, float* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0), y = awkward_float(in, 1), z = awkward_float(in, 2);
    put(__fadd_rd(x, y), __fadd_ru(x, y), __fadd_rz(x, y), __fsub_rd(x, x), __fsub_ru(x, y));
    put(__fmul_rd(x, y), __fmul_ru(x, y), __fmul_rz(x, y), __fadd_rn(__fmul_rn(x, y), z));
    put(__fmaf_rd(x, y, z), __fmaf_ru(x, y, z), __fmaf_rz(x, y, z), __fmaf_ieee_rn(x, y, z));
    put(__fdiv_rd(x, y), __fdiv_ru(x, y), __fdiv_rz(x, y), __fdiv_rn(x, y), __frcp_rd(x), __frcp_rn(x));
    put(__fsqrt_rd(x), __fsqrt_ru(x), __fsqrt_rn(x), __frsqrt_rn(x), __saturatef(x));
    put(CUDART_INF_F, CUDART_NAN_F, CUDART_PI_F, CUDART_MIN_DENORM_F);
}

// launch: block=64 rows=18
__global__ void rounded_double(const unsigned long long* in, double* out) {
    auto put = rows_of(out);
    const double x = awkward_double(in, 0), y = awkward_double(in, 1), z = awkward_double(in, 2);
    put(__dadd_rd(x, y), __dadd_ru(x, y), __dsub_rz(x, y), __dadd_rn(__dmul_rn(x, y), z));
    put(__dmul_rd(x, y), __dmul_ru(x, y), __dmul_rz(x, y), __fma_rd(x, y, z), __fma_ru(x, y, z),
        __fma_rz(x, y, z));
    put(__ddiv_rd(x, y), __ddiv_ru(x, y), __ddiv_rz(x, y), __drcp_ru(x), __dsqrt_rd(x), __dsqrt_ru(x));
    put(__double2float_rd(x), __double2float_rz(x));
}

// launch: block=64 rows=16
__global__ void saturating_conversions(const unsigned long long* in, long long* out) {
    auto put = rows_of(out);
    const float x = awkward_float(in, 0);
    const double y = awkward_double(in, 1);
    put(__float2int_rn(x), __float2int_rz(x), __float2int_rd(x), __float2int_ru(x));
    put(__float2uint_rn(x), __float2uint_rd(x), __float2ll_rn(x), __float2ull_rz(x));
    put(__double2int_rn(y), __double2int_rz(y), __double2uint_ru(y), __double2uint_rn(y));
    put(__double2ll_rd(y), __double2ll_rn(y), __double2ull_rz(y), __double2ull_ru(y));
}

// launch: block=64 rows=16 range=0.05,3 rtol=2e-5 atol=1e-30
__global__ void maths_library(const float* in, float* out) {
    auto put = rows_of(out);
    const float x = at(in, 0), y = at(in, 1);
    put(sizeof rsqrt(x), sizeof normcdf(x), sizeof min(x, 1.0), rsqrt(x), rcbrt(x), normcdf(x), erfcx(x));
    put(__expf(x), __exp10f(x), __fdividef(x, y), __powf(x, y), __logf(x + 1), __tanhf(x) > 0);
    put(jn(12, double(x)), jnf(7, x), jn(2, x + 2.0) + 1);
}

// launch: block=64 rows=16
__global__ void cache_hints(const float* in, float* out) {
    const float4* source = reinterpret_cast<const float4*>(in) + threadIdx.x;
    float4* target = reinterpret_cast<float4*>(out) + 4 * threadIdx.x;
    __stcs(target, __ldcs(source));
    __stcg(target + 1, __ldcg(source + 64));
    __stwt(target + 2, __ldcv(source + 128));
    __stwb(&target[3].x, __ldca(in + threadIdx.x));
    __stcs(&target[3].y, __ldlu(in + threadIdx.x) + __ldg(in));
    __stcg(&target[3].z, 3);
    __stwt((short*)&target[3].w + 1, 0x3f80);
}

// HIP has this overload and CUDA does not, so programs write their own.
__device__ float atomicMax(float* address, float value) {
    return __int_as_float(atomicMax((int*)address, __float_as_int(value + 1000)));
}

// launch: grid=2 block=64 rows=1
__global__ void scoped_atomics(const int* in, int* out, double* sums, unsigned long long* wide) {
    __shared__ int block_total;
    if (threadIdx.x == 0) block_total = 0;
    __syncthreads();
    const int value = at(in);
    atomicAdd_block(&block_total, value % 100);
    atomicSub_system(out, value % 50);
    atomicMin_system(out + 1, value);
    atomicXor(out + 2, value);
    atomicInc_system((unsigned*)out + 3, 17);
    atomicDec((unsigned*)out + 4, 17);
    atomicMax((float*)out + 5, value % 100);
    atomicCAS((unsigned short*)(out + 6) + 1, (unsigned short)0, (unsigned short)9);
    atomicAdd_system(sums, value % 8 * 0.5);
    atomicAdd((float*)out + 7, 2);
    atomicMax((long long*)wide, value * 1000ll);
    atomicOr_system(wide + 1, 1ull << value % 32u);
    __syncthreads();
    atomicExch_block(out + 8 + blockIdx.x, block_total);
}

// launch: block=32 rows=6
__global__ void address_spaces_and_time(const int* in, int* out) {
    __shared__ int words[32];
    words[threadIdx.x] = at(in);
    __syncthreads();
    const int* pointer = threadIdx.x % 2 ? words : in;
    const unsigned offset = __cvta_generic_to_shared(words);
    const long long start = clock64();
    while (clock64() - start < 3000000) __nanosleep(500);
    rows_of(out)(__isShared(pointer), __isGlobal(pointer), __isLocal(pointer),
                 *(int*)__cvta_shared_to_generic(offset + 4 * (31 - threadIdx.x)), clock64() > start);
}

// launch: rows=4
__global__ void ordered_atomics(const int* in, int* totals, int* out, float* values) {
    const int value = at(in) % 1000;
    __nv_atomic_add(totals, value, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
    __nv_atomic_fetch_sub(totals + 1, value, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_BLOCK);
    __nv_atomic_min(totals + 2, value, __NV_ATOMIC_RELAXED);
    __nv_atomic_fetch_max(totals + 3, value, __NV_ATOMIC_SEQ_CST);
    __nv_atomic_xor((unsigned*)totals + 4, value, __NV_ATOMIC_RELEASE);
    __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);

    int* const own = &at(out);
    __nv_atomic_store_n(own, value, __NV_ATOMIC_RELEASE);
    at(out, 1) = __nv_atomic_exchange_n(own, value % 2, __NV_ATOMIC_RELAXED);
    int expected = 1;
    at(out, 2) =
        __nv_atomic_compare_exchange_n(own, &expected, 7, false, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELAXED);
    at(out, 3) = expected + 10 * __nv_atomic_load_n(own, __NV_ATOMIC_ACQUIRE);

    float half = value * 0.5f, one = 1;
    __nv_atomic_store(&at(values), &half, __NV_ATOMIC_RELAXED);
    __nv_atomic_exchange(&at(values), &one, &at(values, 1), __NV_ATOMIC_RELAXED);
    __nv_atomic_compare_exchange(&at(values), &half, &half, false, __NV_ATOMIC_RELAXED, __NV_ATOMIC_RELAXED);
    at(values, 2) = half;
    __nv_atomic_load(&at(values, 1), &at(values, 3), __NV_ATOMIC_RELAXED);
}
