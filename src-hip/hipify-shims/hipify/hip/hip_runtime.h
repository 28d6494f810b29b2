/* cuda_runtime.h on HIP, with what nvcc declares automatically. Valid C, and needs no flag under gcc. */
#ifndef HIPIFY_HIP_HIP_RUNTIME_H
#define HIPIFY_HIP_HIP_RUNTIME_H

#include <hipify/begin.h>

#include <hipify/config.h>
#include <hipify/hip/hip_runtime_api.h>

#include <hip/hip_runtime.h>

#ifdef __HIP__
#include <hipify/runtime/textures/functions.h>
#include <hipify/warp.h>
#endif
#ifdef __cplusplus
#include <hipify/device.h>
#endif

#ifdef __HIP__
#define HIPIFY_CUDACC_VER_MAJOR (HIPIFY_CUDA_VERSION / 1000)
#define HIPIFY_CUDACC_VER_MINOR (HIPIFY_CUDA_VERSION % 1000 / 10)
#define HIPIFY_CUDACC_VER_BUILD 0

/* clang's default for each of these is an error. nvcc only warns of the first three, and so will clang, which
 * lowers an error to a warning only by way of ignoring it. */
#pragma clang diagnostic ignored "-Waddress-of-temporary"
#pragma clang diagnostic warning "-Waddress-of-temporary"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic warning "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic warning "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#if __has_warning("-Wmissing-template-arg-list-after-template-kw")
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#endif
#endif

#include <hipify/end.h>

#endif
