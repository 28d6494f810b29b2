/* Copies to and from CUDA arrays, which may be plain memory: see arrays.h. */
#ifndef HIPIFY_RUNTIME_TEXTURES_COPIES_H
#define HIPIFY_RUNTIME_TEXTURES_COPIES_H

#include <hipify/runtime/textures/arrays.h>

/* The first byte of a rectangle, or null if the rectangle leaves the array. Widths are in bytes. */
static inline char* hipifyRectangle(const hipifyPlainArray* array, size_t x, size_t y, size_t width,
                                    size_t height) {
    const size_t pitch = array->image.pitch, rows = (size_t)array->image.height;
    if (x > pitch || width > pitch - x || y > rows || height > rows - y) return NULL;
    return array->image.data + y * pitch + x;
}

static inline hipError_t hipifyMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void* from,
                                               size_t pitch, size_t width, size_t height,
                                               hipMemcpyKind kind) {
    const hipifyPlainArray* plain = hipifyPlain(to);
    char* start = plain ? hipifyRectangle(plain, x, y, width, height) : NULL;
    if (!plain) return hipMemcpy2DToArray(to, x, y, from, pitch, width, height, kind);
    return start ? hipMemcpy2D(start, plain->image.pitch, from, pitch, width, height, kind)
                 : hipErrorInvalidValue;
}

static inline hipError_t hipifyMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from,
                                                    size_t pitch, size_t width, size_t height,
                                                    hipMemcpyKind kind,
                                                    hipStream_t stream HIPIFY_DEFAULT(0)) {
    const hipifyPlainArray* plain = hipifyPlain(to);
    char* start = plain ? hipifyRectangle(plain, x, y, width, height) : NULL;
    if (!plain) return hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, stream);
    if (!start) return hipErrorInvalidValue;
    return hipMemcpy2DAsync(start, plain->image.pitch, from, pitch, width, height, kind, stream);
}

static inline hipError_t hipifyMemcpy2DFromArray(void* to, size_t pitch, hipArray_const_t from, size_t x,
                                                 size_t y, size_t width, size_t height, hipMemcpyKind kind) {
    const hipifyPlainArray* plain = hipifyPlain(from);
    const char* start = plain ? hipifyRectangle(plain, x, y, width, height) : NULL;
    if (!plain) return hipMemcpy2DFromArray(to, pitch, from, x, y, width, height, kind);
    return start ? hipMemcpy2D(to, pitch, start, plain->image.pitch, width, height, kind)
                 : hipErrorInvalidValue;
}

static inline hipError_t hipifyMemcpy2DFromArrayAsync(void* to, size_t pitch, hipArray_const_t from, size_t x,
                                                      size_t y, size_t width, size_t height,
                                                      hipMemcpyKind kind,
                                                      hipStream_t stream HIPIFY_DEFAULT(0)) {
    const hipifyPlainArray* plain = hipifyPlain(from);
    const char* start = plain ? hipifyRectangle(plain, x, y, width, height) : NULL;
    if (!plain) return hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, stream);
    if (!start) return hipErrorInvalidValue;
    return hipMemcpy2DAsync(to, pitch, start, plain->image.pitch, width, height, kind, stream);
}

static inline hipError_t hipifyMemcpy2DArrayToArray(
    hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from, size_t x, size_t y, size_t width,
    size_t height, hipMemcpyKind kind HIPIFY_DEFAULT(hipMemcpyDeviceToDevice)) {
    const hipifyPlainArray* plain = hipifyPlain(from);
    const hipifyPlainArray* plain_target = hipifyPlain(to);
    char* start;
    if (plain) {
        start = hipifyRectangle(plain, x, y, width, height);
        return start ? hipifyMemcpy2DToArray(to, to_x, to_y, start, plain->image.pitch, width, height, kind)
                     : hipErrorInvalidValue;
    }
    if (!plain_target) return hipMemcpy2DArrayToArray(to, to_x, to_y, from, x, y, width, height, kind);
    start = hipifyRectangle(plain_target, to_x, to_y, width, height);
    return start ? hipMemcpy2DFromArray(start, plain_target->image.pitch, from, x, y, width, height, kind)
                 : hipErrorInvalidValue;
}

/* Copies a run of bytes that goes on from one row to the next, as up to three rectangles. */
static inline hipError_t hipifyCopyRun(hipArray_t array, size_t x, size_t y, char* memory, size_t bytes,
                                       int is_upload, hipMemcpyKind kind, hipStream_t stream) {
    hipChannelFormatDesc format;
    hipExtent extent;
    hipifyImage image;
    hipError_t status = hipifyArrayGetInfo(&format, &extent, NULL, array);
    if (status != hipSuccess) return status;
    if (!hipifyDescribeImage(&image, format, extent) || x > image.pitch || y >= (size_t)image.height ||
        bytes > ((size_t)image.height - y) * image.pitch - x)
        return hipErrorInvalidValue;
    for (; bytes && status == hipSuccess; x = 0) {
        const size_t width = bytes < image.pitch - x ? bytes : image.pitch - x;
        const size_t height = width == image.pitch ? bytes / width : 1;
        status = is_upload
                     ? hipifyMemcpy2DToArrayAsync(array, x, y, memory, width, width, height, kind, stream)
                     : hipifyMemcpy2DFromArrayAsync(memory, width, array, x, y, width, height, kind, stream);
        memory += width * height, bytes -= width * height, y += height;
    }
    return status;
}

static inline hipError_t hipifyMemcpyToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from,
                                                  size_t bytes, hipMemcpyKind kind,
                                                  hipStream_t stream HIPIFY_DEFAULT(0)) {
    return hipifyCopyRun(to, x, y, (char*)from, bytes, 1, kind, stream);
}

static inline hipError_t hipifyMemcpyFromArrayAsync(void* to, hipArray_const_t from, size_t x, size_t y,
                                                    size_t bytes, hipMemcpyKind kind,
                                                    hipStream_t stream HIPIFY_DEFAULT(0)) {
    return hipifyCopyRun((hipArray_t)from, x, y, (char*)to, bytes, 0, kind, stream);
}

static inline hipError_t hipifyMemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from,
                                             size_t bytes, hipMemcpyKind kind) {
    const hipError_t status = hipifyMemcpyToArrayAsync(to, x, y, from, bytes, kind, NULL);
    return status == hipSuccess ? hipStreamSynchronize(NULL) : status;
}

static inline hipError_t hipifyMemcpyFromArray(void* to, hipArray_const_t from, size_t x, size_t y,
                                               size_t bytes, hipMemcpyKind kind) {
    const hipError_t status = hipifyMemcpyFromArrayAsync(to, from, x, y, bytes, kind, NULL);
    return status == hipSuccess ? hipStreamSynchronize(NULL) : status;
}

/* Puts a plain array's memory in its place, and returns its bytes a texel; 0 for anything else. */
static inline size_t hipifyAsPitched(hipArray_t* array, hipPitchedPtr* memory, hipPos* position) {
    const hipifyPlainArray* plain = hipifyPlain(*array);
    if (!plain) return 0;
    *array = NULL;
    *memory = make_hipPitchedPtr(plain->image.data, plain->image.pitch, plain->image.pitch,
                                 (size_t)plain->image.height);
    position->x *= (size_t)plain->image.texel_bytes;
    return (size_t)plain->image.texel_bytes;
}

/* A copy's width counts texels if it has an array, and bytes if not. */
static inline const hipMemcpy3DParms* hipifyWithoutPlainArrays(const hipMemcpy3DParms* given,
                                                               hipMemcpy3DParms* copy) {
    size_t from, to;
    if (!given) return NULL;
    *copy = *given;
    from = hipifyAsPitched(&copy->srcArray, &copy->srcPtr, &copy->srcPos);
    to = hipifyAsPitched(&copy->dstArray, &copy->dstPtr, &copy->dstPos);
    if ((from || to) && !copy->srcArray && !copy->dstArray) copy->extent.width *= from ? from : to;
    return copy;
}

static inline hipError_t hipifyMemcpy3D(const hipMemcpy3DParms* parameters) {
    hipMemcpy3DParms copy;
    return hipMemcpy3D(hipifyWithoutPlainArrays(parameters, &copy));
}

static inline hipError_t hipifyMemcpy3DAsync(const hipMemcpy3DParms* parameters,
                                             hipStream_t stream HIPIFY_DEFAULT(0)) {
    hipMemcpy3DParms copy;
    return hipMemcpy3DAsync(hipifyWithoutPlainArrays(parameters, &copy), stream);
}

static inline hipError_t hipifyGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                                  const hipGraphNode_t* dependencies, size_t count,
                                                  const hipMemcpy3DParms* parameters) {
    hipMemcpy3DParms copy;
    return hipGraphAddMemcpyNode(node, graph, dependencies, count,
                                 hipifyWithoutPlainArrays(parameters, &copy));
}

static inline hipError_t hipifyGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                        const hipMemcpy3DParms* parameters) {
    hipMemcpy3DParms copy;
    return hipGraphMemcpyNodeSetParams(node, hipifyWithoutPlainArrays(parameters, &copy));
}

static inline hipError_t hipifyGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                            const hipMemcpy3DParms* parameters) {
    hipMemcpy3DParms copy;
    return hipGraphExecMemcpyNodeSetParams(executable, node,
                                           hipifyWithoutPlainArrays(parameters, &copy) ? &copy : NULL);
}

#endif
