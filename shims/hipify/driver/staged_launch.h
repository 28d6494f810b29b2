/* The driver API's staged launch: separate calls give a function its block shape and its arguments, which it
 * keeps for every later launch. HIP has only the launch that takes them all at once. */
#ifndef HIPIFY_DRIVER_STAGED_LAUNCH_H
#define HIPIFY_DRIVER_STAGED_LAUNCH_H

#include <hipify/driver/types.h>

#define HIPIFY_MOST_ARGUMENT_BYTES 4096

typedef struct hipifyDrvStagedLaunch {
    unsigned char arguments[HIPIFY_MOST_ARGUMENT_BYTES];
    size_t argument_bytes;
    unsigned block[3];
    unsigned shared_bytes;
    hipFunction_t function;
    struct hipifyDrvStagedLaunch* next;
} hipifyDrvStagedLaunch;

/* Weak, so that all files of a program share one list, whether they are C or C++. It only grows. */
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak, visibility("default"))) hipifyDrvStagedLaunch* hipifyDrvStagedLaunches;
#ifdef __cplusplus
}
#endif

/* The record of a function, which its first use makes. Threads may do so for different functions at once. */
static inline hipError_t hipifyDrvStagedLaunchOf(hipFunction_t function, hipifyDrvStagedLaunch** found) {
    hipifyDrvStagedLaunch* launch = __atomic_load_n(&hipifyDrvStagedLaunches, __ATOMIC_ACQUIRE);
    if (!function) return hipErrorInvalidHandle;
    while (launch && launch->function != function) launch = launch->next;
    if (!launch) {
        launch = (hipifyDrvStagedLaunch*)calloc(1, sizeof *launch);
        if (!launch) return hipErrorOutOfMemory;
        launch->function = function;
        launch->block[0] = launch->block[1] = launch->block[2] = 1;
        while (!__atomic_compare_exchange_n(&hipifyDrvStagedLaunches, &launch->next, launch, 0,
                                            __ATOMIC_RELEASE, __ATOMIC_RELAXED)) {
        }
    }
    *found = launch;
    return hipSuccess;
}

static inline hipError_t hipifyDrvFuncSetBlockShape(hipFunction_t function, int x, int y, int z) {
    hipifyDrvStagedLaunch* launch;
    const hipError_t status = hipifyDrvStagedLaunchOf(function, &launch);
    if (status != hipSuccess) return status;
    if (x < 1 || y < 1 || z < 1) return hipErrorInvalidValue;
    launch->block[0] = (unsigned)x;
    launch->block[1] = (unsigned)y;
    launch->block[2] = (unsigned)z;
    return hipSuccess;
}

static inline hipError_t hipifyDrvFuncSetSharedSize(hipFunction_t function, unsigned bytes) {
    hipifyDrvStagedLaunch* launch;
    const hipError_t status = hipifyDrvStagedLaunchOf(function, &launch);
    if (status == hipSuccess) launch->shared_bytes = bytes;
    return status;
}

static inline hipError_t hipifyDrvParamSetSize(hipFunction_t function, unsigned bytes) {
    hipifyDrvStagedLaunch* launch;
    const hipError_t status = hipifyDrvStagedLaunchOf(function, &launch);
    if (status != hipSuccess) return status;
    if (bytes > HIPIFY_MOST_ARGUMENT_BYTES) return hipErrorInvalidValue;
    launch->argument_bytes = bytes;
    return hipSuccess;
}

static inline hipError_t hipifyDrvParamSetv(hipFunction_t function, int offset, const void* value,
                                            unsigned bytes) {
    hipifyDrvStagedLaunch* launch;
    const hipError_t status = hipifyDrvStagedLaunchOf(function, &launch);
    if (status != hipSuccess) return status;
    if (!value || offset < 0 || (size_t)offset + bytes > HIPIFY_MOST_ARGUMENT_BYTES)
        return hipErrorInvalidValue;
    memcpy(launch->arguments + offset, value, bytes);
    return hipSuccess;
}

static inline hipError_t hipifyDrvParamSeti(hipFunction_t function, int offset, unsigned value) {
    return hipifyDrvParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t hipifyDrvParamSetf(hipFunction_t function, int offset, float value) {
    return hipifyDrvParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t hipifyDrvLaunchGridAsync(hipFunction_t function, int width, int height,
                                                  hipStream_t stream) {
    hipifyDrvStagedLaunch* launch;
    void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, NULL, HIP_LAUNCH_PARAM_BUFFER_SIZE, NULL,
                     HIP_LAUNCH_PARAM_END};
    const hipError_t status = hipifyDrvStagedLaunchOf(function, &launch);
    if (status != hipSuccess) return status;
    if (width < 1 || height < 1) return hipErrorInvalidValue;
    extra[1] = launch->arguments;
    extra[3] = &launch->argument_bytes;
    return hipModuleLaunchKernel(function, (unsigned)width, (unsigned)height, 1, launch->block[0],
                                 launch->block[1], launch->block[2], launch->shared_bytes, stream, NULL,
                                 launch->argument_bytes ? extra : NULL);
}

static inline hipError_t hipifyDrvLaunchGrid(hipFunction_t function, int width, int height) {
    return hipifyDrvLaunchGridAsync(function, width, height, NULL);
}

static inline hipError_t hipifyDrvLaunch(hipFunction_t function) {
    return hipifyDrvLaunchGrid(function, 1, 1);
}

#endif
