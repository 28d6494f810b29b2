// Source compiled at run time without CUDA's headers: warps, macros, names, messages and linking.
// libraries: cuda nvrtc
#include "nvrtc.cuh"

static const char warps[] = R"(#include "detail/sum.h"
#include <cstdint>
namespace std {
template <class A, class B> struct is_same { static constexpr bool value = false; };
}
struct half { unsigned short bits; };
__device__ void operator+=(float3 &a, float3 b) { a.x += b.x, a.y += b.y, a.z += b.z; }
__device__ float atomicMax(float *address, float value) {
    return __int_as_float(atomicMax((int *)address, __float_as_int(value)));
}
int unmarked(int x) { return std::move(x) + N; }

extern "C" __global__ void __launch_bounds__(128, 16) by_warp(Wide *out) {
    const int lane = threadIdx.x % warpSize, warp = threadIdx.x / warpSize;
    const unsigned odd = __ballot_sync(0xffffffff, (threadIdx.x >> warp) & 1);
    const int sum = warp_sum(threadIdx.x), fifth = __shfl_sync(~0u, threadIdx.x, 5);
    const unsigned peers = __match_any_sync(~0u, threadIdx.x % (warp + 2));
    if (lane >= 4) return;
    const unsigned below = __shfl_up_sync(0xf, threadIdx.x, 1), are_all = __all_sync(0xf, warp == 1);
    const uint64_t found[] = {odd, (unsigned)sum, (unsigned)fifth, peers, below, are_all};
    if (lane == 1) for (int i = 0; i < 6; ++i) out[warp * 6 + i] = found[i];
}

extern "C" __global__ void language(float *out) {
    float4 first = {7};
    float3 total = {1, 2};
    const uint3 place = threadIdx;
    total += make_float3(place.x, 1, 1);
    assert(blockDim.x == 1);
    atomicMax(out, 2.5f);
    out[1] = first.x + first.w, out[2] = total.y + total.z, out[3] = unmarked(1), out[4] = __CUDA_ARCH__;
    out[5] = __float2int_rd(-1e20f), out[6] = min(1u, -1), out[7] = __LINE__, out[8] = __cplusplus / 100;
#if defined(__CUDACC__) && defined(__CUDACC_RTC__) && !defined(GONE)
    out[9] = SQUARE(3);
#endif
    out[10] = out[0] * 1e-39f;
})";

static const Header sum = {"detail/sum.h", R"(#pragma once
__device__ inline int warp_sum(int x) {
    for (int step = warpSize / 2; step; step /= 2) x += __shfl_xor_sync(0xffffffff, x, step);
    return x;
})"};
static const Header integers = {"cstdint", "typedef unsigned long uint64_t; typedef char int8_t;"};

static void warps_and_options() {
    Program program(warps, "warps.cu", {sum, integers});
    program.compile({"-arch", "compute_75", "--std=c++14", "-DWide=long long", "--define-macro=N=4", "-D",
                     "GONE", "-UGONE", "-DSQUARE(x)=((x)*(x))", "-default-device", "--use_fast_math",
                     "--dopt=on", "--ptxas-options=-O3", "--diag-suppress=177", "--maxrregcount", "64",
                     "-lineinfo"});
    const CUmodule module = load(program.ptx().c_str());
    show("by warp", results_of<long long>(module, "by_warp", 96, 18));
    show("language", results_of<float>(module, "language", 1, 11));
}

static const char templates[] = R"(namespace shapes {
__constant__ int corners = 4;
template <class T, int count> __global__ void fill(int *out) { *out = sizeof(T) * count * corners; }
}
__global__ void plain(float2 *out) { *out = make_float2(1, 2); })";

static void name_expressions() {
    const char* const names[] = {"shapes::fill<float4, (2 + 1)>", "&shapes::corners", "plain", "plain"};
    const char* unknown;
    Program program(templates, nullptr);
    for (const char* name : names) CHECK(nvrtcAddNameExpression(program.handle, name));
    // Relocatable code loads without being linked, if it needs nothing else.
    program.compile({"-rdc=true"});
    show("lowered", program.lowered(names[0]), program.lowered(names[1]), program.lowered(names[2]));
    show("not added",
         nvrtcGetLoweredName(program.handle, "x", &unknown) == NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
    show("an instance", results_of<int>(load(program.ptx().c_str()), program.lowered(names[0]), 1, 1));
}

static void messages() {
    Program program("#include \"wrong.h\"\n\n__device__ int f() { return absent; }", "kernels/main.cu",
                    {{"wrong.h", "\n__device__ int g() { return missing; }"}});
    show("before compiling", program.messages().size());
    show("an unknown option", program.try_to_compile({"--no-such-option"}) == NVRTC_ERROR_INVALID_OPTION);
    show("errors", program.try_to_compile({"-DLINE=1"}) == NVRTC_ERROR_COMPILATION);
    for (const char* place : {"wrong.h(2): error", "kernels/main.cu(3): error"})
        show(place, program.messages().find(place) != std::string::npos);
}

static void linking() {
    Program caller(R"(extern __device__ int lowest(int);
        extern "C" __global__ void call(int *out) { out[threadIdx.x / 32] = lowest(threadIdx.x + 3); })",
                   "caller.cu");
    Program callee("__device__ int lowest(int x) { return __shfl_sync(~0u, x, 0); }", "callee.cu");
    caller.compile({});
    callee.compile({"--device-c"});

    char errors[256] = "?";
    CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {errors, (void*)sizeof errors}, *image = nullptr;
    size_t bytes = 0;
    CUlinkState link;
    CHECK(cuLinkCreate(2, options, values, &link));
    for (std::string ptx : {caller.ptx(), callee.ptx()})
        CHECK(cuLinkAddData(link, CU_JIT_INPUT_PTX, ptx.data(), ptx.size() + 1, "part", 0, nullptr, nullptr));
    CHECK(cuLinkComplete(link, &image, &bytes));
    show("linked", results_of<int>(load(image), "call", 64, 2));
    CHECK(cuLinkDestroy(link));
}

int main() {
    CHECK(cudaFree(nullptr));
    warps_and_options();
    name_expressions();
    messages();
    linking();
    return failed_calls;
}
