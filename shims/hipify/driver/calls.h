/* Driver calls that need more than a cast to become HIP's. */
#ifndef HIPIFY_DRIVER_CALLS_H
#define HIPIFY_DRIVER_CALLS_H

#include <hipify/driver/contexts.h>
#include <hipify/driver/textures.h>
#include <hipify/driver/types.h>

static inline hipError_t hipifyDrvDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
    const hipError_t status =
        hipifyDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
    if (status != hipSuccess) return status;
    return hipifyDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

static inline hipError_t hipifyDrvFuncGetAttribute(int* value, hipFunction_attribute attribute,
                                                   hipFunction_t function) {
    const hipError_t status = hipFuncGetAttribute(value, attribute, function);
    const int is_version =
        attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION || attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION;
    if (status == hipSuccess && is_version) *value = HIPIFY_COMPUTE_CAPABILITY;
    return status;
}

/* HIP's functions of these names take a kernel's address, not a module's function. On AMD a block may use all
 * of its shared memory without opting in, so the limit is all there is to check. */
static inline hipError_t hipifyDrvFuncSetAttribute(hipFunction_t function, hipFunction_attribute attribute,
                                                   int value) {
    int limit = 0;
    hipError_t status;
    if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) return hipSuccess;
    if (attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) return hipErrorInvalidValue;
    status = hipFuncGetAttribute(&limit, attribute, function);
    if (status != hipSuccess) return status;
    hipifyWarnOfSharedMemory(value);
    return value <= limit ? hipSuccess : hipErrorInvalidValue;
}

/* Stands for the cache preference and the bank size, neither of which AMD GPUs can change. */
static inline hipError_t hipifyDrvFuncSetHint(hipFunction_t function, int hint) {
    (void)hint;
    return function ? hipSuccess : hipErrorInvalidHandle;
}

static inline hipError_t hipifyDrvMemcpy(hipifyDeviceptr_t to, hipifyDeviceptr_t from, size_t bytes) {
    return hipMemcpy((void*)to, (const void*)from, bytes, hipMemcpyDefault);
}

static inline hipError_t hipifyDrvMemcpyAsync(hipifyDeviceptr_t to, hipifyDeviceptr_t from, size_t bytes,
                                              hipStream_t stream) {
    return hipMemcpyAsync((void*)to, (const void*)from, bytes, hipMemcpyDefault, stream);
}

/* An address tells which device it is on, so the contexts add nothing. */
static inline hipError_t hipifyDrvMemcpyPeer(hipifyDeviceptr_t to, hipCtx_t to_context,
                                             hipifyDeviceptr_t from, hipCtx_t from_context, size_t bytes) {
    (void)to_context, (void)from_context;
    return hipifyDrvMemcpy(to, from, bytes);
}

static inline hipError_t hipifyDrvMemcpyPeerAsync(hipifyDeviceptr_t to, hipCtx_t to_context,
                                                  hipifyDeviceptr_t from, hipCtx_t from_context, size_t bytes,
                                                  hipStream_t stream) {
    (void)to_context, (void)from_context;
    return hipifyDrvMemcpyAsync(to, from, bytes, stream);
}

/* HIP compares only the bits of a mask. */
static inline hipError_t hipifyDrvStreamWaitValue32(hipStream_t stream, hipifyDeviceptr_t address,
                                                    uint32_t value, unsigned flags) {
    return hipStreamWaitValue32(stream, (void*)address, value, flags, UINT32_MAX);
}

static inline hipError_t hipifyDrvStreamWaitValue64(hipStream_t stream, hipifyDeviceptr_t address,
                                                    uint64_t value, unsigned flags) {
    return hipStreamWaitValue64(stream, (void*)address, value, flags, UINT64_MAX);
}

static inline hipError_t hipifyDrvMemAdviseAt(hipifyDeviceptr_t address, size_t bytes, hipMemoryAdvise advice,
                                              hipMemLocation location) {
    return hipifyMemAdviseAt((const void*)address, bytes, advice, location);
}

static inline hipError_t HIPIFY_FORM(hipifyDrvMemAdvise, 4)(hipifyDeviceptr_t address, size_t bytes,
                                                            hipMemoryAdvise advice, hipDevice_t device) {
    return hipMemAdvise((const void*)address, bytes, advice, device);
}

static inline hipError_t HIPIFY_FORM(hipifyDrvMemPrefetchAsync, 4)(hipifyDeviceptr_t address, size_t bytes,
                                                                   hipDevice_t device, hipStream_t stream) {
    return hipMemPrefetchAsync((const void*)address, bytes, device, stream);
}

static inline hipError_t HIPIFY_FORM(hipifyDrvMemPrefetchAsync, 5)(hipifyDeviceptr_t address, size_t bytes,
                                                                   hipMemLocation location, unsigned flags,
                                                                   hipStream_t stream) {
    return hipifyMemPrefetchAsync((const void*)address, bytes, location, flags, stream);
}

#ifdef __cplusplus
static inline hipError_t hipifyDrvMemAdvise(hipifyDeviceptr_t address, size_t bytes, hipMemoryAdvise advice,
                                            hipMemLocation location) {
    return hipifyDrvMemAdviseAt(address, bytes, advice, location);
}
#else
#define hipifyDrvMemPrefetchAsync(...) HIPIFY_PICK_FORM(hipifyDrvMemPrefetchAsync, __VA_ARGS__)
#define hipifyDrvMemAdvise(address, bytes, advice, ...)                                          \
    _Generic((__VA_ARGS__), hipMemLocation: hipifyDrvMemAdviseAt, default: hipifyDrvMemAdvise4)( \
        address, bytes, advice, __VA_ARGS__)
#endif

typedef struct hipifyDrvLaunchConfig {
    unsigned gridDimX, gridDimY, gridDimZ;
    unsigned blockDimX, blockDimY, blockDimZ;
    unsigned sharedMemBytes;
    hipStream_t hStream;
    hipifyLaunchAttribute* attrs;
    unsigned numAttrs;
} hipifyDrvLaunchConfig;

static inline hipError_t hipifyDrvLaunchKernelEx(const hipifyDrvLaunchConfig* config, hipFunction_t function,
                                                 void** arguments, void** extra) {
    int is_cooperative = 0;
    const hipError_t status =
        config ? hipifyReadLaunchAttributes(config->attrs, config->numAttrs, &is_cooperative)
               : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    if (!is_cooperative)
        return hipModuleLaunchKernel(function, config->gridDimX, config->gridDimY, config->gridDimZ,
                                     config->blockDimX, config->blockDimY, config->blockDimZ,
                                     config->sharedMemBytes, config->hStream, arguments, extra);
    if (extra) return hipErrorNotSupported;
    return hipModuleLaunchCooperativeKernel(function, config->gridDimX, config->gridDimY, config->gridDimZ,
                                            config->blockDimX, config->blockDimY, config->blockDimZ,
                                            config->sharedMemBytes, config->hStream, arguments);
}

/* HIP's equivalent ignores __launch_bounds__, and has no place for the function that gives a block's shared
 * memory, so each size is tried here. */
typedef size_t (*hipifyDrvOccupancyB2DSize)(int block_size);

static inline hipError_t hipifyDrvOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size,
                                                                 hipFunction_t function,
                                                                 hipifyDrvOccupancyB2DSize shared_bytes_for,
                                                                 size_t shared_bytes, int limit) {
    int size, blocks = 0, best_blocks = 0, best_size = 0, device = 0, processors = 0, largest = 0;
    hipError_t status;
    if (!grid_size || !block_size) return hipErrorInvalidValue;

    status = hipFuncGetAttribute(&largest, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
    if (status == hipSuccess) status = hipGetDevice(&device);
    if (status == hipSuccess)
        status = hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device);
    if (limit > 0 && limit < largest) largest = limit;
    for (size = largest; size > 0 && status == hipSuccess; size = (size - 1) / 32 * 32) {
        status = hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
            &blocks, function, size, shared_bytes_for ? shared_bytes_for(size) : shared_bytes);
        if (blocks * size > best_blocks * best_size) best_blocks = blocks, best_size = size;
    }
    if (status != hipSuccess) return status;
    *grid_size = best_blocks * processors;
    *block_size = best_size;
    return hipSuccess;
}

static inline hipError_t hipifyDrvOccupancyMaxPotentialBlockSizeWithFlags(
    int* grid_size, int* block_size, hipFunction_t function, hipifyDrvOccupancyB2DSize shared_bytes_for,
    size_t shared_bytes, int limit, unsigned caching_hint) {
    (void)caching_hint;
    return hipifyDrvOccupancyMaxPotentialBlockSize(grid_size, block_size, function, shared_bytes_for,
                                                   shared_bytes, limit);
}

#endif
