/* What PyTorch's CUDA headers give to any compiler, as the translated code expects it. A build without ROCm
 * may read this too. */
#ifndef HIPIFY_PYTORCH_RUNTIME_H
#define HIPIFY_PYTORCH_RUNTIME_H

#if __has_include(<hip/hip_runtime_api.h>)

#include <hipify/hip/hip_fp16.h>
#include <hipify/pytorch/before_2_11.h>

#endif

#endif
