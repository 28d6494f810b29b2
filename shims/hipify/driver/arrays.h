/* The driver API's arrays and their copies, on the runtime's, which may be plain memory. */
#ifndef HIPIFY_DRIVER_ARRAYS_H
#define HIPIFY_DRIVER_ARRAYS_H

#include <hipify/driver/types.h>

/* An unknown format has no bits, which every adapter refuses. */
static inline hipChannelFormatDesc hipifyToChannels(hipArray_Format format, unsigned count) {
    hipChannelFormatDesc channels = {0, 0, 0, 0, hipChannelFormatKindUnsigned};
    switch ((int)format) {
        case HIP_AD_FORMAT_UNSIGNED_INT8: channels.x = 8; break;
        case HIP_AD_FORMAT_UNSIGNED_INT16: channels.x = 16; break;
        case HIP_AD_FORMAT_UNSIGNED_INT32: channels.x = 32; break;
        case HIP_AD_FORMAT_SIGNED_INT8: channels.x = 8, channels.f = hipChannelFormatKindSigned; break;
        case HIP_AD_FORMAT_SIGNED_INT16: channels.x = 16, channels.f = hipChannelFormatKindSigned; break;
        case HIP_AD_FORMAT_SIGNED_INT32: channels.x = 32, channels.f = hipChannelFormatKindSigned; break;
        case HIP_AD_FORMAT_HALF: channels.x = 16, channels.f = hipChannelFormatKindFloat; break;
        case HIP_AD_FORMAT_FLOAT: channels.x = 32, channels.f = hipChannelFormatKindFloat; break;
    }
    if (count > 1) channels.y = channels.x;
    if (count > 2) channels.z = channels.x;
    if (count > 3) channels.w = channels.x;
    return channels;
}

static inline void hipifyFromChannels(hipChannelFormatDesc channels, hipArray_Format* format,
                                      unsigned* count) {
    const int bits = channels.x;
    if (channels.f == hipChannelFormatKindFloat)
        *format = bits == 16 ? HIP_AD_FORMAT_HALF : HIP_AD_FORMAT_FLOAT;
    else if (channels.f == hipChannelFormatKindSigned)
        *format = bits == 8    ? HIP_AD_FORMAT_SIGNED_INT8
                  : bits == 16 ? HIP_AD_FORMAT_SIGNED_INT16
                               : HIP_AD_FORMAT_SIGNED_INT32;
    else
        *format = bits == 8    ? HIP_AD_FORMAT_UNSIGNED_INT8
                  : bits == 16 ? HIP_AD_FORMAT_UNSIGNED_INT16
                               : HIP_AD_FORMAT_UNSIGNED_INT32;
    *count = channels.w ? 4 : channels.y ? 2 : 1;
}

static inline hipError_t hipifyDrvArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape) {
    hipChannelFormatDesc channels;
    if (!shape) return hipErrorInvalidValue;
    channels = hipifyToChannels(shape->Format, shape->NumChannels);
    return hipifyMalloc3DArray(array, &channels, make_hipExtent(shape->Width, shape->Height, shape->Depth),
                               shape->Flags);
}

static inline hipError_t hipifyDrvArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* shape) {
    hipChannelFormatDesc channels;
    if (!shape) return hipErrorInvalidValue;
    channels = hipifyToChannels(shape->Format, shape->NumChannels);
    return hipifyMallocArray(array, &channels, shape->Width, shape->Height, hipArrayDefault);
}

static inline hipError_t hipifyDrvMipmappedArrayCreate(hipMipmappedArray_t* mipmap,
                                                       const HIP_ARRAY3D_DESCRIPTOR* shape, unsigned levels) {
    hipChannelFormatDesc channels;
    if (!shape) return hipErrorInvalidValue;
    channels = hipifyToChannels(shape->Format, shape->NumChannels);
    return hipifyMallocMipmappedArray(
        mipmap, &channels, make_hipExtent(shape->Width, shape->Height, shape->Depth), levels, shape->Flags);
}

static inline hipError_t hipifyDrvArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* shape, hipArray_t array) {
    hipChannelFormatDesc channels;
    hipExtent extent;
    const hipError_t status =
        shape ? hipifyArrayGetInfo(&channels, &extent, &shape->Flags, array) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    shape->Width = extent.width, shape->Height = extent.height, shape->Depth = extent.depth;
    hipifyFromChannels(channels, &shape->Format, &shape->NumChannels);
    return hipSuccess;
}

static inline hipError_t hipifyDrvArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* shape, hipArray_t array) {
    HIP_ARRAY3D_DESCRIPTOR whole;
    const hipError_t status = hipifyDrvArray3DGetDescriptor(shape ? &whole : NULL, array);
    if (status != hipSuccess) return status;
    shape->Width = whole.Width, shape->Height = whole.Height;
    shape->Format = whole.Format, shape->NumChannels = whole.NumChannels;
    return hipSuccess;
}

/* Puts a plain array's memory in its place, on one side of a copy. Returns its height, or 0 for anything
 * else. */
static inline size_t hipifyAsDeviceMemory(hipMemoryType* type, hipArray_t array, hipifyDeviceptr_t* address,
                                          size_t* pitch) {
    const hipifyPlainArray* plain = *type == hipMemoryTypeArray ? hipifyPlain(array) : NULL;
    if (!plain) return 0;
    *type = hipMemoryTypeDevice;
    *address = (hipifyDeviceptr_t)plain->image.data;
    *pitch = plain->image.pitch;
    return (size_t)plain->image.height;
}

static inline const hip_Memcpy2D* hipifyToCopy2D(const hipifyDrvMemcpy2DParams* given,
                                                 hipifyDrvMemcpy2DParams* copy) {
    if (!given) return NULL;
    *copy = *given;
    hipifyAsDeviceMemory(&copy->srcMemoryType, copy->srcArray, &copy->srcDevice, &copy->srcPitch);
    hipifyAsDeviceMemory(&copy->dstMemoryType, copy->dstArray, &copy->dstDevice, &copy->dstPitch);
    return (const hip_Memcpy2D*)copy;
}

static inline const HIP_MEMCPY3D* hipifyToCopy3D(const hipifyDrvMemcpy3DParams* given,
                                                 hipifyDrvMemcpy3DParams* copy) {
    size_t height;
    if (!given) return NULL;
    *copy = *given;
    height = hipifyAsDeviceMemory(&copy->srcMemoryType, copy->srcArray, &copy->srcDevice, &copy->srcPitch);
    if (height) copy->srcHeight = height, copy->srcArray = NULL;
    height = hipifyAsDeviceMemory(&copy->dstMemoryType, copy->dstArray, &copy->dstDevice, &copy->dstPitch);
    if (height) copy->dstHeight = height, copy->dstArray = NULL;
    return (const HIP_MEMCPY3D*)copy;
}

static inline hipError_t hipifyDrvMemcpy2D(const hipifyDrvMemcpy2DParams* given) {
    hipifyDrvMemcpy2DParams copy;
    return hipMemcpyParam2D(hipifyToCopy2D(given, &copy));
}

static inline hipError_t hipifyDrvMemcpy2DUnaligned(const hipifyDrvMemcpy2DParams* given) {
    hipifyDrvMemcpy2DParams copy;
    return hipDrvMemcpy2DUnaligned(hipifyToCopy2D(given, &copy));
}

static inline hipError_t hipifyDrvMemcpy2DAsync(const hipifyDrvMemcpy2DParams* given, hipStream_t stream) {
    hipifyDrvMemcpy2DParams copy;
    return hipMemcpyParam2DAsync(hipifyToCopy2D(given, &copy), stream);
}

static inline hipError_t hipifyDrvMemcpy3D(const hipifyDrvMemcpy3DParams* given) {
    hipifyDrvMemcpy3DParams copy;
    return hipDrvMemcpy3D(hipifyToCopy3D(given, &copy));
}

static inline hipError_t hipifyDrvMemcpy3DAsync(const hipifyDrvMemcpy3DParams* given, hipStream_t stream) {
    hipifyDrvMemcpy3DParams copy;
    return hipDrvMemcpy3DAsync(hipifyToCopy3D(given, &copy), stream);
}

static inline hipError_t hipifyDrvGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                                     const hipGraphNode_t* dependencies, size_t count,
                                                     const hipifyDrvMemcpy3DParams* given, hipCtx_t context) {
    hipifyDrvMemcpy3DParams copy;
    return hipDrvGraphAddMemcpyNode(node, graph, dependencies, count, hipifyToCopy3D(given, &copy), context);
}

static inline hipError_t hipifyDrvGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                           const hipifyDrvMemcpy3DParams* given) {
    hipifyDrvMemcpy3DParams copy;
    return hipDrvGraphMemcpyNodeSetParams(node, hipifyToCopy3D(given, &copy));
}

static inline hipError_t hipifyDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                               const hipifyDrvMemcpy3DParams* given,
                                                               hipCtx_t context) {
    hipifyDrvMemcpy3DParams copy;
    return hipDrvGraphExecMemcpyNodeSetParams(executable, node, hipifyToCopy3D(given, &copy), context);
}

/* Copies to and from 1D arrays. */
static inline hipError_t hipifyDrvMemcpyHtoA(hipArray_t to, size_t offset, const void* from, size_t bytes) {
    return hipifyMemcpyToArray(to, offset, 0, from, bytes, hipMemcpyHostToDevice);
}

static inline hipError_t hipifyDrvMemcpyHtoAAsync(hipArray_t to, size_t offset, const void* from,
                                                  size_t bytes, hipStream_t stream) {
    return hipifyMemcpyToArrayAsync(to, offset, 0, from, bytes, hipMemcpyHostToDevice, stream);
}

static inline hipError_t hipifyDrvMemcpyDtoA(hipArray_t to, size_t offset, hipifyDeviceptr_t from,
                                             size_t bytes) {
    return hipifyMemcpyToArray(to, offset, 0, (const void*)from, bytes, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipifyDrvMemcpyAtoH(void* to, hipArray_t from, size_t offset, size_t bytes) {
    return hipifyMemcpyFromArray(to, from, offset, 0, bytes, hipMemcpyDeviceToHost);
}

static inline hipError_t hipifyDrvMemcpyAtoHAsync(void* to, hipArray_t from, size_t offset, size_t bytes,
                                                  hipStream_t stream) {
    return hipifyMemcpyFromArrayAsync(to, from, offset, 0, bytes, hipMemcpyDeviceToHost, stream);
}

static inline hipError_t hipifyDrvMemcpyAtoD(hipifyDeviceptr_t to, hipArray_t from, size_t offset,
                                             size_t bytes) {
    return hipifyMemcpyFromArray((void*)to, from, offset, 0, bytes, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipifyDrvMemcpyAtoA(hipArray_t to, size_t to_offset, hipArray_t from, size_t offset,
                                             size_t bytes) {
    return hipifyMemcpy2DArrayToArray(to, to_offset, 0, from, offset, 0, bytes, 1, hipMemcpyDeviceToDevice);
}

#endif
