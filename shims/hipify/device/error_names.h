/* Helpers for dynamic parallelism call these. They are never defined: only a kernel that reaches one fails.
 */
#ifndef HIPIFY_DEVICE_ERROR_NAMES_H
#define HIPIFY_DEVICE_ERROR_NAMES_H

#define HIPIFY_HOST_ONLY __attribute__((error("HIP's runtime cannot be called from device code")))
__device__ HIPIFY_HOST_ONLY const char* hipGetErrorName(hipError_t);
__device__ HIPIFY_HOST_ONLY const char* hipGetErrorString(hipError_t);
#undef HIPIFY_HOST_ONLY

#endif
