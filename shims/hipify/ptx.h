/* What translated inline PTX calls. An asm statement becomes run(lambda, operands...). */
#ifndef HIPIFY_PTX_H
#define HIPIFY_PTX_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#if defined(__HIP__) && defined(__cplusplus)
#include <hipify/ptx/floating.h>
#include <hipify/ptx/integer.h>
#include <hipify/ptx/memory.h>
#include <hipify/ptx/statement.h>
#include <hipify/ptx/warp.h>
#endif

#include <hipify/end.h>

#endif
