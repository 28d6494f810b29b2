// Calls that nvcc accepts and that HIP's own declarations would refuse. This file is only compiled.
#include <cublas_v2.h>
#include <cuda_fp16.h>
#include <cufft.h>
#include <curand_kernel.h>

__constant__ float weights[4];
__device__ float* table;
__device__ curandState generators[4];

__device__ inline void never_reached(cudaError_t error) { printf("%s", cudaGetErrorString(error)); }
const char* (*describe)(cudaError_t) = cudaGetErrorString;
auto name_of = &cudaGetErrorName;

template <class T>
__global__ void scale(T* values, T factor) {
    __shared__ curandStatePhilox4_32_10_t shared[2];
    curand_init(1, 2, 3, shared);
    curandStateXORWOW_t* same_type = generators;
    curandStateScrambledSobol64_t quasi;
    curand_init((unsigned long long*)table, 1, size_t{1} << 40, &quasi);
    values[0] *= factor * curand_uniform(shared) * curand_normal(same_type);
}

__global__ void images(cudaTextureObject_t texture, cudaSurfaceObject_t surface, float* out) {
    out[0] = tex1Dfetch<int>(texture, 1) + tex2D<uchar4>(texture, 1.5f, 2).x +
             tex2Dgather<float4>(texture, 1, 2).z;
    tex3D(out + 1, texture, 1, 2, 3);
    surf2Dwrite(out[2], surface, 0, 0, cudaBoundaryModeTrap);
    surf2Dwrite(make_float4(1, 2, 3, 4), surface, 0, 0);
    surf1Dread(out + 3, surface, 0);
    out[4] = surf3Dread<float>(surface, 1, 2, 3, cudaBoundaryModeZero);
}

// An override that was written for HIP holds these objects as pointers.
__global__ void images_by_pointer(hipTextureObject_t texture, hipSurfaceObject_t surface) {
    surf2Dwrite(tex2D<float>(texture, 1, 2) + tex1DLod<float>(texture, 1, 2), surface, 0, 0,
                cudaBoundaryModeClamp);
    surf1Dwrite(surf1Dread<long long>(surface, 0) + 1, surface, 8);
}

void objects_by_pointer(hipTextureObject_t texture, cudaResourceDesc resource, cudaTextureDesc sampler) {
    cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
    cudaGetTextureObjectResourceDesc(&resource, texture);
    cudaDestroyTextureObject(texture);
}

void kernels(float* values, size_t count) {
    cudaFuncAttributes attributes;
    int grid, block;
    void* arguments[] = {&values, weights};
    cudaFuncGetAttributes(&attributes, scale<float>);
    cudaFuncSetAttribute(scale<float>, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024);
    cudaFuncSetCacheConfig(images, cudaFuncCachePreferL1);
    cudaOccupancyMaxPotentialBlockSize(&grid, &block, scale<float>);
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&grid, images, 256, 0);
    cudaLaunchKernel(scale<float>, 1, 1, arguments);
    cudaLaunchConfig_t config = {};
    cudaLaunchKernelEx(&config, scale<float>, values, 2);
    const int2 narrowed = {count, 0};
    scale<<<narrowed.x, 1>>>(values, 2.0f);
}

void memory(cudaStream_t stream, cudaMemPool_t pool) {
    float *host, *device;
    size_t pitch;
    cudaMallocHost(&host, 16);
    cudaMallocHost(&host, 16, cudaHostAllocMapped);
    cudaHostAlloc(&host, 16, cudaHostAllocPortable);
    cudaHostGetDevicePointer(&device, host, 0);
    cudaMallocPitch(&device, &pitch, 16, 16);
    cudaMallocManaged(&device, 16);
    cudaMallocAsync(&device, 16, stream);
    cudaMallocAsync(&device, 16, pool, stream);
    cudaStreamAttachMemAsync(stream, device);
    cudaMemcpyToSymbol(weights, host, 16);
    cudaMemcpyToSymbolAsync(table, &device, sizeof device);
    cudaMemcpyFromSymbolAsync(host, weights, 16);
    cudaGetSymbolAddress((void**)&device, weights);
    cudaEvent_t event;
    cudaEventCreate(&event, cudaEventDisableTiming);
    cudaStreamWaitEvent(stream, event);
}

void graphs(cudaGraph_t graph, float* values) {
    cudaGraphExec_t executable;
    cudaGraphNode_t node;
    const cudaMemsetParams by_position = {values, 0, 7, 4, 16, 1};
    cudaGraphAddMemsetNode(&node, graph, nullptr, 0, &by_position);
    cudaGraphInstantiate(&executable, graph);
}

void halves(cublasHandle_t handle, const __half* scalar, __half* matrix, void* workspace) {
    cublasSetWorkspace(handle, workspace, 1 << 20);
    cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
    cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, scalar, matrix, 1, matrix, 1, scalar, matrix, 1);
}
