/* The driver API's texture and surface objects, which are the runtime's, described in other structs. */
#ifndef HIPIFY_DRIVER_TEXTURES_H
#define HIPIFY_DRIVER_TEXTURES_H

#include <hipify/driver/arrays.h>

static inline const hipResourceDesc* hipifyToResource(const hipifyDrvResourceDesc* from,
                                                      hipResourceDesc* to) {
    if (!from) return NULL;
    memset(to, 0, sizeof *to);
    to->resType = (hipResourceType)from->resType;
    if (from->resType == HIP_RESOURCE_TYPE_ARRAY) to->res.array.array = from->res.array.hArray;
    if (from->resType == HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY)
        to->res.mipmap.mipmap = from->res.mipmap.hMipmappedArray;
    if (from->resType == HIP_RESOURCE_TYPE_LINEAR) {
        to->res.linear.devPtr = (void*)from->res.linear.devPtr;
        to->res.linear.desc = hipifyToChannels(from->res.linear.format, from->res.linear.numChannels);
        to->res.linear.sizeInBytes = from->res.linear.sizeInBytes;
    }
    if (from->resType == HIP_RESOURCE_TYPE_PITCH2D) {
        to->res.pitch2D.devPtr = (void*)from->res.pitch2D.devPtr;
        to->res.pitch2D.desc = hipifyToChannels(from->res.pitch2D.format, from->res.pitch2D.numChannels);
        to->res.pitch2D.width = from->res.pitch2D.width, to->res.pitch2D.height = from->res.pitch2D.height;
        to->res.pitch2D.pitchInBytes = from->res.pitch2D.pitchInBytes;
    }
    return to;
}

/* Serves surfaces too. */
static inline hipError_t hipifyDrvTexObjectGetResourceDesc(hipifyDrvResourceDesc* to,
                                                           hipifyTextureObject_t texture) {
    hipResourceDesc from;
    const hipError_t status = to ? hipifyGetTextureObjectResourceDesc(&from, texture) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    memset(to, 0, sizeof *to);
    to->resType = (HIPresourcetype)from.resType;
    if (from.resType == hipResourceTypeArray) to->res.array.hArray = from.res.array.array;
    if (from.resType == hipResourceTypeMipmappedArray)
        to->res.mipmap.hMipmappedArray = from.res.mipmap.mipmap;
    if (from.resType == hipResourceTypeLinear) {
        to->res.linear.devPtr = (hipifyDeviceptr_t)from.res.linear.devPtr;
        hipifyFromChannels(from.res.linear.desc, &to->res.linear.format, &to->res.linear.numChannels);
        to->res.linear.sizeInBytes = from.res.linear.sizeInBytes;
    }
    if (from.resType == hipResourceTypePitch2D) {
        to->res.pitch2D.devPtr = (hipifyDeviceptr_t)from.res.pitch2D.devPtr;
        hipifyFromChannels(from.res.pitch2D.desc, &to->res.pitch2D.format, &to->res.pitch2D.numChannels);
        to->res.pitch2D.width = from.res.pitch2D.width, to->res.pitch2D.height = from.res.pitch2D.height;
        to->res.pitch2D.pitchInBytes = from.res.pitch2D.pitchInBytes;
    }
    return hipSuccess;
}
#define hipifyDrvTexObjectGetResourceDesc(to, texture) \
    hipifyDrvTexObjectGetResourceDesc(to, (hipifyTextureObject_t)(texture))

/* The fields that both APIs' samplers have under one name. */
#define HIPIFY_COPY_SAMPLER(to, from, AddressMode, FilterMode)     \
    (to)->addressMode[0] = (AddressMode)(from)->addressMode[0];    \
    (to)->addressMode[1] = (AddressMode)(from)->addressMode[1];    \
    (to)->addressMode[2] = (AddressMode)(from)->addressMode[2];    \
    (to)->filterMode = (FilterMode)(from)->filterMode;             \
    (to)->mipmapFilterMode = (FilterMode)(from)->mipmapFilterMode; \
    (to)->maxAnisotropy = (from)->maxAnisotropy;                   \
    (to)->mipmapLevelBias = (from)->mipmapLevelBias;               \
    (to)->minMipmapLevelClamp = (from)->minMipmapLevelClamp;       \
    (to)->maxMipmapLevelClamp = (from)->maxMipmapLevelClamp;       \
    memcpy((to)->borderColor, (from)->borderColor, sizeof((to)->borderColor))

static inline hipError_t hipifyDrvTexObjectCreate(void* texture, const hipifyDrvResourceDesc* resource,
                                                  const HIP_TEXTURE_DESC* given,
                                                  const HIP_RESOURCE_VIEW_DESC* view) {
    hipResourceDesc converted;
    hipTextureDesc sampler;
    if (!given) return hipErrorInvalidValue;
    memset(&sampler, 0, sizeof sampler);
    HIPIFY_COPY_SAMPLER(&sampler, given, hipTextureAddressMode, hipTextureFilterMode);
    sampler.readMode =
        given->flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType : hipReadModeNormalizedFloat;
    sampler.normalizedCoords = (given->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
    sampler.sRGB = (given->flags & HIP_TRSF_SRGB) != 0;
    /* The two APIs' views are laid out alike. */
    return hipifyCreateTextureObject(texture, hipifyToResource(resource, &converted), &sampler,
                                     (const struct hipResourceViewDesc*)view);
}

static inline hipError_t hipifyDrvTexObjectGetTextureDesc(HIP_TEXTURE_DESC* to,
                                                          hipifyTextureObject_t texture) {
    hipTextureDesc sampler;
    const hipError_t status =
        to ? hipifyGetTextureObjectTextureDesc(&sampler, texture) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    memset(to, 0, sizeof *to);
    HIPIFY_COPY_SAMPLER(to, &sampler, HIPaddress_mode, HIPfilter_mode);
    if (sampler.readMode == hipReadModeElementType) to->flags |= HIP_TRSF_READ_AS_INTEGER;
    if (sampler.normalizedCoords) to->flags |= HIP_TRSF_NORMALIZED_COORDINATES;
    if (sampler.sRGB) to->flags |= HIP_TRSF_SRGB;
    return hipSuccess;
}
#undef HIPIFY_COPY_SAMPLER

static inline hipError_t hipifyDrvTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* view,
                                                               hipifyTextureObject_t texture) {
    if (hipifyUnmark((void*)texture)) return hipErrorInvalidValue;
    return hipTexObjectGetResourceViewDesc(view, (hipTextureObject_t)texture);
}

static inline hipError_t hipifyDrvSurfObjectCreate(void* surface, const hipifyDrvResourceDesc* resource) {
    hipResourceDesc converted;
    return hipifyCreateSurfaceObject(surface, hipifyToResource(resource, &converted));
}

#endif
