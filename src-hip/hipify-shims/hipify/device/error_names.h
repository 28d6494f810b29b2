/* Device code that checks a launch of its own calls these. They are declared and never defined, so the
 * compiler refuses only a kernel that reaches one. */
#ifndef HIPIFY_DEVICE_ERROR_NAMES_H
#define HIPIFY_DEVICE_ERROR_NAMES_H

#define HIPIFY_HOST_ONLY __attribute__((error("HIP's runtime cannot be called from device code")))
__device__ HIPIFY_HOST_ONLY const char* hipGetErrorName(hipError_t);
__device__ HIPIFY_HOST_ONLY const char* hipGetErrorString(hipError_t);
#undef HIPIFY_HOST_ONLY

#endif
