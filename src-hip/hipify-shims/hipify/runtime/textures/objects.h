/* Texture and surface objects. Where there are no texture units, one is the marked address of a description in
 * device memory, which sampling.h reads. */
#ifndef HIPIFY_RUNTIME_TEXTURES_OBJECTS_H
#define HIPIFY_RUNTIME_TEXTURES_OBJECTS_H

#include <hipify/runtime/textures/arrays.h>

typedef struct hipifyPlainTexture {
    hipifyImage image;
    hipTextureDesc sampler;
    hipResourceDesc resource;
} hipifyPlainTexture;

static inline hipError_t hipifyImageOf(const hipResourceDesc *resource, hipifyImage *image) {
    const hipChannelFormatDesc *format;
    switch (resource->resType) {
    case hipResourceTypeArray:
        if (!hipifyPlain(resource->res.array.array)) return hipErrorInvalidHandle;
        *image = hipifyPlain(resource->res.array.array)->image;
        return hipSuccess;
    case hipResourceTypeLinear:
        format = &resource->res.linear.desc;
        if (!hipifyDescribeImage(image, *format, make_hipExtent(1, 0, 0)) ||
            !hipifyDescribeImage(image, *format, make_hipExtent(resource->res.linear.sizeInBytes / image->pitch, 0, 0)))
            return hipErrorInvalidValue;
        image->data = (char *)resource->res.linear.devPtr;
        return hipSuccess;
    case hipResourceTypePitch2D:
        format = &resource->res.pitch2D.desc;
        if (!hipifyDescribeImage(image, *format, make_hipExtent(resource->res.pitch2D.width, resource->res.pitch2D.height, 0)) ||
            resource->res.pitch2D.pitchInBytes < image->pitch)
            return hipErrorInvalidValue;
        image->data = (char *)resource->res.pitch2D.devPtr;
        image->pitch = resource->res.pitch2D.pitchInBytes;
        return hipSuccess;
    default:
        return hipErrorNotSupported;
    }
}

/* A surface has no `sampler`. */
static inline hipError_t hipifyCreatePlainTexture(void *handle, const hipResourceDesc *resource,
                                                  const hipTextureDesc *sampler) {
    hipifyPlainTexture texture;
    char *on_device = NULL;
    hipError_t status;
    if (!handle || !resource) return hipErrorInvalidValue;
    memset(&texture, 0, sizeof texture);
    if (sampler) texture.sampler = *sampler;
    texture.resource = *resource;
    status = hipifyImageOf(resource, &texture.image);
    if (status == hipSuccess) status = hipMalloc((void **)&on_device, sizeof texture);
    if (status != hipSuccess) return status;
    status = hipMemcpy(on_device, &texture, sizeof texture, hipMemcpyHostToDevice);
    if (status != hipSuccess) return (void)hipFree(on_device), status;
    ++on_device;
    memcpy(handle, &on_device, sizeof on_device);
    return hipSuccess;
}

static inline hipError_t hipifyCreateTextureObject(hipTextureObject_t *texture, const hipResourceDesc *resource,
                                                   const hipTextureDesc *sampler, const struct hipResourceViewDesc *view) {
    if (!hipifyLacksTextureUnits()) return hipCreateTextureObject(texture, resource, sampler, view);
    if (!sampler) return hipErrorInvalidValue;
    return view || sampler->sRGB ? hipErrorNotSupported : hipifyCreatePlainTexture(texture, resource, sampler);
}

static inline hipError_t hipifyCreateSurfaceObject(hipSurfaceObject_t *surface, const hipResourceDesc *resource) {
    if (!hipifyLacksTextureUnits()) return hipCreateSurfaceObject(surface, resource);
    return hipifyCreatePlainTexture(surface, resource, NULL);
}

static inline hipError_t hipifyDestroyTextureObject(hipTextureObject_t texture) {
    return hipifyUnmark(texture) ? hipFree(hipifyUnmark(texture)) : hipDestroyTextureObject(texture);
}

static inline hipError_t hipifyDestroySurfaceObject(hipSurfaceObject_t surface) {
    return hipifyUnmark(surface) ? hipFree(hipifyUnmark(surface)) : hipDestroySurfaceObject(surface);
}

static inline hipError_t hipifyGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t texture) {
    const hipifyPlainTexture *plain = (const hipifyPlainTexture *)hipifyUnmark(texture);
    if (!plain) return hipGetTextureObjectResourceDesc(resource, texture);
    return hipMemcpy(resource, &plain->resource, sizeof *resource, hipMemcpyDeviceToHost);
}

static inline hipError_t hipifyGetTextureObjectTextureDesc(hipTextureDesc *sampler, hipTextureObject_t texture) {
    const hipifyPlainTexture *plain = (const hipifyPlainTexture *)hipifyUnmark(texture);
    if (!plain) return hipGetTextureObjectTextureDesc(sampler, texture);
    return hipMemcpy(sampler, &plain->sampler, sizeof *sampler, hipMemcpyDeviceToHost);
}

static inline hipError_t hipifyGetTextureObjectResourceViewDesc(struct hipResourceViewDesc *view, hipTextureObject_t texture) {
    return hipifyUnmark(texture) ? hipErrorInvalidValue : hipGetTextureObjectResourceViewDesc(view, texture);
}

#endif
