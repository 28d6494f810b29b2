/* cuda_runtime_api.h on HIP. Valid C, and needs no flag under gcc. */
/* link: amdhip64 */
#ifndef HIPIFY_HIP_HIP_RUNTIME_API_H
#define HIPIFY_HIP_HIP_RUNTIME_API_H

#include <hipify/config.h>

/* hipcc defines this; gcc and g++ do not. */
#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__ 1
#endif

#include <limits.h>

#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>

#define HIPIFY_CUDART_VERSION HIPIFY_CUDA_VERSION

#endif
