/* A HIP runtime on the host's memory, with HIP 6's habit of forgetting an error at the next call. */
#define __HIP_PLATFORM_AMD__ 1
#include <hip/hip_runtime_api.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *fake_architecture = "gfx942:sramecc+:xnack-";
char fake_last_call[200];
int fake_live_allocations;

static hipError_t last_error;

static hipError_t called(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fake_last_call, sizeof fake_last_call, format, arguments);
    va_end(arguments);
    return last_error = hipSuccess;
}

void fake_failed_launch(void) { last_error = hipErrorInvalidConfiguration; }

hipError_t hipPeekAtLastError(void) { return last_error; }
hipError_t hipGetLastError(void) {
    const hipError_t error = last_error;
    last_error = hipSuccess;
    return error;
}
hipError_t hipDeviceSynchronize(void) { return called("synchronise"); }
hipError_t hipGetDevice(int *device) { return *device = 0, called("device"); }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
    if (device != 0) return last_error = hipErrorInvalidDevice;
    memset(properties, 0, sizeof *properties);
    strcpy(properties->gcnArchName, fake_architecture);
    properties->major = 9, properties->minor = 4, properties->warpSize = 64;
    properties->sharedMemPerBlock = 65536;
    properties->maxSurface3D[2] = 8192;
    return called("properties");
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    if (device != 0) return last_error = hipErrorInvalidDevice;
    switch (attribute) {
    case hipDeviceAttributeWarpSize: *value = 64; break;
    case hipDeviceAttributeComputeCapabilityMajor: *value = 9; break;
    case hipDeviceAttributeComputeCapabilityMinor: *value = 4; break;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: *value = 65536; break;
    case hipDeviceAttributeMultiprocessorCount: *value = 304; break;
    default: return last_error = hipErrorInvalidValue;
    }
    return called("attribute");
}

hipError_t hipMalloc(void **memory, size_t bytes) {
    *memory = calloc(1, bytes);
    ++fake_live_allocations;
    return called("malloc %zu", bytes);
}
hipError_t hipFree(void *memory) {
    free(memory);
    --fake_live_allocations;
    return called("free");
}
hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    memcpy(to, from, bytes);
    return called("copy %d", kind);
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, void *from, size_t bytes) {
    return hipMemcpy(to, from, bytes, hipMemcpyHostToDevice);
}
hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
    for (size_t y = 0; y < height; ++y)
        memcpy((char *)to + y * to_pitch, (const char *)from + y * from_pitch, width);
    return called("copy %d", kind);
}

static char *at(hipPitchedPtr memory, hipPos position, size_t z) {
    return (char *)memory.ptr + ((position.z + z) * memory.ysize + position.y) * memory.pitch + position.x;
}
hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) {
    if (copy->srcArray || copy->dstArray) return last_error = hipErrorNotSupported;
    for (size_t z = 0; z < copy->extent.depth; ++z)
        (void)hipMemcpy2D(at(copy->dstPtr, copy->dstPos, z), copy->dstPtr.pitch, at(copy->srcPtr, copy->srcPos, z),
                          copy->srcPtr.pitch, copy->extent.width, copy->extent.height, copy->kind);
    return hipSuccess;
}

/* The rest only say how they were called. */
hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *, size_t width, size_t, unsigned) {
    *array = (hipArray_t)0x1000;
    return called("hardware array %zu", width);
}
hipError_t hipMalloc3DArray(hipArray_t *, const hipChannelFormatDesc *, hipExtent, unsigned) { return called("3D"); }
hipError_t hipFreeArray(hipArray_t) { return called("free hardware array"); }
hipError_t hipMemcpy2DToArray(hipArray_t, size_t, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind) {
    return called("copy to hardware array");
}
hipError_t hipMemcpy2DFromArray(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind) {
    return called("copy from hardware array");
}
hipError_t hipCreateTextureObject(hipTextureObject_t *texture, const hipResourceDesc *, const hipTextureDesc *,
                                  const struct hipResourceViewDesc *) {
    *texture = (hipTextureObject_t)0x2000;
    return called("hardware texture");
}
hipError_t hipDestroyTextureObject(hipTextureObject_t) { return called("destroy hardware texture"); }
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *, const hipResourceDesc *) { return called("surface"); }
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t) { return called("destroy surface"); }

hipError_t hipGraphInstantiate(hipGraphExec_t *, hipGraph_t, hipGraphNode_t *, char *, size_t bytes) {
    return called("instantiate with a log of %zu", bytes);
}
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *, hipGraph_t, unsigned long long flags) {
    return called("instantiate with flags %llu", flags);
}
hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t source, hipGraphNode_t destination) {
    return called("attributes from %zu to %zu", (size_t)source, (size_t)destination);
}
hipError_t hipGraphAddKernelNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t,
                                 const hipKernelNodeParams *node) {
    return called("kernel node of %u blocks of %u", node->gridDim.x, node->blockDim.x);
}
hipError_t hipMemAdvise(const void *, size_t, hipMemoryAdvise, int device) { return called("advise %d", device); }
hipError_t hipMemPrefetchAsync(const void *, size_t, int device, hipStream_t) {
    return called("prefetch to %d", device);
}
hipError_t hipLaunchKernel(const void *, dim3 grid, dim3, void **, size_t, hipStream_t) {
    return called("launch %u", grid.x);
}
hipError_t hipLaunchCooperativeKernel(const void *, dim3 grid, dim3, void **, unsigned, hipStream_t) {
    return called("cooperative launch %u", grid.x);
}
hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *) {
    attributes->maxDynamicSharedSizeBytes = 65536;
    return called("function attributes");
}
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *, int, size_t shared_bytes) {
    *blocks = shared_bytes ? (int)(65536 / shared_bytes) : 32;
    return called("occupancy");
}
