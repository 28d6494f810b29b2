/* Host queries, answered as the kernels see things: the virtual GPU and toolkit of <hipify/config.h>. */
#ifndef HIPIFY_RUNTIME_DEVICE_QUERY_H
#define HIPIFY_RUNTIME_DEVICE_QUERY_H

#include <hipify/runtime/base.h>

#define HIPIFY_CUDART_VERSION HIPIFY_CUDA_VERSION

/* Attributes that HIP lacks are numbered above all of HIP's. One that a device property answers holds the
 * property's offset. The catalogue puts the rest, which are features that AMD GPUs lack, higher still. */
#define HIPIFY_FIRST_PROPERTY 24576
#define HIPIFY_PROPERTY(field) ((hipDeviceAttribute_t)(HIPIFY_FIRST_PROPERTY + offsetof(hipDeviceProp_t, field)))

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

static inline hipError_t hipifyGetVersion(int *version) {
    if (!version) return hipErrorInvalidValue;
    *version = HIPIFY_CUDA_VERSION;
    return hipSuccess;
}

static inline hipError_t hipifyGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    const hipError_t status = hipGetDeviceProperties(properties, device);
    if (status != hipSuccess) return status;
    properties->major = HIPIFY_COMPUTE_CAPABILITY / 10;
    properties->minor = HIPIFY_COMPUTE_CAPABILITY % 10;
    if (!HIPIFY_WARP_NATIVE) properties->warpSize = 32;
    /* HIP may leave these at 0. A block may use all of its shared memory without opting in. */
    if (!properties->sharedMemPerBlockOptin) properties->sharedMemPerBlockOptin = properties->sharedMemPerBlock;
    if (!properties->sharedMemPerMultiprocessor)
        properties->sharedMemPerMultiprocessor = properties->maxSharedMemoryPerMultiProcessor;
    return hipSuccess;
}

static inline hipError_t hipifyGetAttributeBeyondHip(int *value, hipDeviceAttribute_t attribute, int device) {
    const size_t offset = (size_t)attribute - HIPIFY_FIRST_PROPERTY;
    hipDeviceProp_t properties;
    const hipError_t status = value ? hipifyGetDeviceProperties(&properties, device) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    *value = 0;
    if (offset <= sizeof properties - sizeof *value) memcpy(value, (char *)&properties + offset, sizeof *value);
    return hipSuccess;
}

static inline hipError_t hipifyDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    hipError_t status;
    if ((int)attribute >= HIPIFY_FIRST_PROPERTY) return hipifyGetAttributeBeyondHip(value, attribute, device);
    if (attribute == hipDeviceAttributeSharedMemPerBlockOptin)
        attribute = hipDeviceAttributeMaxSharedMemoryPerBlock;

    status = hipDeviceGetAttribute(value, attribute, device);
    if (status != hipSuccess) return status;
    if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = HIPIFY_COMPUTE_CAPABILITY / 10;
    if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = HIPIFY_COMPUTE_CAPABILITY % 10;
    if (attribute == hipDeviceAttributeWarpSize && !HIPIFY_WARP_NATIVE) *value = 32;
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

#endif
