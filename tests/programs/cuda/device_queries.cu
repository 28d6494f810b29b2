// What holds for the properties, attributes and limits of every NVIDIA GPU. The values themselves differ.
#include <cstring>

#include "show.cuh"

static cudaDeviceProp gpu;

static int attribute(cudaDeviceAttr which) {
    int value = -1;
    CHECK(cudaDeviceGetAttribute(&value, which, 0));
    return value;
}

#define AGREES(which, property) show(#property " is its attribute", attribute(which) == (long long)property)
#define POSITIVE(which, property) \
    show(#property " is its attribute, and positive", attribute(which) == (long long)property, property > 0)

static void sizes_and_features_of_every_gpu() {
    POSITIVE(cudaDevAttrMaxThreadsPerBlock, gpu.maxThreadsPerBlock);
    POSITIVE(cudaDevAttrMaxBlockDimX, gpu.maxThreadsDim[0]);
    POSITIVE(cudaDevAttrMaxBlockDimY, gpu.maxThreadsDim[1]);
    POSITIVE(cudaDevAttrMaxBlockDimZ, gpu.maxThreadsDim[2]);
    POSITIVE(cudaDevAttrMaxGridDimX, gpu.maxGridSize[0]);
    POSITIVE(cudaDevAttrMaxGridDimY, gpu.maxGridSize[1]);
    POSITIVE(cudaDevAttrMaxGridDimZ, gpu.maxGridSize[2]);
    POSITIVE(cudaDevAttrMaxSharedMemoryPerBlock, gpu.sharedMemPerBlock);
    POSITIVE(cudaDevAttrMaxSharedMemoryPerBlockOptin, gpu.sharedMemPerBlockOptin);
    POSITIVE(cudaDevAttrMaxSharedMemoryPerMultiprocessor, gpu.sharedMemPerMultiprocessor);
    POSITIVE(cudaDevAttrTotalConstantMemory, gpu.totalConstMem);
    POSITIVE(cudaDevAttrWarpSize, gpu.warpSize);
    POSITIVE(cudaDevAttrMaxPitch, gpu.memPitch);
    POSITIVE(cudaDevAttrMaxRegistersPerBlock, gpu.regsPerBlock);
    POSITIVE(cudaDevAttrMaxRegistersPerMultiprocessor, gpu.regsPerMultiprocessor);
    POSITIVE(cudaDevAttrMultiProcessorCount, gpu.multiProcessorCount);
    POSITIVE(cudaDevAttrMaxThreadsPerMultiProcessor, gpu.maxThreadsPerMultiProcessor);
    POSITIVE(cudaDevAttrMaxBlocksPerMultiprocessor, gpu.maxBlocksPerMultiProcessor);
    POSITIVE(cudaDevAttrComputeCapabilityMajor, gpu.major);
    POSITIVE(cudaDevAttrGlobalMemoryBusWidth, gpu.memoryBusWidth);
    POSITIVE(cudaDevAttrL2CacheSize, gpu.l2CacheSize);
    POSITIVE(cudaDevAttrAsyncEngineCount, gpu.asyncEngineCount);
    POSITIVE(cudaDevAttrCanMapHostMemory, gpu.canMapHostMemory);
    POSITIVE(cudaDevAttrConcurrentKernels, gpu.concurrentKernels);
    POSITIVE(cudaDevAttrUnifiedAddressing, gpu.unifiedAddressing);
    POSITIVE(cudaDevAttrManagedMemory, gpu.managedMemory);
    POSITIVE(cudaDevAttrStreamPrioritiesSupported, gpu.streamPrioritiesSupported);
    POSITIVE(cudaDevAttrGlobalL1CacheSupported, gpu.globalL1CacheSupported);
    POSITIVE(cudaDevAttrLocalL1CacheSupported, gpu.localL1CacheSupported);
    POSITIVE(cudaDevAttrCooperativeLaunch, gpu.cooperativeLaunch);
    POSITIVE(cudaDevAttrHostRegisterSupported, gpu.hostRegisterSupported);
    POSITIVE(cudaDevAttrMemoryPoolsSupported, gpu.memoryPoolsSupported);
    POSITIVE(cudaDevAttrTextureAlignment, gpu.textureAlignment);
    POSITIVE(cudaDevAttrTexturePitchAlignment, gpu.texturePitchAlignment);
    POSITIVE(cudaDevAttrSurfaceAlignment, gpu.surfaceAlignment);
    POSITIVE(cudaDevAttrMaxTexture1DWidth, gpu.maxTexture1D);
    POSITIVE(cudaDevAttrMaxTexture1DMipmappedWidth, gpu.maxTexture1DMipmap);
    POSITIVE(cudaDevAttrMaxTexture2DWidth, gpu.maxTexture2D[0]);
    POSITIVE(cudaDevAttrMaxTexture2DHeight, gpu.maxTexture2D[1]);
    POSITIVE(cudaDevAttrMaxTexture2DMipmappedWidth, gpu.maxTexture2DMipmap[0]);
    POSITIVE(cudaDevAttrMaxTexture2DMipmappedHeight, gpu.maxTexture2DMipmap[1]);
    POSITIVE(cudaDevAttrMaxTexture2DLinearWidth, gpu.maxTexture2DLinear[0]);
    POSITIVE(cudaDevAttrMaxTexture2DLinearHeight, gpu.maxTexture2DLinear[1]);
    POSITIVE(cudaDevAttrMaxTexture2DLinearPitch, gpu.maxTexture2DLinear[2]);
    POSITIVE(cudaDevAttrMaxTexture2DGatherWidth, gpu.maxTexture2DGather[0]);
    POSITIVE(cudaDevAttrMaxTexture2DGatherHeight, gpu.maxTexture2DGather[1]);
    POSITIVE(cudaDevAttrMaxTexture3DWidth, gpu.maxTexture3D[0]);
    POSITIVE(cudaDevAttrMaxTexture3DHeight, gpu.maxTexture3D[1]);
    POSITIVE(cudaDevAttrMaxTexture3DDepth, gpu.maxTexture3D[2]);
    POSITIVE(cudaDevAttrMaxTexture3DWidthAlt, gpu.maxTexture3DAlt[0]);
    POSITIVE(cudaDevAttrMaxTexture3DHeightAlt, gpu.maxTexture3DAlt[1]);
    POSITIVE(cudaDevAttrMaxTexture3DDepthAlt, gpu.maxTexture3DAlt[2]);
    POSITIVE(cudaDevAttrMaxTextureCubemapWidth, gpu.maxTextureCubemap);
    POSITIVE(cudaDevAttrMaxTexture1DLayeredWidth, gpu.maxTexture1DLayered[0]);
    POSITIVE(cudaDevAttrMaxTexture1DLayeredLayers, gpu.maxTexture1DLayered[1]);
    POSITIVE(cudaDevAttrMaxTexture2DLayeredWidth, gpu.maxTexture2DLayered[0]);
    POSITIVE(cudaDevAttrMaxTexture2DLayeredHeight, gpu.maxTexture2DLayered[1]);
    POSITIVE(cudaDevAttrMaxTexture2DLayeredLayers, gpu.maxTexture2DLayered[2]);
    POSITIVE(cudaDevAttrMaxTextureCubemapLayeredWidth, gpu.maxTextureCubemapLayered[0]);
    POSITIVE(cudaDevAttrMaxTextureCubemapLayeredLayers, gpu.maxTextureCubemapLayered[1]);
    POSITIVE(cudaDevAttrMaxSurface1DWidth, gpu.maxSurface1D);
    POSITIVE(cudaDevAttrMaxSurface2DWidth, gpu.maxSurface2D[0]);
    POSITIVE(cudaDevAttrMaxSurface2DHeight, gpu.maxSurface2D[1]);
    POSITIVE(cudaDevAttrMaxSurface3DWidth, gpu.maxSurface3D[0]);
    POSITIVE(cudaDevAttrMaxSurface3DHeight, gpu.maxSurface3D[1]);
    POSITIVE(cudaDevAttrMaxSurface3DDepth, gpu.maxSurface3D[2]);
    POSITIVE(cudaDevAttrMaxSurface1DLayeredWidth, gpu.maxSurface1DLayered[0]);
    POSITIVE(cudaDevAttrMaxSurface1DLayeredLayers, gpu.maxSurface1DLayered[1]);
    POSITIVE(cudaDevAttrMaxSurface2DLayeredWidth, gpu.maxSurface2DLayered[0]);
    POSITIVE(cudaDevAttrMaxSurface2DLayeredHeight, gpu.maxSurface2DLayered[1]);
    POSITIVE(cudaDevAttrMaxSurface2DLayeredLayers, gpu.maxSurface2DLayered[2]);
    POSITIVE(cudaDevAttrMaxSurfaceCubemapWidth, gpu.maxSurfaceCubemap);
    POSITIVE(cudaDevAttrMaxSurfaceCubemapLayeredWidth, gpu.maxSurfaceCubemapLayered[0]);
    POSITIVE(cudaDevAttrMaxSurfaceCubemapLayeredLayers, gpu.maxSurfaceCubemapLayered[1]);
}

static void what_varies_between_gpus() {
    AGREES(cudaDevAttrComputeCapabilityMinor, gpu.minor);
    AGREES(cudaDevAttrIntegrated, gpu.integrated);
    AGREES(cudaDevAttrEccEnabled, gpu.ECCEnabled);
    AGREES(cudaDevAttrPciBusId, gpu.pciBusID);
    AGREES(cudaDevAttrPciDeviceId, gpu.pciDeviceID);
    AGREES(cudaDevAttrPciDomainId, gpu.pciDomainID);
    AGREES(cudaDevAttrTccDriver, gpu.tccDriver);
    AGREES(cudaDevAttrIsMultiGpuBoard, gpu.isMultiGpuBoard);
    AGREES(cudaDevAttrMultiGpuBoardGroupID, gpu.multiGpuBoardGroupID);
    AGREES(cudaDevAttrHostNativeAtomicSupported, gpu.hostNativeAtomicSupported);
    AGREES(cudaDevAttrPageableMemoryAccess, gpu.pageableMemoryAccess);
    AGREES(cudaDevAttrPageableMemoryAccessUsesHostPageTables, gpu.pageableMemoryAccessUsesHostPageTables);
    AGREES(cudaDevAttrConcurrentManagedAccess, gpu.concurrentManagedAccess);
    AGREES(cudaDevAttrDirectManagedMemAccessFromHost, gpu.directManagedMemAccessFromHost);
    AGREES(cudaDevAttrComputePreemptionSupported, gpu.computePreemptionSupported);
    AGREES(cudaDevAttrCanUseHostPointerForRegisteredMem, gpu.canUseHostPointerForRegisteredMem);
    AGREES(cudaDevAttrMaxPersistingL2CacheSize, gpu.persistingL2CacheMaxSize);
    AGREES(cudaDevAttrMaxAccessPolicyWindowSize, gpu.accessPolicyMaxWindowSize);
    AGREES(cudaDevAttrReservedSharedMemoryPerBlock, gpu.reservedSharedMemPerBlock);
    AGREES(cudaDevAttrHostRegisterReadOnlySupported, gpu.hostRegisterReadOnlySupported);
    AGREES(cudaDevAttrTimelineSemaphoreInteropSupported, gpu.timelineSemaphoreInteropSupported);
    AGREES(cudaDevAttrGPUDirectRDMASupported, gpu.gpuDirectRDMASupported);
    AGREES(cudaDevAttrGPUDirectRDMAFlushWritesOptions, gpu.gpuDirectRDMAFlushWritesOptions);
    AGREES(cudaDevAttrGPUDirectRDMAWritesOrdering, gpu.gpuDirectRDMAWritesOrdering);
    AGREES(cudaDevAttrMemoryPoolSupportedHandleTypes, gpu.memoryPoolSupportedHandleTypes);
    AGREES(cudaDevAttrIpcEventSupport, gpu.ipcEventSupported);
    AGREES(cudaDevAttrClusterLaunch, gpu.clusterLaunch);
    // Translation renames these two, and would rename them in the macro's label too.
    show("sparse and deferred arrays",
         attribute(cudaDevAttrSparseCudaArraySupported) == gpu.sparseCudaArraySupported,
         attribute(cudaDevAttrDeferredMappingCudaArraySupported) == gpu.deferredMappingCudaArraySupported);
}

static void attributes_without_a_property() {
    show("clocks", attribute(cudaDevAttrClockRate) > 0, attribute(cudaDevAttrMemoryClockRate) > 0);
    show("copies overlap kernels", attribute(cudaDevAttrGpuOverlap));
    show("no watchdog, default mode", attribute(cudaDevAttrKernelExecTimeout),
         attribute(cudaDevAttrComputeMode) == cudaComputeModeDefault);
    show("single precision is faster", attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio) >= 2);
    show("long linear textures", attribute(cudaDevAttrMaxTexture1DLinearWidth) >= 1 << 27);
}

static void relations() {
    size_t free_bytes = 0, total_bytes = 0;
    CHECK(cudaMemGetInfo(&free_bytes, &total_bytes));
    show("memory", total_bytes == gpu.totalGlobalMem, free_bytes > 0 && free_bytes <= total_bytes);
    show("warps and blocks", gpu.warpSize, gpu.maxThreadsPerBlock, gpu.maxGridSize[0], gpu.maxGridSize[1],
         gpu.maxGridSize[2]);
    show("shared memory", gpu.sharedMemPerBlock >= 48 * 1024,
         gpu.sharedMemPerBlockOptin >= gpu.sharedMemPerBlock,
         gpu.sharedMemPerMultiprocessor >= gpu.sharedMemPerBlockOptin,
         gpu.sharedMemPerMultiprocessor <= 256 * 1024);
    show("room for many small blocks", gpu.maxBlocksPerMultiProcessor >= 16);
    show("registers and constants", gpu.regsPerMultiprocessor >= gpu.regsPerBlock,
         gpu.totalConstMem >= 64 * 1024);

    int runtime = 0, driver = 0, found = -1, peer = -1;
    char address[32] = "";
    CHECK(cudaRuntimeGetVersion(&runtime));
    CHECK(cudaDriverGetVersion(&driver));
    show("versions", runtime == CUDART_VERSION, driver >= runtime);
    CHECK(cudaDeviceGetPCIBusId(address, sizeof address, 0));
    CHECK(cudaDeviceGetByPCIBusId(&found, address));
    show("found by its PCI address", found, strlen(gpu.name) > 0);
    CHECK(cudaDeviceCanAccessPeer(&peer, 0, 0));
    show("its own peer", peer);

    cudaDeviceProp wanted = {};
    wanted.major = gpu.major;
    CHECK(cudaChooseDevice(&found, &wanted));
    show("chosen by capability", found);
}

static size_t limit(cudaLimit which) {
    size_t value = 0;
    CHECK(cudaDeviceGetLimit(&value, which));
    return value;
}

static void limits() {
    show("stack, heap and printf limits", limit(cudaLimitStackSize) > 0, limit(cudaLimitMallocHeapSize) > 0,
         limit(cudaLimitPrintfFifoSize) > 0);
    CHECK(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 32 << 20));
    show("a printf limit that was set", limit(cudaLimitPrintfFifoSize));
    CHECK(cudaDeviceSetLimit(cudaLimitMaxL2FetchGranularity, 32));
    show("cache limits", limit(cudaLimitMaxL2FetchGranularity) <= 128,
         limit(cudaLimitPersistingL2CacheSize) <= (size_t)gpu.l2CacheSize);
    cudaFuncCache preference;
    CHECK(cudaDeviceGetCacheConfig(&preference));
    show("no cache preference", preference == cudaFuncCachePreferNone);
    CHECK(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
}

int main() {
    CHECK(cudaGetDeviceProperties(&gpu, 0));
    sizes_and_features_of_every_gpu();
    what_varies_between_gpus();
    attributes_without_a_property();
    relations();
    limits();
    show("no query left an error", cudaGetLastError());
    return failed_calls;
}
