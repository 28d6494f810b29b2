/* Built both as C and as C++. */
#include <cuda.h>
#include <cuda_runtime.h>

#include "fake_hip.h"

#if !defined(__DRIVER_TYPES_H__) || !defined(__CUDA_RUNTIME_H__) || !defined(__cuda_cuda_h__)
#error "the guards of included headers must be defined"
#endif
#if defined(CUBLAS_API_H_) || defined(_CUFFT_H_)
#error "the guards of other headers must not be"
#endif

static int attribute(enum cudaDeviceAttr which) {
    int value = -1;
    SUCCEEDS(cudaDeviceGetAttribute(&value, which, 0));
    return value;
}

static void the_device_is_the_virtual_one(void) {
    struct cudaDeviceProp properties;
    int version = 0;
    SUCCEEDS(cudaGetDeviceProperties(&properties, 0));
    assert(properties.major == 8 && properties.minor == 6 && properties.warpSize == EXPECTED_WARP);
    assert(properties.sharedMemPerBlockOptin == 65536);
    assert(attribute(cudaDevAttrComputeCapabilityMajor) == 8 && attribute(cudaDevAttrComputeCapabilityMinor) == 6);
    assert(attribute(cudaDevAttrWarpSize) == EXPECTED_WARP);
    assert(attribute(cudaDevAttrMultiProcessorCount) == 304);
    assert(attribute(cudaDevAttrMaxSurface3DDepth) == 8192);
    assert(attribute(cudaDevAttrClusterLaunch) == 0);
    assert(cudaDeviceGetAttribute(&version, cudaDevAttrClusterLaunch, 7) == cudaErrorInvalidDevice);
    assert(cudaGetLastError() == cudaErrorInvalidDevice);
    SUCCEEDS(cudaRuntimeGetVersion(&version));
    assert(version == 12040 && CUDART_VERSION == 12040 && CUDA_VERSION == 12040);
}

static void an_error_waits_until_it_is_read(void) {
    fake_failed_launch();
    SUCCEEDS(cudaDeviceSynchronize());
    assert(cudaPeekAtLastError() == cudaErrorInvalidConfiguration);
    assert(cudaGetLastError() == cudaErrorInvalidConfiguration);
    assert(cudaGetLastError() == cudaSuccess);
}

static void each_toolkit_has_its_form(void) {
    cudaGraphExec_t executable;
    struct cudaMemLocation host = {cudaMemLocationTypeHost, 0}, device = {cudaMemLocationTypeDevice, 3};
    char log[80];
    REACHES_HIP_AS(cudaGraphInstantiate(&executable, NULL, 1), "instantiate with flags 1");
    REACHES_HIP_AS(cudaGraphInstantiate(&executable, NULL, NULL, log, 80), "instantiate with a log of 80");
    REACHES_HIP_AS(cudaMemPrefetchAsync(log, 1, 2, NULL), "prefetch to 2");
    REACHES_HIP_AS(cudaMemPrefetchAsync(log, 1, device, 0, NULL), "prefetch to 3");
    REACHES_HIP_AS(cudaMemAdvise(log, 1, cudaMemAdviseSetReadMostly, 2), "advise 2");
    REACHES_HIP_AS(cudaMemAdvise(log, 1, cudaMemAdviseSetReadMostly, host), "advise -1");
    REACHES_HIP_AS(cudaGraphKernelNodeCopyAttributes((cudaGraphNode_t)1, (cudaGraphNode_t)2), "attributes from 2 to 1");
}

static void launch_attributes_choose_the_launch(void) {
    static cudaLaunchConfig_t config;
    static cudaLaunchAttribute only;
    size_t shared_bytes = 0;
    config.gridDim.x = 5, config.attrs = &only, config.numAttrs = 1;
    only.id = cudaLaunchAttributeCooperative, only.val.cooperative = 1;
    REACHES_HIP_AS(cudaLaunchKernelExC(&config, NULL, NULL), "cooperative launch 5");
    only.id = cudaLaunchAttributeClusterDimension;
    only.val.clusterDim.x = only.val.clusterDim.y = only.val.clusterDim.z = 1;
    REACHES_HIP_AS(cudaLaunchKernelExC(&config, NULL, NULL), "launch 5");
    only.val.clusterDim.y = 2;
    assert(cudaLaunchKernelExC(&config, NULL, NULL) == cudaErrorNotSupported);
    SUCCEEDS(cudaOccupancyAvailableDynamicSMemPerBlock(&shared_bytes, (const void *)0, 3, 256));
    assert(shared_bytes == 65536 / 3);
}

static void a_device_pointer_is_an_integer(void) {
    static CUDA_KERNEL_NODE_PARAMS node;
    const char text[] = "abc";
    CUdeviceptr memory = 0;
    SUCCEEDS(cuMemAlloc(&memory, 8));
    SUCCEEDS(cuMemcpyHtoD(memory + 4, text, 4));
    assert(strcmp((const char *)memory + 4, "abc") == 0);
    SUCCEEDS(cuMemFree(memory));
    node.gridDimX = 7, node.blockDimX = 64;
    REACHES_HIP_AS(cuGraphAddKernelNode(NULL, NULL, NULL, 0, &node), "kernel node of 7 blocks of 64");
}

int main(void) {
    the_device_is_the_virtual_one();
    an_error_waits_until_it_is_read();
    each_toolkit_has_its_form();
    launch_attributes_choose_the_launch();
    a_device_pointer_is_an_integer();
    return fake_live_allocations;
}
