/* CUdeviceptr is an integer, which code adds to and casts at will, while HIP's is a `void *`. So it
 * stays an integer, and the structs that hold one are declared again. */
#ifndef HIPIFY_DRIVER_TYPES_H
#define HIPIFY_DRIVER_TYPES_H

#include <hipify/runtime/adapters.h>

typedef unsigned long long hipifyDeviceptr_t;

#ifndef __cplusplus
typedef textureReference* hipTexRef;
#endif

typedef struct hipifyDrvMemcpy2DParams {
    size_t srcXInBytes, srcY;
    hipMemoryType srcMemoryType;
    const void* srcHost;
    hipifyDeviceptr_t srcDevice;
    hipArray_t srcArray;
    size_t srcPitch;

    size_t dstXInBytes, dstY;
    hipMemoryType dstMemoryType;
    void* dstHost;
    hipifyDeviceptr_t dstDevice;
    hipArray_t dstArray;
    size_t dstPitch;

    size_t WidthInBytes, Height;
} hipifyDrvMemcpy2DParams;

typedef struct hipifyDrvMemcpy3DParams {
    size_t srcXInBytes, srcY, srcZ, srcLOD;
    hipMemoryType srcMemoryType;
    const void* srcHost;
    hipifyDeviceptr_t srcDevice;
    hipArray_t srcArray;
    size_t srcPitch, srcHeight;

    size_t dstXInBytes, dstY, dstZ, dstLOD;
    hipMemoryType dstMemoryType;
    void* dstHost;
    hipifyDeviceptr_t dstDevice;
    hipArray_t dstArray;
    size_t dstPitch, dstHeight;

    size_t WidthInBytes, Height, Depth;

    /* CUDA asks for these to be null. HIP does not read this far. */
    void *reserved0, *reserved1;
} hipifyDrvMemcpy3DParams;

typedef struct hipifyDrvResourceDesc {
    HIPresourcetype resType;
    union {
        struct {
            hipArray_t hArray;
        } array;
        struct {
            hipMipmappedArray_t hMipmappedArray;
        } mipmap;
        struct {
            hipifyDeviceptr_t devPtr;
            hipArray_Format format;
            unsigned numChannels;
            size_t sizeInBytes;
        } linear;
        struct {
            hipifyDeviceptr_t devPtr;
            hipArray_Format format;
            unsigned numChannels;
            size_t width, height, pitchInBytes;
        } pitch2D;
        int reserved[32];
    } res;
    unsigned flags;
} hipifyDrvResourceDesc;

/* The three above are laid out as HIP's, so that a cast can hand one over. */
#define HIPIFY_LAID_OUT_AS(ours, theirs, last) \
    typedef char ours##_layout[offsetof(ours, last) == offsetof(theirs, last) ? 1 : -1]
HIPIFY_LAID_OUT_AS(hipifyDrvMemcpy2DParams, hip_Memcpy2D, Height);
HIPIFY_LAID_OUT_AS(hipifyDrvMemcpy3DParams, HIP_MEMCPY3D, Depth);
HIPIFY_LAID_OUT_AS(hipifyDrvResourceDesc, HIP_RESOURCE_DESC, flags);
#undef HIPIFY_LAID_OUT_AS

#endif
