/* nccl.h on RCCL, which keeps NCCL's names. */
/* link: rccl */
#ifndef HIPIFY_RCCL_RCCL_H
#define HIPIFY_RCCL_RCCL_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>
#include <hipify/hip/hip_fp16.h>
#ifdef __HIP__
#include <hipify/hip/hip_bf16.h>
#endif

#include <rccl/rccl.h>

#include <hipify/generated/nccl.h>

#include <hipify/end.h>

#endif
