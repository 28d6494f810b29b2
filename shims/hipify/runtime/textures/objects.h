/* Texture and surface objects, which are 64-bit integers, as in CUDA. One is either HIP's own, or the marked
 * address of a description in device memory, which sampling.h reads. */
#ifndef HIPIFY_RUNTIME_TEXTURES_OBJECTS_H
#define HIPIFY_RUNTIME_TEXTURES_OBJECTS_H

#include <hipify/runtime/textures/arrays.h>

typedef unsigned long long hipifyTextureObject_t;
typedef unsigned long long hipifySurfaceObject_t;

typedef struct hipifyPlainTexture {
    hipTextureDesc sampler;
    hipResourceDesc resource;
    /* Kernels cannot address the texels of one of HIP's arrays. They go through this object of HIP's, texel
     * by texel, in the way that `hardware_type` says: hipTextureType2D, for example. */
    unsigned long long hardware;
    int hardware_type;
    int level_count;
    hipifyImage levels[HIPIFY_MAX_LEVELS];
} hipifyPlainTexture;

static inline int hipifyTextureType(hipExtent extent, unsigned flags) {
    if (flags & hipArrayLayered) return extent.height ? hipTextureType2DLayered : hipTextureType1DLayered;
    return extent.depth ? hipTextureType3D : extent.height ? hipTextureType2D : hipTextureType1D;
}

static inline hipError_t hipifyDescribeArray(hipifyPlainTexture* texture, hipArray_t array) {
    hipChannelFormatDesc format;
    hipExtent extent;
    unsigned flags;
    const hipError_t status = hipifyArrayGetInfo(&format, &extent, &flags, array);
    hipifyImage* image = &texture->levels[texture->level_count++];
    if (status != hipSuccess) return status;
    if (hipifyPlain(array)) {
        *image = hipifyPlain(array)->image;
        return hipSuccess;
    }
    texture->hardware_type = hipifyTextureType(extent, flags);
    return hipifyDescribeImage(image, format, extent) ? hipSuccess : hipErrorInvalidValue;
}

/* Fills in all of `texture` but `hardware`. A surface has no `sampler`. */
static inline hipError_t hipifyDescribeTexture(hipifyPlainTexture* texture, const hipResourceDesc* resource,
                                               const hipTextureDesc* sampler) {
    hipifyImage* image = texture->levels;
    const hipifyPlainMipmap* mipmap;
    memset(texture, 0, sizeof *texture);
    if (sampler) texture->sampler = *sampler;
    texture->resource = *resource;
    switch (resource->resType) {
        case hipResourceTypeArray: return hipifyDescribeArray(texture, resource->res.array.array);
        case hipResourceTypeMipmappedArray:
            mipmap = (const hipifyPlainMipmap*)hipifyUnmark(resource->res.mipmap.mipmap);
            if (!mipmap) return hipErrorInvalidHandle;
            for (; texture->level_count < (int)mipmap->level_count; ++texture->level_count)
                texture->levels[texture->level_count] =
                    hipifyPlain(mipmap->levels[texture->level_count])->image;
            return hipSuccess;
        case hipResourceTypeLinear:
            if (!hipifyDescribeImage(image, resource->res.linear.desc, make_hipExtent(1, 0, 0)) ||
                !hipifyDescribeImage(image, image->format,
                                     make_hipExtent(resource->res.linear.sizeInBytes / image->pitch, 0, 0)))
                return hipErrorInvalidValue;
            image->data = (char*)resource->res.linear.devPtr;
            break;
        case hipResourceTypePitch2D:
            if (!hipifyDescribeImage(
                    image, resource->res.pitch2D.desc,
                    make_hipExtent(resource->res.pitch2D.width, resource->res.pitch2D.height, 0)) ||
                resource->res.pitch2D.pitchInBytes < image->pitch)
                return hipErrorInvalidValue;
            image->data = (char*)resource->res.pitch2D.devPtr;
            image->pitch = resource->res.pitch2D.pitchInBytes;
            break;
        default: return hipErrorInvalidValue;
    }
    texture->level_count = 1;
    return image->data ? hipSuccess : hipErrorInvalidValue;
}

/* Wrapping and mirroring need normalised coordinates. */
static inline hipTextureAddressMode hipifyAddressMode(const hipTextureDesc* sampler, int axis) {
    const hipTextureAddressMode mode = sampler->addressMode[axis];
    return sampler->normalizedCoords || mode == hipAddressModeBorder ? mode : hipAddressModeClamp;
}

/* HIP applies the first address mode to every axis, and its border is always zero. */
static inline int hipifyHipAddressesAlike(const hipTextureDesc* sampler, int axes) {
    const hipTextureAddressMode mode = hipifyAddressMode(sampler, 0);
    const float zeros[4] = {0, 0, 0, 0};
    int axis;
    for (axis = 1; axis < axes; ++axis) {
        if (hipifyAddressMode(sampler, axis) != mode) return 0;
    }
    return mode != hipAddressModeBorder || !memcmp(sampler->borderColor, zeros, sizeof zeros);
}

/* Whether a texture object of HIP's gives what CUDA's does. */
static inline int hipifyHipSamplesAlike(const hipifyPlainTexture* texture) {
    const hipTextureDesc* sampler = &texture->sampler;
    const hipifyImage* image = texture->levels;
    const int is_filtered = sampler->filterMode == hipFilterModeLinear;
    hipDeviceProp_t gpu;
    if (!hipifyHasTextureUnits(&gpu) || (uintptr_t)image->data % gpu.textureAlignment) return 0;
    if (texture->resource.resType == hipResourceTypeLinear) return 1;
    if (texture->resource.resType == hipResourceTypePitch2D)
        return image->pitch % gpu.texturePitchAlignment == 0 && image->width < gpu.maxTexture2D[0] &&
               image->height < gpu.maxTexture2D[1] && !(is_filtered && sampler->normalizedCoords) &&
               hipifyHipAddressesAlike(sampler, 2);
    if (!texture->hardware_type) return 0;
    /* gfx90a does not filter an array that has depth or layers. */
    if (is_filtered && texture->hardware_type > hipTextureType2D && !strncmp(gpu.gcnArchName, "gfx90a", 6))
        return 0;
    /* tex1D, which may read any array of one row, blends in the border of the second axis. */
    if (image->height == 1 && is_filtered && sampler->addressMode[1] == hipAddressModeBorder) return 0;
    if (texture->hardware_type == hipTextureType1D || texture->hardware_type == hipTextureType1DLayered)
        return hipifyHipAddressesAlike(sampler, 1);
    return hipifyHipAddressesAlike(sampler, texture->hardware_type == hipTextureType3D ? 3 : 2);
}

static inline hipError_t hipifyUploadTexture(void* handle, const hipifyPlainTexture* texture) {
    char* on_device = NULL;
    hipError_t status = hipMalloc((void**)&on_device, sizeof *texture);
    if (status != hipSuccess) return status;
    status = hipMemcpy(on_device, texture, sizeof *texture, hipMemcpyHostToDevice);
    if (status != hipSuccess) return (void)hipFree(on_device), status;
    ++on_device;
    memcpy(handle, &on_device, sizeof on_device);
    return hipSuccess;
}

static inline hipError_t hipifyDownloadTexture(hipifyPlainTexture* texture, unsigned long long handle) {
    return hipMemcpy(texture, hipifyUnmark((void*)handle), sizeof *texture, hipMemcpyDeviceToHost);
}

/* `handle` points to a hipifyTextureObject_t or to a hipTextureObject_t. */
static inline hipError_t hipifyCreateTextureObject(void* handle, const hipResourceDesc* resource,
                                                   const hipTextureDesc* sampler,
                                                   const struct hipResourceViewDesc* view) {
    hipifyPlainTexture texture;
    hipTextureDesc for_hip;
    hipTextureObject_t object = NULL;
    hipError_t status;
    int is_hips;
    if (!handle || !resource || !sampler) return hipErrorInvalidValue;
    /* Mipmaps that were imported from a graphics API are HIP's. */
    is_hips =
        resource->resType == hipResourceTypeMipmappedArray && !hipifyUnmark(resource->res.mipmap.mipmap);
    status = is_hips ? hipSuccess : hipifyDescribeTexture(&texture, resource, sampler);
    if (status != hipSuccess) return status;
    is_hips = is_hips || hipifyHipSamplesAlike(&texture);
    if (view && !is_hips) return hipErrorNotSupported;
    if (!is_hips && !texture.hardware_type) return hipifyUploadTexture(handle, &texture);

    for_hip = *sampler;
    /* HIP refuses these two, which only choose between mipmap levels. */
    if (resource->resType != hipResourceTypeMipmappedArray)
        for_hip.maxAnisotropy = 0, for_hip.mipmapLevelBias = 0;
    if (!is_hips) {
        for_hip.addressMode[0] = for_hip.addressMode[1] = for_hip.addressMode[2] = hipAddressModeClamp;
        for_hip.filterMode = hipFilterModePoint;
        for_hip.normalizedCoords = 0;
    }
    status = hipCreateTextureObject(&object, resource, &for_hip, view);
    if (status != hipSuccess) return status;
    if (is_hips) return memcpy(handle, &object, sizeof object), hipSuccess;
    texture.hardware = (unsigned long long)object;
    status = hipifyUploadTexture(handle, &texture);
    if (status != hipSuccess) (void)hipDestroyTextureObject(object);
    return status;
}

/* An array of HIP's comes here from a graphics API, or if it was made without the flag for surfaces. */
static inline hipError_t hipifyCreateSurfaceObject(void* handle, const hipResourceDesc* resource) {
    hipifyPlainTexture surface;
    hipSurfaceObject_t object = NULL;
    hipError_t status;
    if (!handle || !resource || resource->resType != hipResourceTypeArray) return hipErrorInvalidValue;
    status = hipifyDescribeTexture(&surface, resource, NULL);
    if (status == hipSuccess && surface.hardware_type)
        status = surface.hardware_type > hipTextureType3D ? hipErrorNotSupported
                                                          : hipCreateSurfaceObject(&object, resource);
    if (status != hipSuccess) return status;
    surface.hardware = (unsigned long long)object;
    status = hipifyUploadTexture(handle, &surface);
    if (status != hipSuccess && object) (void)hipDestroySurfaceObject(object);
    return status;
}

/* Frees a description, and leaves in `handle` the object of HIP's that remains, or zero. */
static inline hipError_t hipifyFreeDescription(unsigned long long* handle) {
    hipifyPlainTexture texture;
    void* description = hipifyUnmark((void*)*handle);
    const hipError_t status = description ? hipifyDownloadTexture(&texture, *handle) : hipSuccess;
    if (!description || status != hipSuccess) return status;
    *handle = texture.hardware;
    return hipFree(description);
}

static inline hipError_t hipifyDestroyTextureObject(hipifyTextureObject_t texture) {
    const hipError_t status = hipifyFreeDescription(&texture);
    return status == hipSuccess && texture ? hipDestroyTextureObject((hipTextureObject_t)texture) : status;
}

static inline hipError_t hipifyDestroySurfaceObject(hipifySurfaceObject_t surface) {
    const hipError_t status = hipifyFreeDescription(&surface);
    return status == hipSuccess && surface ? hipDestroySurfaceObject((hipSurfaceObject_t)surface) : status;
}

/* Serves surfaces too. */
static inline hipError_t hipifyGetTextureObjectResourceDesc(hipResourceDesc* resource,
                                                            hipifyTextureObject_t texture) {
    const hipifyPlainTexture* plain = (const hipifyPlainTexture*)hipifyUnmark((void*)texture);
    if (!plain) return hipGetTextureObjectResourceDesc(resource, (hipTextureObject_t)texture);
    return hipMemcpy(resource, &plain->resource, sizeof *resource, hipMemcpyDeviceToHost);
}

static inline hipError_t hipifyGetTextureObjectTextureDesc(hipTextureDesc* sampler,
                                                           hipifyTextureObject_t texture) {
    const hipifyPlainTexture* plain = (const hipifyPlainTexture*)hipifyUnmark((void*)texture);
    if (!plain) return hipGetTextureObjectTextureDesc(sampler, (hipTextureObject_t)texture);
    return hipMemcpy(sampler, &plain->sampler, sizeof *sampler, hipMemcpyDeviceToHost);
}

static inline hipError_t hipifyGetTextureObjectResourceViewDesc(struct hipResourceViewDesc* view,
                                                                hipifyTextureObject_t texture) {
    if (hipifyUnmark((void*)texture)) return hipErrorInvalidValue;
    return hipGetTextureObjectResourceViewDesc(view, (hipTextureObject_t)texture);
}

/* Code written for HIP holds these objects as pointers. */
#define hipifyDestroyTextureObject(texture) hipifyDestroyTextureObject((hipifyTextureObject_t)(texture))
#define hipifyDestroySurfaceObject(surface) hipifyDestroySurfaceObject((hipifySurfaceObject_t)(surface))
#define hipifyGetTextureObjectResourceDesc(to, texture) \
    hipifyGetTextureObjectResourceDesc(to, (hipifyTextureObject_t)(texture))
#define hipifyGetTextureObjectTextureDesc(to, texture) \
    hipifyGetTextureObjectTextureDesc(to, (hipifyTextureObject_t)(texture))
#define hipifyGetTextureObjectResourceViewDesc(to, texture) \
    hipifyGetTextureObjectResourceViewDesc(to, (hipifyTextureObject_t)(texture))

#endif
