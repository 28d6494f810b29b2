/* Pinned allocation, symbol copies and managed memory. */
#ifndef HIPIFY_RUNTIME_MEMORY_H
#define HIPIFY_RUNTIME_MEMORY_H

#include <hipify/runtime/base.h>
#include <hipify/runtime/textures/copies.h>

/* HIP 7.1 names this value. */
#define HIPIFY_MEM_LOCATION_TYPE_HOST ((hipMemLocationType)2)

static inline hipError_t hipifyMallocHost(void** pointer, size_t bytes) {
    return hipHostMalloc(pointer, bytes, hipHostMallocDefault);
}

/* CUDA's pinned memory is mapped and coherent whatever the flags. HIP's is coherent only with none, or if
 * mapped. */
static inline hipError_t hipifyHostAlloc(void** pointer, size_t bytes, unsigned flags) {
    return hipHostMalloc(pointer, bytes, flags | hipHostMallocMapped);
}

typedef struct hipifyMemcpy3DPeerParms {
    hipArray_t srcArray;
    hipPos srcPos;
    hipPitchedPtr srcPtr;
    int srcDevice;
    hipArray_t dstArray;
    hipPos dstPos;
    hipPitchedPtr dstPtr;
    int dstDevice;
    hipExtent extent;
} hipifyMemcpy3DPeerParms;

/* An address tells which device it is on, so the device numbers add nothing. */
static inline const hipMemcpy3DParms* hipifyToMemcpy3D(const hipifyMemcpy3DPeerParms* from,
                                                       hipMemcpy3DParms* to) {
    if (!from) return NULL;
    to->srcArray = from->srcArray, to->srcPos = from->srcPos, to->srcPtr = from->srcPtr;
    to->dstArray = from->dstArray, to->dstPos = from->dstPos, to->dstPtr = from->dstPtr;
    to->extent = from->extent;
    to->kind = hipMemcpyDeviceToDevice;
    return to;
}

static inline hipError_t hipifyMemcpy3DPeer(const hipifyMemcpy3DPeerParms* parameters) {
    hipMemcpy3DParms converted;
    return hipifyMemcpy3D(hipifyToMemcpy3D(parameters, &converted));
}

static inline hipError_t hipifyMemcpy3DPeerAsync(const hipifyMemcpy3DPeerParms* parameters,
                                                 hipStream_t stream HIPIFY_DEFAULT(0)) {
    hipMemcpy3DParms converted;
    return hipifyMemcpy3DAsync(hipifyToMemcpy3D(parameters, &converted), stream);
}

/* CUDA 13 says where memory belongs with a location. HIP takes a device number, as CUDA 12 did. */
static inline int hipifyDeviceAt(hipMemLocation location) {
    if (location.type == hipMemLocationTypeInvalid) return hipInvalidDeviceId;
    return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

static inline hipError_t hipifyMemAdviseAt(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                           hipMemLocation location) {
    return hipMemAdvise(pointer, bytes, advice, hipifyDeviceAt(location));
}

static inline hipError_t HIPIFY_FORM(hipifyMemPrefetchAsync, 4)(const void* pointer, size_t bytes, int device,
                                                                hipStream_t stream HIPIFY_DEFAULT(0)) {
    return hipMemPrefetchAsync(pointer, bytes, device, stream);
}

static inline hipError_t HIPIFY_FORM(hipifyMemPrefetchAsync, 5)(const void* pointer, size_t bytes,
                                                                hipMemLocation location, unsigned flags,
                                                                hipStream_t stream HIPIFY_DEFAULT(0)) {
    if (flags) return hipErrorInvalidValue;
    return hipMemPrefetchAsync(pointer, bytes, hipifyDeviceAt(location), stream);
}

#ifndef __cplusplus

#define hipifyMemPrefetchAsync(...) HIPIFY_PICK_FORM(hipifyMemPrefetchAsync, __VA_ARGS__)
#define hipifyMemAdvise(pointer, bytes, advice, ...)                                                  \
    _Generic((__VA_ARGS__), hipMemLocation: hipifyMemAdviseAt, default: hipMemAdvise)(pointer, bytes, \
                                                                                      advice, __VA_ARGS__)

/* C has neither templates nor default arguments, so HIP's functions are CUDA's. */
#define hipifyHostGetDevicePointer hipHostGetDevicePointer
#define hipifyMemcpyToSymbolAsync hipMemcpyToSymbolAsync
#define hipifyMemcpyFromSymbolAsync hipMemcpyFromSymbolAsync

#else

static inline hipError_t hipifyMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                         int device) {
    return hipMemAdvise(pointer, bytes, advice, device);
}

static inline hipError_t hipifyMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                         hipMemLocation location) {
    return hipifyMemAdviseAt(pointer, bytes, advice, location);
}

template <class T>
hipError_t hipifyMallocHost(T** pointer, size_t bytes, unsigned flags = hipHostMallocDefault) {
    return hipifyHostAlloc((void**)pointer, bytes, flags);
}

template <class T>
hipError_t hipifyHostAlloc(T** pointer, size_t bytes, unsigned flags) {
    return hipifyHostAlloc((void**)pointer, bytes, flags);
}

template <class T>
hipError_t hipifyHostGetDevicePointer(T** device_pointer, void* host_pointer, unsigned flags) {
    return hipHostGetDevicePointer((void**)device_pointer, host_pointer, flags);
}

/* A symbol is named by the variable itself, or by its address as a `const void *`. */
static inline const void* hipifySymbolAddress(const void* address) { return address; }

template <class T>
const void* hipifySymbolAddress(const T& variable) {
    return (const void*)&variable;
}

template <class T>
hipError_t hipifyMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0,
                                     hipMemcpyKind kind = hipMemcpyHostToDevice, hipStream_t stream = 0) {
    return hipMemcpyToSymbolAsync(hipifySymbolAddress(symbol), from, bytes, offset, kind, stream);
}

template <class T>
hipError_t hipifyMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0,
                                       hipMemcpyKind kind = hipMemcpyDeviceToHost, hipStream_t stream = 0) {
    return hipMemcpyFromSymbolAsync(to, hipifySymbolAddress(symbol), bytes, offset, kind, stream);
}

#endif
#endif
