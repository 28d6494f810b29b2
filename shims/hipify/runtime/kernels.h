/* Calls that take a kernel. CUDA's accept it as it is; most of HIP's want it cast to `const void *`. */
#ifndef HIPIFY_RUNTIME_KERNELS_H
#define HIPIFY_RUNTIME_KERNELS_H

#include <hipify/runtime/base.h>

#ifndef __cplusplus

#define hipifyFuncGetAttributes hipFuncGetAttributes
#define hipifyFuncSetAttribute hipFuncSetAttribute
#define hipifyFuncSetCacheConfig hipFuncSetCacheConfig
#define hipifyFuncSetSharedMemConfig hipFuncSetSharedMemConfig
#define hipifyLaunchKernel hipLaunchKernel
#define hipifyLaunchCooperativeKernel hipLaunchCooperativeKernel

#else

template <class Kernel>
hipError_t hipifyFuncGetAttributes(hipFuncAttributes *attributes, Kernel *kernel) {
    return hipFuncGetAttributes(attributes, (const void *)kernel);
}

template <class Kernel>
hipError_t hipifyFuncSetAttribute(Kernel *kernel, hipFuncAttribute attribute, int value) {
    return hipFuncSetAttribute((const void *)kernel, attribute, value);
}

template <class Kernel>
hipError_t hipifyFuncSetCacheConfig(Kernel *kernel, hipFuncCache_t preference) {
    return hipFuncSetCacheConfig((const void *)kernel, preference);
}

template <class Kernel>
hipError_t hipifyFuncSetSharedMemConfig(Kernel *kernel, hipSharedMemConfig bank_size) {
    return hipFuncSetSharedMemConfig((const void *)kernel, bank_size);
}

template <class Kernel>
hipError_t hipifyLaunchKernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments, size_t shared_bytes = 0,
                              hipStream_t stream = 0) {
    return hipLaunchKernel((const void *)kernel, grid, block, arguments, shared_bytes, stream);
}

template <class Kernel>
hipError_t hipifyLaunchCooperativeKernel(Kernel *kernel, dim3 grid, dim3 block, void **arguments,
                                         size_t shared_bytes = 0, hipStream_t stream = 0) {
    return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, (unsigned)shared_bytes,
                                      stream);
}

/* HIP's template for this is only there under hipcc, and an unsigned limit picks one that calls itself. */
template <class Kernel>
hipError_t hipifyOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, Kernel *kernel,
                                                size_t shared_bytes = 0, int block_size_limit = 0,
                                                unsigned /* caching hint */ = 0) {
    return hipOccupancyMaxPotentialBlockSize(grid_size, block_size, (const void *)kernel, shared_bytes,
                                             block_size_limit);
}

/* Not about kernels, but likewise an overload that only CUDA's C++ API has. */
static inline hipError_t hipEventCreate(hipEvent_t *event, unsigned flags) {
    return hipEventCreateWithFlags(event, flags);
}

#endif
#endif
