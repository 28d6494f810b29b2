/* Under nvcc, every PyTorch header brings in cuda_fp16.h and cuda_bf16.h. This does the same with their
 * shims, which must be read before PyTorch includes HIP's own headers. */
#ifndef HIPIFY_PYTORCH_FLOAT16_H
#define HIPIFY_PYTORCH_FLOAT16_H

#ifdef __HIP__

/* PyTorch turns half's operators and conversions off. Projects test CUDA's macros to see whether it has. */
#if defined(__HIP_NO_HALF_OPERATORS__) && !defined(__CUDA_NO_HALF_OPERATORS__)
#define __CUDA_NO_HALF_OPERATORS__ 1
#endif
#if defined(__HIP_NO_HALF_OPERATORS__) && !defined(__CUDA_NO_HALF2_OPERATORS__)
#define __CUDA_NO_HALF2_OPERATORS__ 1
#endif
#if defined(__HIP_NO_HALF_CONVERSIONS__) && !defined(__CUDA_NO_HALF_CONVERSIONS__)
#define __CUDA_NO_HALF_CONVERSIONS__ 1
#endif

#include <hipify/hip/hip_bf16.h>

/* PyTorch's own build defines this. Without it, at::BFloat16 does not convert to and from HIP's type. */
#ifndef TORCH_HIP_VERSION
#define TORCH_HIP_VERSION (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR)
#endif

#endif

#endif
