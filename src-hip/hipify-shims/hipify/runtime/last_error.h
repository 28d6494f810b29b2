/* CUDA keeps an error until cudaGetLastError reads it. Before HIP 7, any later success erases it, so
 * `kernel<<<...>>>(); synchronise(); cudaGetLastError()` would miss a launch that failed. The calls that
 * commonly stand between a launch and its check save the error first. */
#ifndef HIPIFY_RUNTIME_LAST_ERROR_H
#define HIPIFY_RUNTIME_LAST_ERROR_H

#include <hipify/runtime/base.h>

/* With per-thread streams HIP has made macros of these names itself. */
#if HIP_VERSION_MAJOR < 7 && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)

/* Weak, so that all of a program's translation units share it. */
__attribute__((weak)) __thread hipError_t hipifySavedError;

static inline hipError_t hipifyPeekAtLastError(void) {
    const hipError_t latest = hipPeekAtLastError();
    if (latest != hipSuccess && latest != hipErrorNotReady) hipifySavedError = latest;
    return hipifySavedError;
}

static inline hipError_t hipifyGetLastError(void) {
    const hipError_t error = hipifyPeekAtLastError();
    (void)hipGetLastError();
    hipifySavedError = hipSuccess;
    return error;
}

static inline hipError_t hipifyDeviceSynchronize(void) {
    hipifyPeekAtLastError();
    return hipDeviceSynchronize();
}

static inline hipError_t hipifyStreamSynchronize(hipStream_t stream) {
    hipifyPeekAtLastError();
    return hipStreamSynchronize(stream);
}

static inline hipError_t hipifyEventRecord(hipEvent_t event, hipStream_t stream HIPIFY_DEFAULT(0)) {
    hipifyPeekAtLastError();
    return hipEventRecord(event, stream);
}

static inline hipError_t hipifyMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    hipifyPeekAtLastError();
    return hipMemcpy(to, from, bytes, kind);
}

static inline hipError_t hipifyMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                                           hipStream_t stream HIPIFY_DEFAULT(0)) {
    hipifyPeekAtLastError();
    return hipMemcpyAsync(to, from, bytes, kind, stream);
}

#define hipPeekAtLastError hipifyPeekAtLastError
#define hipGetLastError hipifyGetLastError
#define hipDeviceSynchronize hipifyDeviceSynchronize
#define hipStreamSynchronize hipifyStreamSynchronize
#define hipEventRecord hipifyEventRecord
#define hipMemcpy hipifyMemcpy
#define hipMemcpyAsync hipifyMemcpyAsync

#endif
#endif
