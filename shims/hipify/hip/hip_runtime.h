/* cuda_runtime.h on HIP, with what nvcc declares unasked. Valid C, and needs no flag under gcc. */
#ifndef HIPIFY_HIP_HIP_RUNTIME_H
#define HIPIFY_HIP_HIP_RUNTIME_H

#include <hipify/config.h>

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__ 1
#endif

#include <hip/hip_runtime.h>

#include <hipify/hip/hip_runtime_api.h>

#ifdef __HIP__
#include <hipify/warp.h>
#endif
#ifdef __cplusplus
#include <hipify/device.h>
#endif

#endif
