// Source compiled at run time with CUDA's headers and a texture, loaded from a cubin and from a file.
// libraries: cuda nvrtc
#include <unistd.h>

#include <fstream>

#include "nvrtc.cuh"

static const char source[] = R"(#define lanes 8
#define formula 3
#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <math_constants.h>
#include <cuda/std/limits>
namespace cg = cooperative_groups;

extern "C" __global__ void numbers(float *out) {
    const half2 pair = __hfma2(__floats2half2_rn(1.5f, 2), __float2half2_rn(formula), __float2half2_rn(lanes));
    const __nv_bfloat16 coarse = __float2bfloat16_ru(1.001f);
    out[0] = __low2float(pair), out[1] = __high2float(pair), out[2] = __bfloat162float(coarse);
    out[3] = __half2int_rz(__float2half(1e9f)), out[4] = cuCimagf(cuCmulf({1, 2}, {3, 4}));
    out[5] = CUDART_PI_F, out[6] = cuda::std::numeric_limits<short>::max(), out[7] = __CUDA_ARCH__ >= 800;
}

extern "C" __global__ void groups(float *out, cudaTextureObject_t texture) {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    const float sum = cg::reduce(warp, tex1Dfetch<float>(texture, threadIdx.x), cg::plus<float>());
    const half last = __shfl_sync(0xffffffff, __float2half(threadIdx.x), warpSize - 1);
    if (warp.thread_rank() == 0) out[warp.meta_group_rank()] = sum + __half2float(last) / 128;
})";

static std::string real_architecture() {
    cudaDeviceProp device;
    CHECK(cudaGetDeviceProperties(&device, 0));
    return "--gpu-architecture=sm_" + std::to_string(device.major * 10 + device.minor);
}

static cudaTextureObject_t texture_of(const DeviceVector<float>& texels) {
    cudaResourceDesc where = {};
    const cudaTextureDesc how = {};
    cudaTextureObject_t texture = 0;
    where.resType = cudaResourceTypeLinear;
    where.res.linear.devPtr = texels.data;
    where.res.linear.desc = cudaCreateChannelDesc<float>();
    where.res.linear.sizeInBytes = texels.bytes();
    CHECK(cudaCreateTextureObject(&texture, &where, &how, nullptr));
    return texture;
}

int main() {
    const DeviceVector<float> texels(counting<float>(64));
    Program program(source, "headers.cu");
    program.compile(
        {real_architecture().c_str(), "-I/usr/local/cuda/include", "-I/usr/local/cuda/include/cccl"});
    show("numbers", results_of<float>(load(program.cubin().data()), "numbers", 1, 8));

    char path[] = "/tmp/headers-XXXXXX";
    CUmodule module;
    close(mkstemp(path));
    std::ofstream(path) << program.ptx();
    CHECK(cuModuleLoad(&module, path));
    unlink(path);
    show("groups", results_of<float>(module, "groups", 64, 2, texture_of(texels)));
    return failed_calls;
}
