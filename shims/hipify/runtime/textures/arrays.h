/* CUDA arrays. Where HIP's would not do what CUDA's do, an array is plain device memory, which kernels sample
 * in software. Its handle is marked by the lowest bit, and all other handles go on to HIP. */
#ifndef HIPIFY_RUNTIME_TEXTURES_ARRAYS_H
#define HIPIFY_RUNTIME_TEXTURES_ARRAYS_H

#include <hipify/runtime/base.h>

/* Texels in plain memory. Layers and cube faces count as depth. */
typedef struct hipifyImage {
    char* data;
    size_t pitch;
    int width, height, depth;
    int texel_bytes;
    hipChannelFormatDesc format;
} hipifyImage;

typedef struct hipifyPlainArray {
    hipifyImage image;
    hipExtent extent;
    unsigned flags;
} hipifyPlainArray;

/* Enough for the widest array that CUDA allows mipmaps of. */
#define HIPIFY_MAX_LEVELS 16

typedef struct hipifyPlainMipmap {
    unsigned level_count;
    hipArray_t levels[HIPIFY_MAX_LEVELS];
} hipifyPlainMipmap;

/* Whether the current GPU has texture units: gfx942 and gfx950 have none. If it has, `gpu` gives their
 * limits. */
static inline int hipifyHasTextureUnits(hipDeviceProp_t* gpu) {
    int device = 0;
    if (hipGetDevice(&device) != hipSuccess || hipGetDeviceProperties(gpu, device) != hipSuccess) return 0;
    if (!strncmp(gpu->gcnArchName, "gfx94", 5) || !strncmp(gpu->gcnArchName, "gfx95", 5)) return 0;
    return gpu->textureAlignment && gpu->texturePitchAlignment;
}

/* For overrides. */
static inline int hipifyLacksTextureUnits(void) {
    hipDeviceProp_t gpu;
    return !hipifyHasTextureUnits(&gpu);
}

/* HIP has no cube maps, and gathers the wrong channel. Its surfaces convert what CUDA's copy byte for byte,
 * and take a layer for a mipmap level. Its arrays are also smaller than CUDA's may be. */
static inline int hipifyArrayMustBePlain(hipExtent extent, unsigned flags) {
    hipDeviceProp_t gpu;
    const int* largest = extent.depth ? gpu.maxTexture3D : gpu.maxTexture2D;
    if (flags & (hipArrayCubemap | hipArrayTextureGather | hipArraySurfaceLoadStore)) return 1;
    if (!hipifyHasTextureUnits(&gpu)) return 1;
    return extent.width > (size_t)largest[0] || extent.height > (size_t)largest[1] ||
           extent.depth > (size_t)gpu.maxTexture3D[2];
}

/* What a marked handle points to, or null for one of HIP's. */
static inline void* hipifyUnmark(const void* handle) {
    return (uintptr_t)handle & 1 ? (void*)((uintptr_t)handle - 1) : NULL;
}

static inline hipifyPlainArray* hipifyPlain(hipArray_const_t array) {
    return (hipifyPlainArray*)hipifyUnmark(array);
}

/* Returns whether CUDA has such a format and size. */
static inline int hipifyDescribeImage(hipifyImage* image, hipChannelFormatDesc format, hipExtent extent) {
    const int bits = format.x + format.y + format.z + format.w;
    if (format.x != 8 && format.x != 16 && format.x != 32) return 0;
    if (bits != format.x && bits != 2 * format.x && bits != 4 * format.x) return 0;
    if (!extent.width || (extent.width | extent.height | extent.depth) > INT_MAX) return 0;
    image->width = (int)extent.width;
    image->height = extent.height ? (int)extent.height : 1;
    image->depth = extent.depth ? (int)extent.depth : 1;
    image->texel_bytes = bits / 8;
    image->pitch = extent.width * (size_t)image->texel_bytes;
    image->format = format;
    return 1;
}

static inline hipError_t hipifyMallocPlainArray(hipArray_t* handle, const hipChannelFormatDesc* format,
                                                hipExtent extent, unsigned flags) {
    hipifyPlainArray array, *kept;
    hipError_t status;
    size_t bytes;
    if (!handle || !format || !hipifyDescribeImage(&array.image, *format, extent))
        return hipErrorInvalidValue;
    if (__builtin_mul_overflow(array.image.pitch, (size_t)array.image.height * (size_t)array.image.depth,
                               &bytes))
        return hipErrorOutOfMemory;
    array.extent = extent;
    array.flags = flags;
    kept = (hipifyPlainArray*)malloc(sizeof array);
    status = kept ? hipMalloc((void**)&array.image.data, bytes) : hipErrorOutOfMemory;
    if (status != hipSuccess) {
        free(kept);
        return status;
    }
    *kept = array;
    *handle = (hipArray_t)((uintptr_t)kept + 1);
    return hipSuccess;
}

static inline hipError_t hipifyMallocArray(hipArray_t* array, const hipChannelFormatDesc* format,
                                           size_t width, size_t height HIPIFY_DEFAULT(0),
                                           unsigned flags HIPIFY_DEFAULT(0)) {
    const hipExtent extent = make_hipExtent(width, height, 0);
    if (hipifyArrayMustBePlain(extent, flags)) return hipifyMallocPlainArray(array, format, extent, flags);
    return hipMallocArray(array, format, width, height, flags);
}

static inline hipError_t hipifyMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format,
                                             hipExtent extent, unsigned flags HIPIFY_DEFAULT(0)) {
    if (hipifyArrayMustBePlain(extent, flags)) return hipifyMallocPlainArray(array, format, extent, flags);
    return hipMalloc3DArray(array, format, extent, flags);
}

static inline hipError_t hipifyFreeArray(hipArray_t array) {
    hipifyPlainArray* plain = hipifyPlain(array);
    hipError_t status;
    if (!plain) return array ? hipFreeArray(array) : hipSuccess;
    status = hipFree(plain->image.data);
    free(plain);
    return status;
}

static inline hipError_t hipifyArrayGetInfo(hipChannelFormatDesc* format, hipExtent* extent, unsigned* flags,
                                            hipArray_t array) {
    const hipifyPlainArray* plain = hipifyPlain(array);
    if (!plain) {
        /* HIP refuses to be asked for nothing. */
        unsigned unwanted;
        return hipArrayGetInfo(format, extent, flags ? flags : &unwanted, array);
    }
    if (format) *format = plain->image.format;
    if (extent) *extent = plain->extent;
    if (flags) *flags = plain->flags;
    return hipSuccess;
}

static inline hipError_t hipifyGetChannelDesc(hipChannelFormatDesc* format, hipArray_const_t array) {
    if (!format || !hipifyPlain(array)) return hipGetChannelDesc(format, array);
    *format = hipifyPlain(array)->image.format;
    return hipSuccess;
}

static inline hipError_t hipifyFreeMipmappedArray(hipMipmappedArray_t handle) {
    hipifyPlainMipmap* mipmap = (hipifyPlainMipmap*)hipifyUnmark(handle);
    hipError_t status = hipSuccess;
    if (!mipmap) return handle ? hipFreeMipmappedArray(handle) : hipSuccess;
    while (mipmap->level_count && status == hipSuccess)
        status = hipifyFreeArray(mipmap->levels[--mipmap->level_count]);
    free(mipmap);
    return status;
}

/* Zero stays zero, since it stands for an axis that the array lacks. */
static inline size_t hipifyHalved(size_t size) { return size > 1 ? size / 2 : size; }

/* HIP has no mipmaps on Linux, so they are plain on every GPU. The last level is at least one texel. */
static inline hipError_t hipifyMallocMipmappedArray(hipMipmappedArray_t* handle,
                                                    const hipChannelFormatDesc* format, hipExtent extent,
                                                    unsigned levels, unsigned flags HIPIFY_DEFAULT(0)) {
    const int depth_shrinks = !(flags & (hipArrayLayered | hipArrayCubemap));
    hipifyPlainMipmap* mipmap;
    if (!handle) return hipErrorInvalidValue;
    mipmap = (hipifyPlainMipmap*)calloc(1, sizeof *mipmap);
    if (!mipmap) return hipErrorOutOfMemory;
    *handle = (hipMipmappedArray_t)((uintptr_t)mipmap + 1);
    for (;;) {
        const hipError_t status =
            mipmap->level_count == HIPIFY_MAX_LEVELS
                ? hipErrorInvalidValue
                : hipifyMallocPlainArray(&mipmap->levels[mipmap->level_count], format, extent, flags);
        if (status != hipSuccess) {
            (void)hipifyFreeMipmappedArray(*handle);
            *handle = NULL;
            return status;
        }
        if (++mipmap->level_count >= levels) return hipSuccess;
        if (extent.width <= 1 && extent.height <= 1 && (extent.depth <= 1 || !depth_shrinks))
            return hipSuccess;
        extent.width = hipifyHalved(extent.width);
        extent.height = hipifyHalved(extent.height);
        if (depth_shrinks) extent.depth = hipifyHalved(extent.depth);
    }
}

static inline hipError_t hipifyGetMipmappedArrayLevel(hipArray_t* array, hipMipmappedArray_const_t handle,
                                                      unsigned level) {
    const hipifyPlainMipmap* mipmap = (const hipifyPlainMipmap*)hipifyUnmark(handle);
    if (!mipmap) return hipGetMipmappedArrayLevel(array, handle, level);
    if (!array || level >= mipmap->level_count) return hipErrorInvalidValue;
    *array = mipmap->levels[level];
    return hipSuccess;
}

#endif
