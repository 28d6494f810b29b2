/* Calls that take a kernel. CUDA's accept it as it is; most of HIP's want it cast to `const void *`. */
#ifndef HIPIFY_RUNTIME_KERNELS_H
#define HIPIFY_RUNTIME_KERNELS_H

#include <hipify/runtime/base.h>

#include <stdio.h>

/* Programs often ignore the status of this request, and then their launches fail without a word. */
static inline void hipifyWarnOfSharedMemory(int wanted) {
    int device = 0, limit = 0;
    if (hipGetDevice(&device) != hipSuccess ||
        hipDeviceGetAttribute(&limit, hipDeviceAttributeMaxSharedMemoryPerBlock, device) != hipSuccess)
        return;
    if (wanted > limit)
        fprintf(stderr, "hipify: a kernel asks for %d bytes of shared memory, and this GPU has %d\n", wanted,
                limit);
}

static inline hipError_t hipifyFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value) {
    if (attribute == hipFuncAttributeMaxDynamicSharedMemorySize) hipifyWarnOfSharedMemory(value);
    return hipFuncSetAttribute(kernel, attribute, value);
}

static inline hipError_t hipifyFuncGetName(const char** name, const void* kernel) {
    if (!name) return hipErrorInvalidValue;
    *name = hipKernelNameRefByPtr(kernel, NULL);
    return *name ? hipSuccess : hipErrorInvalidDeviceFunction;
}

/* HIP gives the GPU's own number for both versions, such as 110 for gfx1100. */
static inline hipError_t hipifyFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
    const hipError_t status = hipFuncGetAttributes(attributes, kernel);
    if (status == hipSuccess) attributes->ptxVersion = attributes->binaryVersion = HIPIFY_COMPUTE_CAPABILITY;
    return status;
}

/* The most dynamic shared memory that still lets `blocks` blocks share a multiprocessor, by bisection. */
static inline hipError_t hipifyOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* kernel,
                                                                     int blocks, int block_size) {
    hipFuncAttributes attributes;
    size_t fits = 0, too_much;
    hipError_t status = bytes ? hipFuncGetAttributes(&attributes, kernel) : hipErrorInvalidValue;
    if (status != hipSuccess) return status;
    for (too_much = (size_t)attributes.maxDynamicSharedSizeBytes + 1; too_much - fits > 1;) {
        const size_t middle = fits + (too_much - fits) / 2;
        int resident = 0;
        status = hipOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, block_size, middle);
        if (status != hipSuccess) return status;
        *(resident >= blocks ? &fits : &too_much) = middle;
    }
    *bytes = fits;
    return hipSuccess;
}

#ifndef __cplusplus

#define hipifyFuncSetCacheConfig hipFuncSetCacheConfig
#define hipifyFuncSetSharedMemConfig hipFuncSetSharedMemConfig
#define hipifyLaunchKernel hipLaunchKernel
#define hipifyLaunchCooperativeKernel hipLaunchCooperativeKernel

#else

template <class Kernel>
hipError_t hipifyFuncGetAttributes(hipFuncAttributes* attributes, Kernel* kernel) {
    return hipifyFuncGetAttributes(attributes, (const void*)kernel);
}

template <class Kernel>
hipError_t hipifyFuncSetAttribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
    return hipifyFuncSetAttribute((const void*)kernel, attribute, value);
}

template <class Kernel>
hipError_t hipifyFuncSetCacheConfig(Kernel* kernel, hipFuncCache_t preference) {
    return hipFuncSetCacheConfig((const void*)kernel, preference);
}

template <class Kernel>
hipError_t hipifyFuncSetSharedMemConfig(Kernel* kernel, hipSharedMemConfig bank_size) {
    return hipFuncSetSharedMemConfig((const void*)kernel, bank_size);
}

template <class Kernel>
hipError_t hipifyLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                              size_t shared_bytes = 0, hipStream_t stream = 0) {
    return hipLaunchKernel((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}

template <class Kernel>
hipError_t hipifyLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                         size_t shared_bytes = 0, hipStream_t stream = 0) {
    return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, (unsigned)shared_bytes,
                                      stream);
}

/* HIP's ignores __launch_bounds__, and so suggests a launch that fails. */
template <class Kernel>
hipError_t hipifyOccupancyMaxPotentialBlockSize(int* grid_size, int* block_size, Kernel* kernel,
                                                size_t shared_bytes = 0, int block_size_limit = 0,
                                                unsigned /* caching hint */ = 0) {
    hipFuncAttributes attributes;
    const hipError_t status = hipFuncGetAttributes(&attributes, (const void*)kernel);
    if (status != hipSuccess) return status;
    if (block_size_limit <= 0 || block_size_limit > attributes.maxThreadsPerBlock)
        block_size_limit = attributes.maxThreadsPerBlock;
    return hipOccupancyMaxPotentialBlockSize(grid_size, block_size, (const void*)kernel, shared_bytes,
                                             block_size_limit);
}

template <class Kernel>
hipError_t hipifyOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, Kernel* kernel, int blocks,
                                                       int block_size) {
    return hipifyOccupancyAvailableDynamicSMemPerBlock(bytes, (const void*)kernel, blocks, block_size);
}

template <class Kernel>
hipError_t hipifyFuncGetName(const char** name, Kernel* kernel) {
    return hipifyFuncGetName(name, (const void*)kernel);
}

#endif
#endif
