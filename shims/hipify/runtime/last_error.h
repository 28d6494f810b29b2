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

#define HIPIFY_SAVING_THE_ERROR(name, parameters, arguments) \
    static inline hipError_t hipify##name parameters {       \
        (void)hipifyPeekAtLastError();                       \
        return hip##name arguments;                          \
    }
HIPIFY_SAVING_THE_ERROR(DeviceSynchronize, (void), ())
HIPIFY_SAVING_THE_ERROR(StreamSynchronize, (hipStream_t stream), (stream))
HIPIFY_SAVING_THE_ERROR(EventSynchronize, (hipEvent_t event), (event))
HIPIFY_SAVING_THE_ERROR(EventRecord, (hipEvent_t event, hipStream_t stream HIPIFY_DEFAULT(0)),
                        (event, stream))
HIPIFY_SAVING_THE_ERROR(Free, (void* memory), (memory))
HIPIFY_SAVING_THE_ERROR(Memcpy, (void* to, const void* from, size_t bytes, hipMemcpyKind kind),
                        (to, from, bytes, kind))
HIPIFY_SAVING_THE_ERROR(MemcpyAsync,
                        (void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                         hipStream_t stream HIPIFY_DEFAULT(0)),
                        (to, from, bytes, kind, stream))
HIPIFY_SAVING_THE_ERROR(Memset, (void* to, int value, size_t bytes), (to, value, bytes))
HIPIFY_SAVING_THE_ERROR(MemsetAsync,
                        (void* to, int value, size_t bytes, hipStream_t stream HIPIFY_DEFAULT(0)),
                        (to, value, bytes, stream))
#undef HIPIFY_SAVING_THE_ERROR

#define hipPeekAtLastError hipifyPeekAtLastError
#define hipGetLastError hipifyGetLastError
#define hipDeviceSynchronize hipifyDeviceSynchronize
#define hipStreamSynchronize hipifyStreamSynchronize
#define hipEventRecord hipifyEventRecord
#define hipEventSynchronize hipifyEventSynchronize
#define hipFree hipifyFree
#define hipMemset hipifyMemset
#define hipMemsetAsync hipifyMemsetAsync
#define hipMemcpy hipifyMemcpy
#define hipMemcpyAsync hipifyMemcpyAsync

#endif
#endif
