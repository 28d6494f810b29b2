/* Built both as C and as C++, by gcc alone, with settings that are not the defaults. */
#include <assert.h>
#include <cuda.h>
#include <cuda_runtime.h>
#include <string.h>

#if !defined(__DRIVER_TYPES_H__) || !defined(__CUDA_RUNTIME_H__) || !defined(__cuda_cuda_h__)
#error "the guards of included headers must be defined"
#endif
#if defined(CUBLAS_API_H_) || defined(_CUFFT_H_)
#error "the guards of other headers must not be"
#endif

#define SUCCEEDS(call) assert((call) == 0)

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
    assert(attribute(cudaDevAttrComputeCapabilityMajor) == 8 &&
           attribute(cudaDevAttrComputeCapabilityMinor) == 6);
    assert(attribute(cudaDevAttrWarpSize) == EXPECTED_WARP);
    assert(attribute(cudaDevAttrClusterLaunch) == 0);
    SUCCEEDS(cudaRuntimeGetVersion(&version));
    assert(version == 12040 && CUDART_VERSION == 12040 && CUDA_VERSION == 12040);
}

static void an_error_waits_until_it_is_read(void) {
    assert(cudaSetDevice(99) == cudaErrorInvalidDevice);
    SUCCEEDS(cudaDeviceSynchronize());
    assert(cudaPeekAtLastError() == cudaErrorInvalidDevice);
    assert(cudaGetLastError() == cudaErrorInvalidDevice);
    assert(cudaGetLastError() == cudaSuccess);
}

static void run_and_destroy(cudaGraphExec_t executable) {
    SUCCEEDS(cudaGraphLaunch(executable, NULL));
    SUCCEEDS(cudaDeviceSynchronize());
    SUCCEEDS(cudaGraphExecDestroy(executable));
}

static void each_toolkit_has_its_form(void) {
    struct cudaMemLocation host = {cudaMemLocationTypeHost, 0}, absent = {cudaMemLocationTypeDevice, 99};
    static struct cudaMemsetParams fill;
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t executable;
    char log[80], *cell;
    SUCCEEDS(cudaMallocManaged((void**)&cell, 1, cudaMemAttachGlobal));
    SUCCEEDS(cudaMemPrefetchAsync(cell, 1, 0, NULL));
    SUCCEEDS(cudaMemPrefetchAsync(cell, 1, host, 0, NULL));
    SUCCEEDS(cudaMemAdvise(cell, 1, cudaMemAdviseSetPreferredLocation, 0));
    SUCCEEDS(cudaMemAdvise(cell, 1, cudaMemAdviseSetPreferredLocation, host));
    assert(cudaMemPrefetchAsync(cell, 1, absent, 0, NULL) == cudaErrorInvalidDevice);

    fill.dst = cell, fill.value = 7, fill.elementSize = 1, fill.width = fill.height = 1;
    SUCCEEDS(cudaGraphCreate(&graph, 0));
    SUCCEEDS(cudaGraphAddMemsetNode(&node, graph, NULL, 0, &fill));
    SUCCEEDS(cudaGraphInstantiate(&executable, graph, 0));
    run_and_destroy(executable);
    assert((*cell)++ == 7);
    SUCCEEDS(cudaGraphInstantiate(&executable, graph, NULL, log, sizeof log));
    run_and_destroy(executable);
    assert(*cell == 7);
    SUCCEEDS(cudaGraphDestroy(graph));
    SUCCEEDS(cudaFree(cell));
}

static void a_cluster_of_several_blocks_is_refused(void) {
    static cudaLaunchConfig_t config;
    static cudaLaunchAttribute only;
    config.attrs = &only, config.numAttrs = 1;
    only.id = cudaLaunchAttributeClusterDimension;
    only.val.clusterDim.x = only.val.clusterDim.z = 1, only.val.clusterDim.y = 2;
    assert(cudaLaunchKernelExC(&config, NULL, NULL) == cudaErrorNotSupported);
}

static void handles_are_integers(void) {
    static struct cudaResourceDesc resource;
    static struct cudaTextureDesc sampler;
    char text[4] = "";
    CUcontext context;
    CUdeviceptr memory = 0;
    unsigned long long texture = 0;
    SUCCEEDS(cuCtxCreate(&context, 0, 0));
    SUCCEEDS(cuMemAlloc(&memory, 8));
    SUCCEEDS(cuMemcpyHtoD(memory + 4, "abc", 4));
    SUCCEEDS(cuMemcpyDtoH(text, memory + 5, 3));
    assert(strcmp(text, "bc") == 0);

    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = (void*)memory, resource.res.linear.sizeInBytes = 8;
    resource.res.linear.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
    SUCCEEDS(cudaCreateTextureObject(&texture, &resource, &sampler, NULL));
    assert(texture != 0);
    SUCCEEDS(cudaDestroyTextureObject(texture));
    SUCCEEDS(cuMemFree(memory));
    SUCCEEDS(cuCtxDestroy(context));
}

int main(void) {
    the_device_is_the_virtual_one();
    an_error_waits_until_it_is_read();
    each_toolkit_has_its_form();
    a_cluster_of_several_blocks_is_refused();
    handles_are_integers();
    return 0;
}
