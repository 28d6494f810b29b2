/* Pooling. MIOpen pools only packed NCHW tensors, so others are copied to that layout and back. */
#ifndef HIPIFY_CUDNN_POOLING_H
#define HIPIFY_CUDNN_POOLING_H

#include <hipify/cudnn/tensor.h>

static inline int hipify_cudnn_pools_maxima(cudnnPoolingDescriptor_t pooling) {
    return pooling->mode == CUDNN_POOLING_MAX || pooling->mode == CUDNN_POOLING_MAX_DETERMINISTIC;
}

static inline int hipify_cudnn_pools_into(cudnnPoolingDescriptor_t pooling, const hipify_cudnn_tensor* x,
                                          const hipify_cudnn_tensor* y) {
    return pooling && x && y && x->rank == pooling->sweep.rank + 2 && y->rank == x->rank &&
           y->type == x->type && y->dims[0] == x->dims[0] && y->dims[1] == x->dims[1];
}

static inline hipify_cudnn_tensor hipify_cudnn_as_nchw(hipify_cudnn_call* call,
                                                       const hipify_cudnn_tensor* shape) {
    hipify_cudnn_tensor packed = *shape;
    hipify_cudnn_fail(call, cudnnSetTensorNdDescriptorEx(&packed, CUDNN_TENSOR_NCHW, shape->type, shape->rank,
                                                         shape->dims));
    return packed;
}

static inline void hipify_cudnn_describe_pooling(hipify_cudnn_call* call, cudnnPoolingDescriptor_t pooling) {
    miopenPoolingMode_t mode = miopenPoolingMax;
    if (pooling->mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING) mode = miopenPoolingAverageInclusive;
    if (pooling->mode == CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING) mode = miopenPoolingAverage;
    if (pooling->sweep.rank < 2) hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
    HIPIFY_CUDNN_STEP(call, miopenCreatePoolingDescriptor(&call->pooling));
    HIPIFY_CUDNN_STEP(call,
                      miopenSetNdPoolingDescriptor(call->pooling, mode, pooling->sweep.rank, pooling->window,
                                                   pooling->sweep.pads, pooling->sweep.strides));
    /* The default, 8-bit indices within the window, serves neither large windows nor three dimensions. */
    HIPIFY_CUDNN_STEP(call, miopenSetPoolingIndexType(call->pooling, miopenIndexUint32));
    HIPIFY_CUDNN_STEP(call,
                      miopenSetPoolingWorkSpaceIndexMode(call->pooling, miopenPoolingWorkspaceIndexImage));
}

static inline cudnnStatus_t cudnnPoolingForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t pooling,
                                                const void* alpha, cudnnTensorDescriptor_t x_shape,
                                                const void* x, const void* beta,
                                                cudnnTensorDescriptor_t y_shape, void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t x_described, y_described;
    hipify_cudnn_tensor x_nchw, y_nchw;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && x && beta && y && hipify_cudnn_pools_into(pooling, x_shape, y_shape));
    x_nchw = hipify_cudnn_as_nchw(&call, x_shape);
    y_nchw = hipify_cudnn_as_nchw(&call, y_shape);
    x = hipify_cudnn_arranged(&call, x_shape, x, &x_nchw);
    x_described = hipify_cudnn_describe(&call, &x_nchw);
    y_described = hipify_cudnn_describe(&call, &y_nchw);
    hipify_cudnn_describe_pooling(&call, pooling);
    blend = hipify_cudnn_begin_blend_from(&call, alpha, &y_nchw, beta, y_shape, y);
    HIPIFY_CUDNN_STEP(&call, miopenPoolingForward(handle->miopen, call.pooling, &call.one, x_described, x,
                                                  &call.zero, y_described, blend.result, false, NULL, 0));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

/* cuDNN finds the maxima again from x and y. MIOpen wants their indices from a forward pass, so one is run.
   For averages, cuDNN lets x, y and their descriptors be null. */
static inline cudnnStatus_t cudnnPoolingBackward(cudnnHandle_t handle, cudnnPoolingDescriptor_t pooling,
                                                 const void* alpha, cudnnTensorDescriptor_t y_shape,
                                                 const void* y, cudnnTensorDescriptor_t dy_shape,
                                                 const void* dy, cudnnTensorDescriptor_t x_shape,
                                                 const void* x, const void* beta,
                                                 cudnnTensorDescriptor_t dx_shape, void* dx) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t dy_described, dx_described;
    hipify_cudnn_tensor x_nchw, y_nchw;
    hipify_cudnn_blend blend;
    void* indices = NULL;
    HIPIFY_CUDNN_REQUIRE(alpha && dy && beta && dx && hipify_cudnn_pools_into(pooling, dx_shape, dy_shape));
    if (hipify_cudnn_pools_maxima(pooling))
        HIPIFY_CUDNN_REQUIRE(x && hipify_cudnn_same_shape(x_shape, dx_shape) &&
                             hipify_cudnn_same_shape(y_shape, dy_shape));
    x_nchw = hipify_cudnn_as_nchw(&call, dx_shape);
    y_nchw = hipify_cudnn_as_nchw(&call, dy_shape);
    dy = hipify_cudnn_arranged(&call, dy_shape, dy, &y_nchw);
    dy_described = hipify_cudnn_describe(&call, &y_nchw);
    dx_described = hipify_cudnn_describe(&call, &x_nchw);
    hipify_cudnn_describe_pooling(&call, pooling);
    if (hipify_cudnn_pools_maxima(pooling)) {
        void* maxima = hipify_cudnn_scratch(&call, hipify_cudnn_bytes(&y_nchw));
        size_t size = 0;
        x = hipify_cudnn_arranged(&call, x_shape, x, &x_nchw);
        HIPIFY_CUDNN_STEP(&call, miopenPoolingGetWorkSpaceSizeV2(call.pooling, dy_described, &size));
        indices = hipify_cudnn_scratch(&call, size);
        HIPIFY_CUDNN_STEP(
            &call, miopenPoolingForward(handle->miopen, call.pooling, &call.one, dx_described, x, &call.zero,
                                        dy_described, maxima, true, indices, size));
    }
    blend = hipify_cudnn_begin_blend_from(&call, alpha, &x_nchw, beta, dx_shape, dx);
    HIPIFY_CUDNN_STEP(
        &call, miopenPoolingBackward(handle->miopen, call.pooling, &call.one, dy_described, y, dy_described,
                                     dy, dx_described, x, &call.zero, dx_described, blend.result, indices));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

#endif
