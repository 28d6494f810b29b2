/* cuda_pipeline.h. A copy is done when the call returns, so there is nothing to commit or to wait for. */
#ifndef HIPIFY_CUDA_PIPELINE_H
#define HIPIFY_CUDA_PIPELINE_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#if defined(__HIP__) && defined(__cplusplus)
/* `size` is 4, 8 or 16 and also the alignment. The last `zeros` bytes are not read, and become zero. */
HIPIFY_DEVICE_FUNCTION void hipify_pipeline_memcpy_async(void* to, const void* from, size_t size,
                                                         size_t zeros = 0) {
    hipify::device::copy_padded(to, from, size, size - zeros);
}
HIPIFY_DEVICE_FUNCTION void hipify_pipeline_commit() {}
HIPIFY_DEVICE_FUNCTION void hipify_pipeline_wait_prior(size_t) {}
#endif

#include <hipify/end.h>

#endif
