/* Calls that tune NVIDIA's caches or steer its profiler. No result depends on them, so where AMD has nothing
 * to tune they succeed, as they do on an NVIDIA GPU that lacks the feature or has no profiler attached. */
#ifndef HIPIFY_RUNTIME_HINTS_H
#define HIPIFY_RUNTIME_HINTS_H

#include <hipify/runtime/base.h>

#define HIPIFY_LIMIT_MAX_L2_FETCH_GRANULARITY ((hipLimit_t)5)
#define HIPIFY_LIMIT_PERSISTING_L2_CACHE_SIZE ((hipLimit_t)6)

#define HIPIFY_SHAREDMEM_CARVEOUT_DEFAULT (-1)
#define HIPIFY_SHAREDMEM_CARVEOUT_MAX_L1 0
#define HIPIFY_SHAREDMEM_CARVEOUT_MAX_SHARED 100

static inline int hipifyLimitIsForL2(int limit) {
    return limit == (int)HIPIFY_LIMIT_MAX_L2_FETCH_GRANULARITY ||
           limit == (int)HIPIFY_LIMIT_PERSISTING_L2_CACHE_SIZE;
}

/* AMD's printf streams to the host, so it has no buffer, and the size is only kept to be read back. It is
 * weak, so that all of a program's translation units share it. */
__attribute__((weak)) size_t hipifyPrintfBufferBytes = 1 << 20;

static inline hipError_t hipifyDeviceSetLimit(int limit, size_t value) {
    if (limit == hipLimitPrintfFifoSize) return hipifyPrintfBufferBytes = value, hipSuccess;
    return hipifyLimitIsForL2(limit) ? hipSuccess : hipDeviceSetLimit((hipLimit_t)limit, value);
}

static inline hipError_t hipifyDeviceGetLimit(size_t* value, int limit) {
    if (!hipifyLimitIsForL2(limit) && limit != hipLimitPrintfFifoSize)
        return hipDeviceGetLimit(value, (hipLimit_t)limit);
    if (!value) return hipErrorInvalidValue;
    *value = limit == hipLimitPrintfFifoSize ? hipifyPrintfBufferBytes : 0;
    return hipSuccess;
}

static inline hipError_t hipifyCtxResetPersistingL2Cache(void) { return hipSuccess; }

/* Promises that a mapping will be only read or only written. */
static inline hipError_t hipifyGraphicsResourceSetMapFlags(hipGraphicsResource_t resource, unsigned flags) {
    (void)flags;
    return resource ? hipSuccess : hipErrorInvalidHandle;
}

/* HIP's versions are deprecated and always fail. */
static inline hipError_t hipifyProfilerStart(void) { return hipSuccess; }
static inline hipError_t hipifyProfilerStop(void) { return hipSuccess; }

#endif
