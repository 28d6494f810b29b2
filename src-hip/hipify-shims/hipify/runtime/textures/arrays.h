/* CUDA arrays. gfx942 and gfx950 have no texture units, and HIP makes no array there, so on them an array is
 * plain device memory. Its handle is marked by the lowest bit, and all other handles go on to HIP. */
#ifndef HIPIFY_RUNTIME_TEXTURES_ARRAYS_H
#define HIPIFY_RUNTIME_TEXTURES_ARRAYS_H

#include <hipify/runtime/base.h>

/* Texels in plain memory. Layers and cube faces count as depth. */
typedef struct hipifyImage {
    char *data;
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

static inline int hipifyLacksTextureUnits(void) {
    hipDeviceProp_t properties;
    int device = 0;
    if (hipGetDevice(&device) != hipSuccess || hipGetDeviceProperties(&properties, device) != hipSuccess) return 0;
    return !strncmp(properties.gcnArchName, "gfx94", 5) || !strncmp(properties.gcnArchName, "gfx95", 5);
}

/* What a marked handle points to, or null for one of HIP's. */
static inline void *hipifyUnmark(const void *handle) {
    return (uintptr_t)handle & 1 ? (void *)((uintptr_t)handle - 1) : NULL;
}

static inline hipifyPlainArray *hipifyPlain(hipArray_const_t array) { return (hipifyPlainArray *)hipifyUnmark(array); }

/* Returns whether CUDA has such a format and size. */
static inline int hipifyDescribeImage(hipifyImage *image, hipChannelFormatDesc format, hipExtent extent) {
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

static inline hipError_t hipifyMallocPlainArray(hipArray_t *handle, const hipChannelFormatDesc *format,
                                                hipExtent extent, unsigned flags) {
    hipifyPlainArray array, *kept;
    hipError_t status;
    size_t bytes;
    if (!handle || !format || !hipifyDescribeImage(&array.image, *format, extent)) return hipErrorInvalidValue;
    if (__builtin_mul_overflow(array.image.pitch, (size_t)array.image.height * (size_t)array.image.depth, &bytes))
        return hipErrorOutOfMemory;
    array.extent = extent;
    array.flags = flags;
    kept = (hipifyPlainArray *)malloc(sizeof array);
    status = kept ? hipMalloc((void **)&array.image.data, bytes) : hipErrorOutOfMemory;
    if (status != hipSuccess) {
        free(kept);
        return status;
    }
    *kept = array;
    *handle = (hipArray_t)((uintptr_t)kept + 1);
    return hipSuccess;
}

static inline hipError_t hipifyMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                                           size_t height HIPIFY_DEFAULT(0), unsigned flags HIPIFY_DEFAULT(0)) {
    if (hipifyLacksTextureUnits()) return hipifyMallocPlainArray(array, format, make_hipExtent(width, height, 0), flags);
    return hipMallocArray(array, format, width, height, flags);
}

static inline hipError_t hipifyMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format,
                                             hipExtent extent, unsigned flags HIPIFY_DEFAULT(0)) {
    if (hipifyLacksTextureUnits()) return hipifyMallocPlainArray(array, format, extent, flags);
    return hipMalloc3DArray(array, format, extent, flags);
}

static inline hipError_t hipifyFreeArray(hipArray_t array) {
    hipifyPlainArray *plain = hipifyPlain(array);
    hipError_t status;
    if (!plain) return array ? hipFreeArray(array) : hipSuccess;
    status = hipFree(plain->image.data);
    free(plain);
    return status;
}

static inline hipError_t hipifyArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags,
                                            hipArray_t array) {
    const hipifyPlainArray *plain = hipifyPlain(array);
    if (!plain) return hipArrayGetInfo(format, extent, flags, array);
    if (format) *format = plain->image.format;
    if (extent) *extent = plain->extent;
    if (flags) *flags = plain->flags;
    return hipSuccess;
}

static inline hipError_t hipifyGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
    if (!format || !hipifyPlain(array)) return hipGetChannelDesc(format, array);
    *format = hipifyPlain(array)->image.format;
    return hipSuccess;
}

#endif
