/* Host queries, answered as the kernels see things: the virtual GPU and toolkit of <hipify/config.h>. */
#ifndef HIPIFY_RUNTIME_DEVICE_QUERY_H
#define HIPIFY_RUNTIME_DEVICE_QUERY_H

#include <hipify/runtime/base.h>

#define HIPIFY_CUDART_VERSION HIPIFY_CUDA_VERSION

/* Attributes that HIP lacks are numbered above all of HIP's. One that a device property answers holds the
 * property's offset. The catalogue puts the rest, which are features that AMD GPUs lack, higher still. */
#define HIPIFY_FIRST_PROPERTY 24576
#define HIPIFY_PROPERTY(field) \
    ((hipDeviceAttribute_t)(HIPIFY_FIRST_PROPERTY + offsetof(hipDeviceProp_t, field)))

#define HIPIFY_DEV_ATTR_MAX_SURFACE_1D_LAYERED_LAYERS HIPIFY_PROPERTY(maxSurface1DLayered[1])
#define HIPIFY_DEV_ATTR_MAX_SURFACE_2D_HEIGHT HIPIFY_PROPERTY(maxSurface2D[1])
#define HIPIFY_DEV_ATTR_MAX_SURFACE_2D_LAYERED_HEIGHT HIPIFY_PROPERTY(maxSurface2DLayered[1])
#define HIPIFY_DEV_ATTR_MAX_SURFACE_2D_LAYERED_LAYERS HIPIFY_PROPERTY(maxSurface2DLayered[2])
#define HIPIFY_DEV_ATTR_MAX_SURFACE_3D_HEIGHT HIPIFY_PROPERTY(maxSurface3D[1])
#define HIPIFY_DEV_ATTR_MAX_SURFACE_3D_DEPTH HIPIFY_PROPERTY(maxSurface3D[2])
#define HIPIFY_DEV_ATTR_MAX_SURFACE_CUBEMAP_LAYERED_LAYERS HIPIFY_PROPERTY(maxSurfaceCubemapLayered[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_1D_LAYERED_LAYERS HIPIFY_PROPERTY(maxTexture1DLayered[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_2D_GATHER_HEIGHT HIPIFY_PROPERTY(maxTexture2DGather[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_2D_LAYERED_HEIGHT HIPIFY_PROPERTY(maxTexture2DLayered[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_2D_LAYERED_LAYERS HIPIFY_PROPERTY(maxTexture2DLayered[2])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_2D_LINEAR_HEIGHT HIPIFY_PROPERTY(maxTexture2DLinear[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_2D_LINEAR_PITCH HIPIFY_PROPERTY(maxTexture2DLinear[2])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_2D_MIPMAPPED_HEIGHT HIPIFY_PROPERTY(maxTexture2DMipmap[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_3D_WIDTH_ALT HIPIFY_PROPERTY(maxTexture3DAlt[0])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_3D_HEIGHT_ALT HIPIFY_PROPERTY(maxTexture3DAlt[1])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_3D_DEPTH_ALT HIPIFY_PROPERTY(maxTexture3DAlt[2])
#define HIPIFY_DEV_ATTR_MAX_TEXTURE_CUBEMAP_LAYERED_LAYERS HIPIFY_PROPERTY(maxTextureCubemapLayered[1])
#define HIPIFY_DEV_ATTR_MAX_ACCESS_POLICY_WINDOW_SIZE HIPIFY_PROPERTY(accessPolicyMaxWindowSize)
#define HIPIFY_DEV_ATTR_MAX_PERSISTING_L2_CACHE_SIZE HIPIFY_PROPERTY(persistingL2CacheMaxSize)
#define HIPIFY_DEV_ATTR_RESERVED_SHARED_MEMORY_PER_BLOCK HIPIFY_PROPERTY(reservedSharedMemPerBlock)
#define HIPIFY_DEV_ATTR_IPC_EVENT_SUPPORT HIPIFY_PROPERTY(ipcEventSupported)
#define HIPIFY_DEV_ATTR_GPU_DIRECT_RDMA_SUPPORTED HIPIFY_PROPERTY(gpuDirectRDMASupported)
#define HIPIFY_DEV_ATTR_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS HIPIFY_PROPERTY(gpuDirectRDMAFlushWritesOptions)
#define HIPIFY_DEV_ATTR_GPU_DIRECT_RDMA_WRITES_ORDERING HIPIFY_PROPERTY(gpuDirectRDMAWritesOrdering)
#define HIPIFY_DEV_ATTR_HOST_REGISTER_READ_ONLY_SUPPORTED HIPIFY_PROPERTY(hostRegisterReadOnlySupported)
#define HIPIFY_DEV_ATTR_MAX_BLOCKS_PER_MULTIPROCESSOR HIPIFY_PROPERTY(maxBlocksPerMultiProcessor)

static inline hipError_t hipifyGetVersion(int* version) {
    if (!version) return hipErrorInvalidValue;
    *version = HIPIFY_CUDA_VERSION;
    return hipSuccess;
}

#define HIPIFY_SET_LIMITS(field, ...)                   \
    do {                                                \
        const int limits[] = {__VA_ARGS__};             \
        memcpy(&gpu->field, limits, sizeof gpu->field); \
    } while (0)

/* An array that HIP could not make is plain memory, so CUDA's limits hold on every GPU. */
static inline void hipifySetImageLimits(hipDeviceProp_t* gpu) {
    HIPIFY_SET_LIMITS(maxTexture1D, 131072);
    HIPIFY_SET_LIMITS(maxTexture1DLinear, 1 << 28);
    HIPIFY_SET_LIMITS(maxTexture1DMipmap, 32768);
    HIPIFY_SET_LIMITS(maxTexture1DLayered, 32768, 2048);
    HIPIFY_SET_LIMITS(maxTexture2D, 131072, 65536);
    HIPIFY_SET_LIMITS(maxTexture2DLinear, 131072, 65000, 2097120);
    HIPIFY_SET_LIMITS(maxTexture2DMipmap, 32768, 32768);
    HIPIFY_SET_LIMITS(maxTexture2DGather, 32768, 32768);
    HIPIFY_SET_LIMITS(maxTexture2DLayered, 32768, 32768, 2048);
    HIPIFY_SET_LIMITS(maxTexture3D, 16384, 16384, 16384);
    HIPIFY_SET_LIMITS(maxTexture3DAlt, 8192, 8192, 32768);
    HIPIFY_SET_LIMITS(maxTextureCubemap, 32768);
    HIPIFY_SET_LIMITS(maxTextureCubemapLayered, 32768, 2046);
    HIPIFY_SET_LIMITS(maxSurface1D, 32768);
    HIPIFY_SET_LIMITS(maxSurface1DLayered, 32768, 2048);
    HIPIFY_SET_LIMITS(maxSurface2D, 131072, 65536);
    HIPIFY_SET_LIMITS(maxSurface2DLayered, 32768, 32768, 2048);
    HIPIFY_SET_LIMITS(maxSurface3D, 16384, 16384, 16384);
    HIPIFY_SET_LIMITS(maxSurfaceCubemap, 32768);
    HIPIFY_SET_LIMITS(maxSurfaceCubemapLayered, 32768, 2046);
    /* Zero without texture units, and programs divide by them. */
    if (!gpu->textureAlignment) gpu->textureAlignment = 256;
    if (!gpu->texturePitchAlignment) gpu->texturePitchAlignment = 256;
    if (!gpu->surfaceAlignment) gpu->surfaceAlignment = 256;
}
#undef HIPIFY_SET_LIMITS

static inline hipError_t hipifyGetDeviceProperties(hipDeviceProp_t* gpu, int device) {
    const hipError_t status = hipGetDeviceProperties(gpu, device);
    if (status != hipSuccess) return status;
    /* HIP counts blocks of the largest size, and CUDA of the smallest, which is one wave. */
    gpu->maxBlocksPerMultiProcessor = gpu->maxThreadsPerMultiProcessor / gpu->warpSize;
    /* HIP leaves this at 0. It is the usual ratio of AMD's compute GPUs, and of its graphics GPUs. */
    gpu->singleToDoublePrecisionPerfRatio = gpu->major == 9 ? 2 : 32;
    gpu->major = HIPIFY_COMPUTE_CAPABILITY / 10;
    gpu->minor = HIPIFY_COMPUTE_CAPABILITY % 10;
    if (!HIPIFY_WARP_NATIVE) gpu->warpSize = 32;
    gpu->maxGridSize[1] = gpu->maxGridSize[2] = 65535;
    /* A block may use all of its shared memory without opting in. */
    gpu->sharedMemPerBlockOptin = gpu->sharedMemPerBlock;
    /* HIP gives the sum over all multiprocessors. */
    gpu->sharedMemPerMultiprocessor = gpu->maxSharedMemoryPerMultiProcessor;
    /* HIP sets these only where pages migrate, but both features work without that. */
    gpu->unifiedAddressing = gpu->managedMemory = 1;
    hipifySetImageLimits(gpu);
    return hipSuccess;
}

/* An attribute that HIP refuses, or that answers a property changed above, becomes a reading of that
 * property. */
static inline hipDeviceAttribute_t hipifyAsProperty(hipDeviceAttribute_t attribute) {
#define HIPIFY_READS(name, field) \
    case hipDeviceAttribute##name: return HIPIFY_PROPERTY(field)
    switch ((int)attribute) {
        HIPIFY_READS(ComputeCapabilityMajor, major);
        HIPIFY_READS(ComputeCapabilityMinor, minor);
        HIPIFY_READS(WarpSize, warpSize);
        HIPIFY_READS(MaxGridDimY, maxGridSize[1]);
        HIPIFY_READS(MaxGridDimZ, maxGridSize[2]);
        HIPIFY_READS(MaxBlocksPerMultiProcessor, maxBlocksPerMultiProcessor);
        HIPIFY_READS(SharedMemPerBlockOptin, sharedMemPerBlockOptin);
        HIPIFY_READS(SharedMemPerMultiprocessor, sharedMemPerMultiprocessor);
        HIPIFY_READS(ManagedMemory, managedMemory);
        HIPIFY_READS(SingleToDoublePrecisionPerfRatio, singleToDoublePrecisionPerfRatio);
        HIPIFY_READS(TccDriver, tccDriver);
        HIPIFY_READS(TextureAlignment, textureAlignment);
        HIPIFY_READS(TexturePitchAlignment, texturePitchAlignment);
        HIPIFY_READS(SurfaceAlignment, surfaceAlignment);
        HIPIFY_READS(MaxTexture1DWidth, maxTexture1D);
        HIPIFY_READS(MaxTexture1DLinear, maxTexture1DLinear);
        HIPIFY_READS(MaxTexture1DMipmap, maxTexture1DMipmap);
        HIPIFY_READS(MaxTexture1DLayered, maxTexture1DLayered);
        HIPIFY_READS(MaxTexture2DWidth, maxTexture2D[0]);
        HIPIFY_READS(MaxTexture2DHeight, maxTexture2D[1]);
        HIPIFY_READS(MaxTexture2DLinear, maxTexture2DLinear);
        HIPIFY_READS(MaxTexture2DMipmap, maxTexture2DMipmap);
        HIPIFY_READS(MaxTexture2DGather, maxTexture2DGather);
        HIPIFY_READS(MaxTexture2DLayered, maxTexture2DLayered);
        HIPIFY_READS(MaxTexture3DWidth, maxTexture3D[0]);
        HIPIFY_READS(MaxTexture3DHeight, maxTexture3D[1]);
        HIPIFY_READS(MaxTexture3DDepth, maxTexture3D[2]);
        HIPIFY_READS(MaxTexture3DAlt, maxTexture3DAlt);
        HIPIFY_READS(MaxTextureCubemap, maxTextureCubemap);
        HIPIFY_READS(MaxTextureCubemapLayered, maxTextureCubemapLayered);
        HIPIFY_READS(MaxSurface1D, maxSurface1D);
        HIPIFY_READS(MaxSurface1DLayered, maxSurface1DLayered);
        HIPIFY_READS(MaxSurface2D, maxSurface2D);
        HIPIFY_READS(MaxSurface2DLayered, maxSurface2DLayered);
        HIPIFY_READS(MaxSurface3D, maxSurface3D);
        HIPIFY_READS(MaxSurfaceCubemap, maxSurfaceCubemap);
        HIPIFY_READS(MaxSurfaceCubemapLayered, maxSurfaceCubemapLayered);
        default: return attribute;
    }
#undef HIPIFY_READS
}

static inline hipError_t hipifyDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const int number = (int)hipifyAsProperty(attribute);
    const size_t offset = (size_t)number - HIPIFY_FIRST_PROPERTY;
    hipDeviceProp_t gpu;
    hipError_t status;
    if (number < HIPIFY_FIRST_PROPERTY || !value) return hipDeviceGetAttribute(value, attribute, device);
    status = hipifyGetDeviceProperties(&gpu, device);
    if (status != hipSuccess) return status;
    *value = 0;
    if (offset <= sizeof gpu - sizeof *value) memcpy(value, (char*)&gpu + offset, sizeof *value);
    return hipSuccess;
}

/* HIP makes a device's context when the device is first used. */
static inline hipError_t hipifyInitDevice(int device, unsigned device_flags, unsigned flags) {
    int current = 0;
    hipError_t status = hipGetDevice(&current);
    if (status == hipSuccess) status = hipSetDevice(device);
    if (status != hipSuccess) return status;
    if (flags) status = hipSetDeviceFlags(device_flags);
    return hipSetDevice(current) == hipSuccess ? status : hipErrorInvalidDevice;
}
#define HIPIFY_INIT_DEVICE_FLAGS_ARE_VALID 1u

/* HIP 6's equivalent always fails. The first of the list is the one that CUDA would take, since AMD GPUs have
 * no exclusive mode in which one could be busy. */
static inline hipError_t hipifySetValidDevices(int* devices, int count) {
#if HIP_VERSION_MAJOR >= 7
    return hipSetValidDevices(devices, count);
#else
    int present = 0, index;
    const hipError_t status = hipGetDeviceCount(&present);
    if (status != hipSuccess || count == 0) return status;
    if (!devices || count < 0 || count > present) return hipErrorInvalidValue;
    for (index = 0; index < count; ++index)
        if (devices[index] < 0 || devices[index] >= present) return hipErrorInvalidDevice;
    return hipSetDevice(devices[0]);
#endif
}

#endif
