/* Sums of 16-bit tensors. MIOpen cannot add or activate bfloat16, and it rounds a sum's factors to half. */
#ifndef HIPIFY_CUDNN_SUM_KERNEL_H
#define HIPIFY_CUDNN_SUM_KERNEL_H

#include <hipify/cudnn/handle.h>

/* c = alpha * a + beta * c, with a repeated along its dimensions of length 1, and then perhaps ReLU.
   A term whose factor is zero is not read. */
typedef struct {
    hipify_cudnn_tensor a_shape, c_shape;
    const unsigned short* a;
    unsigned short* c;
    float alpha, beta;
    int relu;
} hipify_cudnn_sum;

#ifdef __HIP__
#include <hipify/device/narrow_float.h>

#define HIPIFY_CUDNN_HAS_KERNEL 1

__device__ inline float hipify_cudnn_widen(cudnnDataType_t type, unsigned short bits) {
    using namespace hipify::device;
    return type == CUDNN_DATA_HALF ? Half{bits}.value() : BFloat16{bits}.value();
}

__device__ inline unsigned short hipify_cudnn_narrow(cudnnDataType_t type, float value) {
    using namespace hipify::device;
    return type == CUDNN_DATA_HALF ? Half::nearest(value).bits : BFloat16::nearest(value).bits;
}

__device__ inline void hipify_cudnn_sum_element(const hipify_cudnn_sum& sum, size_t index) {
    const cudnnDataType_t type = sum.c_shape.type;
    size_t in_a = 0, in_c = 0;
    for (int i = sum.c_shape.rank - 1; i >= 0; --i) {
        const size_t position = index % sum.c_shape.dims[i];
        index /= sum.c_shape.dims[i];
        in_c += position * sum.c_shape.strides[i];
        if (sum.a_shape.dims[i] > 1) in_a += position * sum.a_shape.strides[i];
    }
    float value = sum.alpha != 0 ? sum.alpha * hipify_cudnn_widen(type, sum.a[in_a]) : 0;
    if (sum.beta != 0) value += sum.beta * hipify_cudnn_widen(type, sum.c[in_c]);
    sum.c[in_c] = hipify_cudnn_narrow(type, sum.relu && value < 0 ? 0 : value);
}

template <class = void>
__global__ void hipify_cudnn_sum_kernel(hipify_cudnn_sum sum, size_t count) {
    const size_t step = (size_t)gridDim.x * blockDim.x;
    for (size_t index = (size_t)blockIdx.x * blockDim.x + threadIdx.x; index < count; index += step)
        hipify_cudnn_sum_element(sum, index);
}

static inline void hipify_cudnn_run_sum(hipify_cudnn_call* call, hipify_cudnn_sum sum) {
    const unsigned int threads = 256, most_blocks = 65535;
    size_t count = hipify_cudnn_elements(&sum.c_shape);
    const size_t blocks = (count + threads - 1) / threads;
    void* arguments[] = {&sum, &count};
    HIPIFY_CUDNN_HIP_STEP(call,
                          hipLaunchKernel((const void*)hipify_cudnn_sum_kernel<>,
                                          dim3(blocks < most_blocks ? (unsigned int)blocks : most_blocks),
                                          dim3(threads), arguments, 0, call->handle->stream),
                          CUDNN_STATUS_EXECUTION_FAILED);
}
#else
/* A host compiler cannot make the kernel. */
#define HIPIFY_CUDNN_HAS_KERNEL 0

static inline void hipify_cudnn_run_sum(hipify_cudnn_call* call, hipify_cudnn_sum sum) {
    (void)sum;
    hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
}
#endif

#endif
