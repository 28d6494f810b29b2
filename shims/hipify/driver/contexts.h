/* Contexts. HIP has one for each device, and its stack of them does not decide which device is current. */
#ifndef HIPIFY_DRIVER_CONTEXTS_H
#define HIPIFY_DRIVER_CONTEXTS_H

#include <hipify/driver/types.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/* The device that was current before each push. Deeper pushes overwrite the oldest. It is weak, so that all
 * of a program's translation units share it. */
#define HIPIFY_CONTEXT_DEPTH 64
typedef struct hipifyDeviceStack {
    unsigned depth;
    int devices[HIPIFY_CONTEXT_DEPTH];
} hipifyDeviceStack;
__attribute__((weak)) __thread hipifyDeviceStack hipifyDevicesBeneath;

static inline hipError_t hipifyRememberDevice(int device) {
    hipifyDevicesBeneath.devices[hipifyDevicesBeneath.depth++ % HIPIFY_CONTEXT_DEPTH] = device;
    return hipSuccess;
}

static inline hipError_t hipifyRestoreDevice(void) {
    if (!hipifyDevicesBeneath.depth) return hipSuccess;
    return hipSetDevice(hipifyDevicesBeneath.devices[--hipifyDevicesBeneath.depth % HIPIFY_CONTEXT_DEPTH]);
}

static inline hipError_t hipifyDrvCtxPushCurrent(hipCtx_t context) {
    int before = 0;
    hipError_t status = hipGetDevice(&before);
    if (status == hipSuccess) status = hipCtxPushCurrent(context);
    return status == hipSuccess ? hipifyRememberDevice(before) : status;
}

static inline hipError_t hipifyDrvCtxPopCurrent(hipCtx_t* context) {
    const hipError_t status = hipCtxPopCurrent(context);
    return status == hipSuccess ? hipifyRestoreDevice() : status;
}

static inline hipError_t hipifyDrvCtxDestroy(hipCtx_t context) {
    hipCtx_t current = NULL;
    hipError_t status = hipCtxGetCurrent(&current);
    if (status == hipSuccess) status = hipCtxDestroy(context);
    return status == hipSuccess && context == current ? hipifyRestoreDevice() : status;
}

/* Asks for a share of the GPU, or for one shared with graphics. HIP can give neither. */
typedef struct hipifyDrvCtxCreateParams {
    void* execAffinityParams;
    int numExecAffinityParams;
    void* cigParams;
} hipifyDrvCtxCreateParams;

static inline hipError_t HIPIFY_FORM(hipifyDrvCtxCreate, 3)(hipCtx_t* context, unsigned flags,
                                                            hipDevice_t device) {
    int before = 0;
    hipError_t status = hipGetDevice(&before);
    if (status == hipSuccess) status = hipCtxCreate(context, flags, device);
    if (status == hipSuccess) status = hipSetDevice(device);
    return status == hipSuccess ? hipifyRememberDevice(before) : status;
}

static inline hipError_t HIPIFY_FORM(hipifyDrvCtxCreate, 4)(hipCtx_t* context,
                                                            hipifyDrvCtxCreateParams* wishes, unsigned flags,
                                                            hipDevice_t device) {
    if (wishes && (wishes->numExecAffinityParams || wishes->cigParams)) return hipErrorNotSupported;
    return HIPIFY_FORM(hipifyDrvCtxCreate, 3)(context, flags, device);
}

#ifndef __cplusplus
#define hipifyDrvCtxCreate(...) HIPIFY_PICK_FORM(hipifyDrvCtxCreate, __VA_ARGS__)
#endif

#pragma GCC diagnostic pop

static inline hipError_t hipifyDrvCtxGetApiVersion(hipCtx_t context, unsigned* version) {
    (void)context;
    return hipifyGetVersion((int*)version);
}

/* HIP's equivalent always fails. */
static inline hipError_t hipifyDrvDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
    return hipifyInitDevice(device, flags, HIPIFY_INIT_DEVICE_FLAGS_ARE_VALID);
}

#endif
