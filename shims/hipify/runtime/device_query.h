/* Host queries, answered as the kernels see things: the virtual GPU and toolkit of <hipify/config.h>. */
#ifndef HIPIFY_RUNTIME_DEVICE_QUERY_H
#define HIPIFY_RUNTIME_DEVICE_QUERY_H

#include <hipify/runtime/base.h>

#define HIPIFY_CUDART_VERSION HIPIFY_CUDA_VERSION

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
    /* A block may use all of its shared memory without opting in, and HIP may leave these at 0. */
    if (!properties->sharedMemPerBlockOptin) properties->sharedMemPerBlockOptin = properties->sharedMemPerBlock;
    if (!properties->sharedMemPerMultiprocessor)
        properties->sharedMemPerMultiprocessor = properties->maxSharedMemoryPerMultiProcessor;
    return hipSuccess;
}

static inline hipError_t hipifyDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    /* The catalogue numbers the features that HIP has no attribute for above all of HIP's. */
    const int is_absent = attribute > hipDeviceAttributeVendorSpecificBegin;
    hipDeviceAttribute_t asked = is_absent ? hipDeviceAttributeWarpSize : attribute;
    if (attribute == hipDeviceAttributeSharedMemPerBlockOptin) asked = hipDeviceAttributeMaxSharedMemoryPerBlock;
    if (attribute == hipDeviceAttributeSharedMemPerMultiprocessor)
        asked = hipDeviceAttributeMaxSharedMemoryPerMultiprocessor;

    const hipError_t status = hipDeviceGetAttribute(value, asked, device);
    if (status != hipSuccess) return status;
    if (is_absent) *value = 0;
    if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = HIPIFY_COMPUTE_CAPABILITY / 10;
    if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = HIPIFY_COMPUTE_CAPABILITY % 10;
    if (attribute == hipDeviceAttributeWarpSize && !HIPIFY_WARP_NATIVE) *value = 32;
    return hipSuccess;
}

#endif
