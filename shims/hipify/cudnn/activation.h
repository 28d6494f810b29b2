/* Activation and softmax. */
#ifndef HIPIFY_CUDNN_ACTIVATION_H
#define HIPIFY_CUDNN_ACTIVATION_H

#include <hipify/cudnn/tensor.h>

static inline void hipify_cudnn_describe_activation(hipify_cudnn_call* call,
                                                    cudnnActivationDescriptor_t activation) {
    static const miopenActivationMode_t modes[] = {miopenActivationLOGISTIC, miopenActivationRELU,
                                                   miopenActivationTANH,     miopenActivationCLIPPEDRELU,
                                                   miopenActivationELU,      miopenActivationPASTHRU};
    /* MIOpen's tanh is beta * tanh(alpha * x); for the others alpha is cuDNN's coefficient. */
    const double alpha = activation->mode == CUDNN_ACTIVATION_TANH ? 1 : activation->coefficient;
    HIPIFY_CUDNN_STEP(call, miopenCreateActivationDescriptor(&call->activation));
    HIPIFY_CUDNN_STEP(call,
                      miopenSetActivationDescriptor(call->activation, modes[activation->mode], alpha, 1, 1));
}

static inline void hipify_cudnn_activate(hipify_cudnn_call* call, cudnnActivationDescriptor_t activation,
                                         const hipify_cudnn_tensor* x_shape, const void* x,
                                         const hipify_cudnn_tensor* y_shape, void* y) {
    miopenTensorDescriptor_t x_described, y_described;
    if (y_shape->type == CUDNN_DATA_BFLOAT16 && activation->mode == CUDNN_ACTIVATION_RELU) {
        hipify_cudnn_add_by_own_kernel(call, 1, x_shape, x, 0, y_shape, y, 1);
        return;
    }
    x_described = hipify_cudnn_describe_like(call, x_shape, y_shape);
    y_described = hipify_cudnn_describe_like(call, y_shape, y_shape);
    hipify_cudnn_describe_activation(call, activation);
    HIPIFY_CUDNN_STEP(call, miopenActivationForward(call->handle->miopen, call->activation, &call->one,
                                                    x_described, x, &call->zero, y_described, y));
}

static inline cudnnStatus_t cudnnActivationForward(cudnnHandle_t handle,
                                                   cudnnActivationDescriptor_t activation, const void* alpha,
                                                   cudnnTensorDescriptor_t x_shape, const void* x,
                                                   const void* beta, cudnnTensorDescriptor_t y_shape,
                                                   void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(activation && alpha && x && beta && y && hipify_cudnn_same_shape(x_shape, y_shape));
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    hipify_cudnn_activate(&call, activation, x_shape, x, y_shape, blend.result);
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnActivationBackward(cudnnHandle_t handle,
                                                    cudnnActivationDescriptor_t activation, const void* alpha,
                                                    cudnnTensorDescriptor_t y_shape, const void* y,
                                                    cudnnTensorDescriptor_t dy_shape, const void* dy,
                                                    cudnnTensorDescriptor_t x_shape, const void* x,
                                                    const void* beta, cudnnTensorDescriptor_t dx_shape,
                                                    void* dx) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t y_described, dy_described, x_described, dx_described;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(activation && alpha && y && dy && x && beta && dx);
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_same_shape(y_shape, dx_shape) &&
                         hipify_cudnn_same_shape(dy_shape, dx_shape) &&
                         hipify_cudnn_same_shape(x_shape, dx_shape));
    y_described = hipify_cudnn_describe_like(&call, y_shape, dx_shape);
    dy_described = hipify_cudnn_describe_like(&call, dy_shape, dx_shape);
    x_described = hipify_cudnn_describe_like(&call, x_shape, dx_shape);
    dx_described = hipify_cudnn_describe_like(&call, dx_shape, dx_shape);
    hipify_cudnn_describe_activation(&call, activation);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, dx_shape, dx);
    HIPIFY_CUDNN_STEP(&call, miopenActivationBackward(handle->miopen, call.activation, &call.one, y_described,
                                                      y, dy_described, dy, x_described, x, &call.zero,
                                                      dx_described, blend.result));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

/* Both modes become MIOpen's channel mode on a view whose channels are what is normalised together. */
static inline miopenTensorDescriptor_t hipify_cudnn_describe_softmax(hipify_cudnn_call* call,
                                                                     cudnnSoftmaxMode_t mode,
                                                                     const hipify_cudnn_tensor* shape) {
    const size_t instance = hipify_cudnn_elements(shape) / (size_t)shape->dims[0];
    if (mode == CUDNN_SOFTMAX_MODE_CHANNEL && shape->rank > 1)
        return hipify_cudnn_describe_by_channel(call, shape, shape->dims[1],
                                                hipify_cudnn_inside_channel(shape));
    if (instance > INT_MAX || (shape->dims[0] > 1 && (size_t)shape->strides[0] != instance)) {
        hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
        return NULL;
    }
    return hipify_cudnn_describe_by_channel(call, shape, (int)instance, 1);
}

static inline miopenSoftmaxAlgorithm_t hipify_cudnn_softmax_algorithm(cudnnSoftmaxAlgorithm_t algorithm) {
    if (algorithm == CUDNN_SOFTMAX_LOG) return MIOPEN_SOFTMAX_LOG;
    return algorithm == CUDNN_SOFTMAX_FAST ? MIOPEN_SOFTMAX_FAST : MIOPEN_SOFTMAX_ACCURATE;
}

static inline cudnnStatus_t cudnnSoftmaxForward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                                                cudnnSoftmaxMode_t mode, const void* alpha,
                                                cudnnTensorDescriptor_t x_shape, const void* x,
                                                const void* beta, cudnnTensorDescriptor_t y_shape, void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t view;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && x && beta && y && hipify_cudnn_same_shape(x_shape, y_shape));
    if (!hipify_cudnn_same_layout(x_shape, y_shape)) return CUDNN_STATUS_NOT_SUPPORTED;
    view = hipify_cudnn_describe_softmax(&call, mode, y_shape);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    HIPIFY_CUDNN_STEP(&call, miopenSoftmaxForward_V2(handle->miopen, &call.one, view, x, &call.zero, view,
                                                     blend.result, hipify_cudnn_softmax_algorithm(algorithm),
                                                     MIOPEN_SOFTMAX_MODE_CHANNEL));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnSoftmaxBackward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                                                 cudnnSoftmaxMode_t mode, const void* alpha,
                                                 cudnnTensorDescriptor_t y_shape, const void* y,
                                                 cudnnTensorDescriptor_t dy_shape, const void* dy,
                                                 const void* beta, cudnnTensorDescriptor_t dx_shape,
                                                 void* dx) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t view;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && y && dy && beta && dx && hipify_cudnn_same_shape(y_shape, dx_shape) &&
                         hipify_cudnn_same_shape(dy_shape, dx_shape));
    if (!hipify_cudnn_same_layout(y_shape, dx_shape) || !hipify_cudnn_same_layout(dy_shape, dx_shape))
        return CUDNN_STATUS_NOT_SUPPORTED;
    view = hipify_cudnn_describe_softmax(&call, mode, dx_shape);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, dx_shape, dx);
    HIPIFY_CUDNN_STEP(&call, miopenSoftmaxBackward_V2(
                                 handle->miopen, &call.one, view, y, view, dy, &call.zero, view, blend.result,
                                 hipify_cudnn_softmax_algorithm(algorithm), MIOPEN_SOFTMAX_MODE_CHANNEL));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

#endif
