/* Batch normalisation. MIOpen defines the running and the saved statistics as cuDNN does. */
#ifndef HIPIFY_CUDNN_BATCH_NORM_H
#define HIPIFY_CUDNN_BATCH_NORM_H

#include <hipify/cudnn/tensor.h>

static inline miopenBatchNormMode_t hipify_cudnn_norm_mode(cudnnBatchNormMode_t mode) {
    return mode == CUDNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation : miopenBNSpatial;
}

/* MIOpen's kernels index every tensor by x's packed layout, without checking. */
static inline cudnnStatus_t hipify_cudnn_check_norm(cudnnBatchNormMode_t mode, cudnnTensorDescriptor_t x,
                                                    cudnnTensorDescriptor_t other,
                                                    cudnnTensorDescriptor_t parameters, double epsilon) {
    hipify_cudnn_tensor expected;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_same_shape(x, other) && epsilon >= CUDNN_BN_MIN_EPSILON);
    HIPIFY_CUDNN_TRY(cudnnDeriveBNTensorDescriptor(&expected, x, mode));
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_same_shape(parameters, &expected));
    if (!hipify_cudnn_is_packed(x) || !hipify_cudnn_same_layout(x, other) ||
        !hipify_cudnn_same_layout(parameters, mode == CUDNN_BATCHNORM_PER_ACTIVATION ? x : &expected))
        return CUDNN_STATUS_NOT_SUPPORTED;
    return CUDNN_STATUS_SUCCESS;
}

/* The casts here and below are for MIOpen's prototypes, which leave out const. */
static inline cudnnStatus_t cudnnBatchNormalizationForwardTraining(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
    cudnnTensorDescriptor_t x_shape, const void* x, cudnnTensorDescriptor_t y_shape, void* y,
    cudnnTensorDescriptor_t parameter_shape, const void* scale, const void* bias, double momentum,
    void* running_mean, void* running_variance, double epsilon, void* saved_mean,
    void* saved_inverse_deviation) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t data, parameters;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && beta && x && y && scale && bias);
    HIPIFY_CUDNN_REQUIRE(!running_mean == !running_variance && !saved_mean == !saved_inverse_deviation);
    HIPIFY_CUDNN_TRY(hipify_cudnn_check_norm(mode, x_shape, y_shape, parameter_shape, epsilon));
    data = hipify_cudnn_describe(&call, x_shape);
    parameters = hipify_cudnn_describe(&call, parameter_shape);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    HIPIFY_CUDNN_STEP(&call,
                      miopenBatchNormalizationForwardTraining(
                          handle->miopen, hipify_cudnn_norm_mode(mode), &call.one, &call.zero, data, x, data,
                          blend.result, parameters, (void*)scale, (void*)bias, momentum, running_mean,
                          running_variance, epsilon, saved_mean, saved_inverse_deviation));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnBatchNormalizationForwardInference(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
    cudnnTensorDescriptor_t x_shape, const void* x, cudnnTensorDescriptor_t y_shape, void* y,
    cudnnTensorDescriptor_t parameter_shape, const void* scale, const void* bias, const void* mean,
    const void* variance, double epsilon) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t data, parameters;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && beta && x && y && scale && bias && mean && variance);
    HIPIFY_CUDNN_TRY(hipify_cudnn_check_norm(mode, x_shape, y_shape, parameter_shape, epsilon));
    data = hipify_cudnn_describe(&call, x_shape);
    parameters = hipify_cudnn_describe(&call, parameter_shape);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    HIPIFY_CUDNN_STEP(&call, miopenBatchNormalizationForwardInference(
                                 handle->miopen, hipify_cudnn_norm_mode(mode), &call.one, &call.zero, data, x,
                                 data, blend.result, parameters, (void*)scale, (void*)bias, (void*)mean,
                                 (void*)variance, epsilon));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnBatchNormalizationBackward(
    cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* data_alpha, const void* data_beta,
    const void* parameter_alpha, const void* parameter_beta, cudnnTensorDescriptor_t x_shape, const void* x,
    cudnnTensorDescriptor_t dy_shape, const void* dy, cudnnTensorDescriptor_t dx_shape, void* dx,
    cudnnTensorDescriptor_t parameter_shape, const void* scale, void* d_scale, void* d_bias, double epsilon,
    const void* saved_mean, const void* saved_inverse_deviation) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t data, parameters;
    hipify_cudnn_blend dx_blend, scale_blend, bias_blend;
    HIPIFY_CUDNN_REQUIRE(data_alpha && data_beta && parameter_alpha && parameter_beta);
    HIPIFY_CUDNN_REQUIRE(x && dy && dx && scale && d_scale && d_bias);
    HIPIFY_CUDNN_REQUIRE(!saved_mean == !saved_inverse_deviation);
    HIPIFY_CUDNN_TRY(hipify_cudnn_check_norm(mode, x_shape, dy_shape, parameter_shape, epsilon));
    HIPIFY_CUDNN_TRY(hipify_cudnn_check_norm(mode, x_shape, dx_shape, parameter_shape, epsilon));
    data = hipify_cudnn_describe(&call, x_shape);
    parameters = hipify_cudnn_describe(&call, parameter_shape);
    dx_blend = hipify_cudnn_begin_blend(&call, data_alpha, data_beta, dx_shape, dx);
    scale_blend = hipify_cudnn_begin_blend(&call, parameter_alpha, parameter_beta, parameter_shape, d_scale);
    bias_blend = hipify_cudnn_begin_blend(&call, parameter_alpha, parameter_beta, parameter_shape, d_bias);
    HIPIFY_CUDNN_STEP(
        &call, miopenBatchNormalizationBackward(
                   handle->miopen, hipify_cudnn_norm_mode(mode), &call.one, &call.zero, &call.one, &call.zero,
                   data, x, data, dy, data, dx_blend.result, parameters, scale, scale_blend.result,
                   bias_blend.result, epsilon, saved_mean, saved_inverse_deviation));
    hipify_cudnn_end_blend(&call, dx_blend);
    hipify_cudnn_end_blend(&call, scale_blend);
    hipify_cudnn_end_blend(&call, bias_blend);
    return hipify_cudnn_finish(&call);
}

#endif
