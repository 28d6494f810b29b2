// Prints a digest of each family of fp6, fp4 and E8M0 conversions, which CUDA also has on the host.
// small_floats.txt is what this prints with CUDA 13.0's headers: nvcc small_floats.cpp && ./a.out
#include <cuda_fp4.h>
#include <cuda_fp6.h>

#include <cmath>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>

static std::map<std::string, unsigned long long> digests;

template <class... Values>
void note(const std::string& family, Values... values) {
    unsigned long long& digest = digests[family];
    for (double value : {double(values)...}) {
        unsigned long long bits = 1;
        if (!std::isnan(value)) std::memcpy(&bits, &value, sizeof bits);
        digest = (digest ^ digest >> 29 ^ bits) * 0x9e3779b97f4a7c15ull + 1;
    }
}

// Every bfloat16 is tried, and beside each the nearest doubles, which rounding through float would lose.
template <class Visit>
void for_each_operand(Visit visit) {
    for (unsigned bits = 0; bits < 0x10000; ++bits) {
        const float value = __internal_bfloat162float(bits);
        visit((unsigned short)bits, value, std::nextafter(double(value), bits % 2 ? 1e300 : -1e300));
    }
}

static void functions(cudaRoundMode mode, const std::string& rounding) {
    for_each_operand([&](unsigned short bits, float x, double y) {
        const unsigned short other = bits * 3;
        const __half_raw half{bits};
        const __nv_bfloat16_raw bfloat{bits};
        const __half2_raw halves{bits, other};
        const __nv_bfloat162_raw bfloats{bits, other};
        const float2 floats = make_float2(x, -x / 3);
        const double2 doubles = make_double2(y, y * 2);
        note("to fp4 " + rounding, __nv_cvt_float_to_fp4(x, __NV_E2M1, mode),
             __nv_cvt_double_to_fp4(y, __NV_E2M1, mode), __nv_cvt_halfraw_to_fp4(half, __NV_E2M1, mode),
             __nv_cvt_bfloat16raw_to_fp4(bfloat, __NV_E2M1, mode));
        note("to fp4x2 " + rounding, __nv_cvt_float2_to_fp4x2(floats, __NV_E2M1, mode),
             __nv_cvt_double2_to_fp4x2(doubles, __NV_E2M1, mode),
             __nv_cvt_halfraw2_to_fp4x2(halves, __NV_E2M1, mode),
             __nv_cvt_bfloat16raw2_to_fp4x2(bfloats, __NV_E2M1, mode));
        for (__nv_fp6_interpretation_t kind : {__NV_E2M3, __NV_E3M2}) {
            note("to fp6 " + rounding, __nv_cvt_float_to_fp6(x, kind, mode),
                 __nv_cvt_double_to_fp6(y, kind, mode), __nv_cvt_halfraw_to_fp6(half, kind, mode),
                 __nv_cvt_bfloat16raw_to_fp6(bfloat, kind, mode));
            note("to fp6x2 " + rounding, __nv_cvt_float2_to_fp6x2(floats, kind, mode),
                 __nv_cvt_double2_to_fp6x2(doubles, kind, mode),
                 __nv_cvt_halfraw2_to_fp6x2(halves, kind, mode),
                 __nv_cvt_bfloat16raw2_to_fp6x2(bfloats, kind, mode));
        }
    });
}

static void scales(__nv_saturation_t limit, cudaRoundMode mode, const std::string& family) {
    for_each_operand([&](unsigned short bits, float x, double y) {
        note("to e8m0 " + family, __nv_cvt_float_to_e8m0(x, limit, mode),
             __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw{bits}, limit, mode),
             __nv_cvt_float2_to_e8m0x2(make_float2(x, x * 1.001f), limit, mode),
             __nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw{bits, 0x3fc0}, limit, mode));
        note("double to e8m0 " + family, __nv_cvt_double_to_e8m0(y, limit, mode),
             __nv_cvt_double2_to_e8m0x2(make_double2(y, y * 4), limit, mode));
    });
}

template <class One>
void scalar_class(const std::string& name) {
    for_each_operand([&](unsigned short bits, float x, double y) {
        const One one(x);
        note("to " + name, sizeof one, one.__x, One(y).__x, One(int(bits) - 40).__x,
             One(__float2half(x)).__x);
        note("from " + name, float(one), double(one), __half2float(__half(one)),
             __bfloat162float(__nv_bfloat16(one)), int(one), (unsigned char)one, bool(one));
    });
}

template <class Two, class Four>
void vector_classes(const std::string& name) {
    for_each_operand([&](unsigned short, float x, double y) {
        const __half2 halves = __floats2half2_rn(x, 1.5f);
        const Two two(make_float2(x, -2 * x));
        const Four four(make_float4(x, 1, -x, x / 4));
        note(name, sizeof two, sizeof four, two.__x, four.__x, Two(make_double2(y, 3)).__x,
             Four(halves, halves).__x);
        note(name, float2(two).x, float2(two).y, __high2float(__half2(two)), float4(four).z, float4(four).w);
    });
}

int main() {
    functions(cudaRoundNearest, "nearest");
    functions(cudaRoundZero, "zero");
    scales(__NV_SATFINITE, cudaRoundPosInf, "up, saturating");
    scales(__NV_SATFINITE, cudaRoundZero, "zero, saturating");
    scales(__NV_NOSAT, cudaRoundPosInf, "up");
    scales(__NV_NOSAT, cudaRoundZero, "zero");
    scalar_class<__nv_fp4_e2m1>("class e2m1");
    scalar_class<__nv_fp6_e2m3>("class e2m3");
    scalar_class<__nv_fp6_e3m2>("class e3m2");
    scalar_class<__nv_fp8_e8m0>("class e8m0");
    vector_classes<__nv_fp4x2_e2m1, __nv_fp4x4_e2m1>("vectors of e2m1");
    vector_classes<__nv_fp6x2_e2m3, __nv_fp6x4_e2m3>("vectors of e2m3");
    vector_classes<__nv_fp6x2_e3m2, __nv_fp6x4_e3m2>("vectors of e3m2");
    for (const auto& each : digests) std::printf("%s: %016llx\n", each.first.c_str(), each.second);
}
