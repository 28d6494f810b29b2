/* NVTX's names for devices, streams, events and contexts, in the runtime's and the driver's spelling. */
#ifndef HIPIFY_NVTX3_NVTOOLSEXTCUDA_H
#define HIPIFY_NVTX3_NVTOOLSEXTCUDA_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime_api.h>
#include <hipify/nvtx3/nvToolsExt.h>

static inline void nvtxNameCudaDeviceA(int device, const char* name) {
    if (name && hipify_roctx()->name_device) hipify_roctx()->name_device(name, device);
}

static inline void nvtxNameCudaDeviceW(int device, const wchar_t* name) {
    hipify_nvtx_label label;
    nvtxNameCudaDeviceA(device, hipify_nvtx_narrow(&label, name));
}

static inline void nvtxNameCudaStreamA(hipStream_t stream, const char* name) {
    if (name && hipify_roctx()->name_stream) hipify_roctx()->name_stream(name, stream);
}

static inline void nvtxNameCudaStreamW(hipStream_t stream, const wchar_t* name) {
    hipify_nvtx_label label;
    nvtxNameCudaStreamA(stream, hipify_nvtx_narrow(&label, name));
}

/* AMD's profilers show no names for events or contexts. */
static inline void nvtxNameCudaEventA(hipEvent_t event, const char* name) { (void)event, (void)name; }
static inline void nvtxNameCudaEventW(hipEvent_t event, const wchar_t* name) { (void)event, (void)name; }
static inline void nvtxNameCuContextA(hipCtx_t context, const char* name) { (void)context, (void)name; }
static inline void nvtxNameCuContextW(hipCtx_t context, const wchar_t* name) { (void)context, (void)name; }

/* HIP has one type for a runtime object and its driver equivalent. */
#define nvtxNameCuDeviceA nvtxNameCudaDeviceA
#define nvtxNameCuDeviceW nvtxNameCudaDeviceW
#define nvtxNameCuStreamA nvtxNameCudaStreamA
#define nvtxNameCuStreamW nvtxNameCudaStreamW
#define nvtxNameCuEventA nvtxNameCudaEventA
#define nvtxNameCuEventW nvtxNameCudaEventW

#define nvtxNameCudaDevice HIPIFY_NVTX_TEXT_FORM(nvtxNameCudaDevice)
#define nvtxNameCudaStream HIPIFY_NVTX_TEXT_FORM(nvtxNameCudaStream)
#define nvtxNameCudaEvent HIPIFY_NVTX_TEXT_FORM(nvtxNameCudaEvent)
#define nvtxNameCuDevice HIPIFY_NVTX_TEXT_FORM(nvtxNameCuDevice)
#define nvtxNameCuStream HIPIFY_NVTX_TEXT_FORM(nvtxNameCuStream)
#define nvtxNameCuEvent HIPIFY_NVTX_TEXT_FORM(nvtxNameCuEvent)
#define nvtxNameCuContext HIPIFY_NVTX_TEXT_FORM(nvtxNameCuContext)

#include <hipify/end.h>

#endif
