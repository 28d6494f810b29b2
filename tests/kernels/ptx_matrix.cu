// mma.sync, ldmatrix, stmatrix and movmatrix.
// nvcc: -arch=compute_90
#include <cuda_fp8.h>

#include "matrix_values.cuh"

// Each lane's registers, with as many elements of type Factor or Sum in each as fit.
template <class Factor, class Sum, class Word = unsigned, class SumWord = Sum>
struct Registers {
    Word a[8], b[4];
    SumWord c[8], d[8];

    template <class Input>
    __device__ Registers(const Input* in) {
        const int first = 67 * rank_in_block();
        fill<Factor>(a, in, first);
        fill<Factor>(b, in, first + 32);
        fill<Sum>(c, in, first + 48);
    }

    template <class Element, class Array, class Input>
    __device__ __noinline__ static void fill(Array& words, const Input* in, int first) {
        Element elements[sizeof words / (sizeof(Element))];
#pragma unroll 1
        for (int i = 0; i < sizeof words / (sizeof(Element)); ++i)
            elements[i] = Element(number(in, first + i));
        memcpy(words, elements, sizeof words);
    }

    template <class Output>
    __device__ void write(Output* out, int& row, int count = 4) const {
        Sum sums[sizeof d / (sizeof(Sum))];
        memcpy(sums, d, sizeof d);
#pragma unroll
        for (int i = 0; i < count; ++i) at(out, row++) = sums[i];
    }
};

// The digits are the numbers of registers of D, A and B. F and S are the constraints of factors and sums.
#define MMA_211(form, F, S)                                       \
    asm("mma.sync.aligned." form " {%0,%1}, {%2}, {%3}, {%4,%5};" \
        : "=" S(r.d[0]), "=" S(r.d[1])                            \
        : F(r.a[0]), F(r.b[0]), S(r.c[0]), S(r.c[1]))
#define MMA_221(form)                                                \
    asm("mma.sync.aligned." form " {%0,%1}, {%2,%3}, {%4}, {%5,%6};" \
        : "=r"(r.d[0]), "=r"(r.d[1])                                 \
        : "r"(r.a[0]), "r"(r.a[1]), "r"(r.b[0]), "r"(r.c[0]), "r"(r.c[1]))
#define MMA_242(form)                                                                                \
    asm("mma.sync.aligned." form " {%0,%1}, {%2,%3,%4,%5}, {%6,%7}, {%8,%9};"                        \
        : "=r"(r.d[0]), "=r"(r.d[1])                                                                 \
        : "r"(r.a[0]), "r"(r.a[1]), "r"(r.a[2]), "r"(r.a[3]), "r"(r.b[0]), "r"(r.b[1]), "r"(r.c[0]), \
          "r"(r.c[1]))
#define MMA_421(form, F, S)                                                       \
    asm("mma.sync.aligned." form " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%7,%8,%9,%10};" \
        : "=" S(r.d[0]), "=" S(r.d[1]), "=" S(r.d[2]), "=" S(r.d[3])              \
        : F(r.a[0]), F(r.a[1]), F(r.b[0]), S(r.c[0]), S(r.c[1]), S(r.c[2]), S(r.c[3]))
#define MMA_442(form, F, S)                                                                                  \
    asm("mma.sync.aligned." form " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%10,%11,%12,%13};"                \
        : "=" S(r.d[0]), "=" S(r.d[1]), "=" S(r.d[2]), "=" S(r.d[3])                                         \
        : F(r.a[0]), F(r.a[1]), F(r.a[2]), F(r.a[3]), F(r.b[0]), F(r.b[1]), S(r.c[0]), S(r.c[1]), S(r.c[2]), \
          S(r.c[3]))
#define MMA_422(form)                                                                                \
    asm("mma.sync.aligned." form " {%0,%1,%2,%3}, {%4,%5}, {%6,%7}, {%8,%9,%10,%11};"                \
        : "=r"(r.d[0]), "=r"(r.d[1]), "=r"(r.d[2]), "=r"(r.d[3])                                     \
        : "r"(r.a[0]), "r"(r.a[1]), "r"(r.b[0]), "r"(r.b[1]), "r"(r.c[0]), "r"(r.c[1]), "r"(r.c[2]), \
          "r"(r.c[3]))
#define MMA_822(form)                                                                                       \
    asm("mma.sync.aligned." form                                                                            \
        " {%0,%1,%2,%3,%4,%5,%6,%7}, {%8,%9}, {%10,%11}, "                                                  \
        "{%12,%13,%14,%15,%16,%17,%18,%19};"                                                                \
        : "=f"(r.d[0]), "=f"(r.d[1]), "=f"(r.d[2]), "=f"(r.d[3]), "=f"(r.d[4]), "=f"(r.d[5]), "=f"(r.d[6]), \
          "=f"(r.d[7])                                                                                      \
        : "r"(r.a[0]), "r"(r.a[1]), "r"(r.b[0]), "r"(r.b[1]), "f"(r.c[0]), "f"(r.c[1]), "f"(r.c[2]),        \
          "f"(r.c[3]), "f"(r.c[4]), "f"(r.c[5]), "f"(r.c[6]), "f"(r.c[7]))

template <class Input>
__device__ void sums_in_float(const Input* in, float* out) {
    int row = 0;
    {
        Registers<__half, float> r(in);
        MMA_421("m16n8k8.row.col.f32.f16.f16.f32", "r", "f");
        r.write(out, row);
        MMA_442("m16n8k16.row.col.f32.f16.f16.f32", "r", "f");
        r.write(out, row);
        MMA_822("m8n8k4.row.col.f32.f16.f16.f32");
        r.write(out, row, 8);
        MMA_822("m8n8k4.col.row.f32.f16.f16.f32");
        r.write(out, row, 8);
    }
    {
        Registers<__nv_bfloat16, float> r(in);
        MMA_421("m16n8k8.row.col.f32.bf16.bf16.f32", "r", "f");
        r.write(out, row);
        MMA_442("m16n8k16.row.col.f32.bf16.bf16.f32", "r", "f");
        r.write(out, row);
    }
    {
        // The floats are not rounded to tf32 first, so their low bits have to be ignored.
        Registers<float, float> r(in);
        MMA_421("m16n8k4.row.col.f32.tf32.tf32.f32", "r", "f");
        r.write(out, row);
        MMA_442("m16n8k8.row.col.f32.tf32.tf32.f32", "r", "f");
        r.write(out, row);
    }
    Registers<__nv_fp8_e4m3, float> r(in);
    const Registers<__nv_fp8_e5m2, float> wider(in);
    MMA_421("m16n8k16.row.col.f32.e4m3.e4m3.f32", "r", "f");
    r.write(out, row);
    MMA_442("m16n8k32.row.col.f32.e4m3.e4m3.f32", "r", "f");
    r.write(out, row);
    memcpy(r.b, wider.b, sizeof r.b);
    MMA_442("m16n8k32.row.col.f32.e4m3.e5m2.f32", "r", "f");
    r.write(out, row);
    memcpy(r.a, wider.a, sizeof r.a);
    MMA_442("m16n8k32.row.col.f32.e5m2.e5m2.f32", "r", "f");
    r.write(out, row);
}

// launch: rows=56 block=64
__global__ void float_sums_exact(const int* in, float* out) { sums_in_float(in, out); }

// launch: rows=56 block=64 atol=1e-4
__global__ void float_sums_random(const float* in, float* out) { sums_in_float(in, out); }

template <class Input>
__device__ void sums_in_half(const Input* in, __half* out) {
    int row = 0;
    {
        Registers<__half, __half, unsigned, unsigned> r(in);
        MMA_221("m16n8k8.row.col.f16.f16.f16.f16");
        r.write(out, row);
        MMA_242("m16n8k16.row.col.f16.f16.f16.f16");
        r.write(out, row);
        MMA_422("m8n8k4.row.row.f16.f16.f16.f16");
        r.write(out, row, 8);
        MMA_422("m8n8k4.col.col.f16.f16.f16.f16");
        r.write(out, row, 8);
    }
    Registers<__nv_fp8_e4m3, __half, unsigned, unsigned> r(in);
    MMA_221("m16n8k16.row.col.f16.e4m3.e4m3.f16");
    r.write(out, row);
    MMA_242("m16n8k32.row.col.f16.e4m3.e4m3.f16");
    r.write(out, row);
}

// launch: rows=32 block=64
__global__ void half_sums_exact(const int* in, __half* out) { sums_in_half(in, out); }

// launch: rows=32 block=64 range=-1,1 rtol=2e-3 atol=2e-3
__global__ void half_sums_random(const float* in, __half* out) { sums_in_half(in, out); }

// launch: rows=8 block=64
__global__ void half_sums_into_float(const int* in, float* out) {
    const Registers<__half, __half, unsigned, unsigned> r(in);
    asm("mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16 {%0,%1,%2,%3,%4,%5,%6,%7}, {%8,%9}, {%10,%11}, "
        "{%12,%13,%14,%15};"
        : "=f"(at(out, 0)), "=f"(at(out, 1)), "=f"(at(out, 2)), "=f"(at(out, 3)), "=f"(at(out, 4)),
          "=f"(at(out, 5)), "=f"(at(out, 6)), "=f"(at(out, 7))
        : "r"(r.a[0]), "r"(r.a[1]), "r"(r.b[0]), "r"(r.b[1]), "r"(r.c[0]), "r"(r.c[1]), "r"(r.c[2]),
          "r"(r.c[3]));
}

template <class Input>
__device__ void sums_in_double(const Input* in, double* out) {
    int row = 0;
    Registers<double, double, double> r(in);
    MMA_211("m8n8k4.row.col.f64.f64.f64.f64", "d", "d");
    r.write(out, row, 2);
    MMA_421("m16n8k4.row.col.f64.f64.f64.f64", "d", "d");
    r.write(out, row);
    MMA_442("m16n8k8.row.col.f64.f64.f64.f64.rn", "d", "d");
    r.write(out, row);
    asm("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, "
        "{%12,%13,%14,%15}, {%16,%17,%18,%19};"
        : "=d"(r.d[0]), "=d"(r.d[1]), "=d"(r.d[2]), "=d"(r.d[3])
        : "d"(r.a[0]), "d"(r.a[1]), "d"(r.a[2]), "d"(r.a[3]), "d"(r.a[4]), "d"(r.a[5]), "d"(r.a[6]),
          "d"(r.a[7]), "d"(r.b[0]), "d"(r.b[1]), "d"(r.b[2]), "d"(r.b[3]), "d"(r.c[0]), "d"(r.c[1]),
          "d"(r.c[2]), "d"(r.c[3]));
    r.write(out, row);
}

// launch: rows=14 block=64
__global__ void double_sums_exact(const int* in, double* out) { sums_in_double(in, out); }

// launch: rows=14 block=64 atol=1e-13
__global__ void double_sums_random(const double* in, double* out) { sums_in_double(in, out); }

// One in eight of the sums starts at a limit of its type, so some wrap or saturate.
// launch: rows=32 block=64
__global__ void bytes(const unsigned* in, int* out) {
    int row = 0;
    Registers<unsigned, int> r(in);
    MMA_211("m8n8k16.row.col.s32.s8.s8.s32", "r", "r");
    r.write(out, row, 2);
    MMA_211("m8n8k16.row.col.satfinite.s32.u8.u8.s32", "r", "r");
    r.write(out, row, 2);
    MMA_421("m16n8k16.row.col.s32.s8.s8.s32", "r", "r");
    r.write(out, row);
    MMA_421("m16n8k16.row.col.s32.u8.s8.s32", "r", "r");
    r.write(out, row);
    MMA_421("m16n8k16.row.col.s32.s8.s8.s32.satfinite", "r", "r");
    r.write(out, row);
    MMA_442("m16n8k32.row.col.s32.s8.s8.s32", "r", "r");
    r.write(out, row);
    MMA_442("m16n8k32.row.col.s32.s8.u8.s32", "r", "r");
    r.write(out, row);
    MMA_442("m16n8k32.row.col.s32.u8.u8.s32", "r", "r");
    r.write(out, row);
    MMA_442("m16n8k32.row.col.satfinite.s32.s8.s8.s32", "r", "r");
    r.write(out, row);
}

// launch: rows=20 block=64
__global__ void parts_of_bytes(const unsigned* in, int* out) {
    int row = 0;
    Registers<unsigned, int> r(in);
    for (int& sum : r.c) sum %= 8;
    MMA_211("m8n8k32.row.col.s32.s4.s4.s32", "r", "r");
    r.write(out, row, 2);
    MMA_421("m16n8k32.row.col.s32.u4.s4.s32", "r", "r");
    r.write(out, row);
    MMA_442("m16n8k64.row.col.s32.u4.u4.s32", "r", "r");
    r.write(out, row);
    MMA_211("m8n8k128.row.col.s32.b1.b1.s32.xor.popc", "r", "r");
    r.write(out, row, 2);
    MMA_421("m16n8k128.row.col.s32.b1.b1.s32.and.popc", "r", "r");
    r.write(out, row);
    MMA_442("m16n8k256.row.col.s32.b1.b1.s32.and.popc", "r", "r");
    r.write(out, row);
}

// The third warp has no partner in its wave, and the others part from theirs.
// launch: rows=12 block=96
__global__ void warps_apart(const int* in, float* out) {
    int row = 0;
    Registers<__half, float> r(in);
    for (int step = 0; step <= 2 * own_warp(); ++step) {
        MMA_442("m16n8k16.row.col.f32.f16.f16.f32", "r", "f");
        memcpy(r.c, r.d, 4 * sizeof(float));
    }
    r.write(out, row);
    if (own_warp() % 2) {
        MMA_421("m16n8k8.row.col.f32.f16.f16.f32", "r", "f");
    } else {
        MMA_442("m16n8k16.row.col.f32.f16.f16.f32", "r", "f");
    }
    r.write(out, row);
    if (own_warp() == 0) return;
    memcpy(r.c, r.d, 4 * sizeof(float));
    MMA_442("m16n8k16.row.col.f32.f16.f16.f32", "r", "f");
    r.write(out, row);
}

// An infinity reaches only the sums of its own row or column, and of its own warp.
// launch: rows=8 block=64
__global__ void infinities(const int* in, float* out) {
    int row = 0;
    Registers<__half, float> r(in);
    if (rank_in_block() == 5) r.a[1] = 0x7c00;
    if (rank_in_block() == 46) r.b[0] = 0xfc000000;
    MMA_442("m16n8k16.row.col.f32.f16.f16.f32", "r", "f");
    r.write(out, row);
    MMA_421("m16n8k8.row.col.f32.f16.f16.f32", "r", "f");
    r.write(out, row);
}

// launch: rows=15 block=64
__global__ void loads(const unsigned short* in, unsigned* out) {
    __shared__ __align__(16) unsigned short tile[1024];
    for (int i = 0; i < 16; ++i) tile[64 * i + threadIdx.x] = at(in, i) % 256;
    __syncthreads();
    const unsigned short* line = tile + threadIdx.x * 37 % 127 * 8;
    const unsigned place = __cvta_generic_to_shared(line);
    unsigned d[15];
    asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(d[0]) : "r"(place));
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.b16 {%0,%1}, [%2];" : "=r"(d[1]), "=r"(d[2]) : "l"(line));
    asm volatile("ldmatrix.sync.aligned.x4.m8n8.shared::cta.b16 {%0,%1,%2,%3}, [%4+16];"
                 : "=r"(d[3]), "=r"(d[4]), "=r"(d[5]), "=r"(d[6])
                 : "r"(place));
    asm volatile("ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {%0}, [%1];" : "=r"(d[7]) : "r"(place));
    // The lanes that name no row may hold any address.
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0,%1}, [%2];"
                 : "=r"(d[8]), "=r"(d[9])
                 : "r"(own_lane() < 16 ? place : 0));
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(d[10]), "=r"(d[11]), "=r"(d[12]), "=r"(d[13])
                 : "l"(line));
    asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(d[14]) : "r"(d[2]));
    for (int i = 0; i < 15; ++i) at(out, i) = d[i];
}

// launch: rows=16 block=64
__global__ void stores(const unsigned* in, unsigned* out) {
    __shared__ __align__(16) unsigned tile[1024];
    for (int i = 0; i < 16; ++i) tile[64 * i + threadIdx.x] = 0;
    __syncthreads();
    const unsigned place = __cvta_generic_to_shared(tile + threadIdx.x * 37 % 64 * 4);
    const unsigned a = at(in, 0), b = at(in, 1), c = at(in, 2), d = at(in, 3);
    asm volatile("stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%1};" ::"r"(place), "r"(a));
    asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0+1024], {%1,%2};" ::"r"(place), "r"(a),
                 "r"(b));
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0+2048], {%1,%2,%3,%4};" ::"r"(place), "r"(a),
                 "r"(b), "r"(c), "r"(d));
    asm volatile("stmatrix.sync.aligned.x4.trans.m8n8.shared.b16 [%0+3072], {%1,%2,%3,%4};" ::"r"(place),
                 "r"(a), "r"(b), "r"(c), "r"(d));
    __syncthreads();
    for (int i = 0; i < 16; ++i) at(out, i) = tile[64 * i + threadIdx.x];
}
