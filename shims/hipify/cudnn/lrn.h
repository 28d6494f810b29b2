/* Local response normalisation across channels. */
#ifndef HIPIFY_CUDNN_LRN_H
#define HIPIFY_CUDNN_LRN_H

#include <hipify/cudnn/tensor.h>

static inline cudnnStatus_t cudnnSetLRNDescriptor(cudnnLRNDescriptor_t lrn, unsigned int window, double alpha,
                                                  double beta, double k) {
    HIPIFY_CUDNN_REQUIRE(lrn && window >= CUDNN_LRN_MIN_N && window <= CUDNN_LRN_MAX_N);
    HIPIFY_CUDNN_REQUIRE(beta >= CUDNN_LRN_MIN_BETA && k >= CUDNN_LRN_MIN_K);
    lrn->window = window;
    lrn->alpha = alpha;
    lrn->beta = beta;
    lrn->k = k;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnCreateLRNDescriptor(cudnnLRNDescriptor_t* lrn) {
    HIPIFY_CUDNN_REQUIRE(lrn);
    *lrn = (cudnnLRNDescriptor_t)malloc(sizeof **lrn);
    return *lrn ? cudnnSetLRNDescriptor(*lrn, 5, 1e-4, 0.75, 2) : CUDNN_STATUS_ALLOC_FAILED;
}

static inline cudnnStatus_t cudnnDestroyLRNDescriptor(cudnnLRNDescriptor_t lrn) {
    free(lrn);
    return CUDNN_STATUS_SUCCESS;
}

/* The libraries may centre an even window differently. Returns the one descriptor of all the operands. */
static inline miopenTensorDescriptor_t hipify_cudnn_describe_lrn(hipify_cudnn_call* call,
                                                                 cudnnLRNDescriptor_t lrn,
                                                                 const hipify_cudnn_tensor* shape) {
    if (lrn->window % 2 == 0) hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
    HIPIFY_CUDNN_STEP(call, miopenCreateLRNDescriptor(&call->lrn));
    HIPIFY_CUDNN_STEP(call, miopenSetLRNDescriptor(call->lrn, miopenLRNCrossChannel, lrn->window, lrn->alpha,
                                                   lrn->beta, lrn->k));
    return hipify_cudnn_describe_by_channel(call, shape, shape->dims[1], hipify_cudnn_inside_channel(shape));
}

static inline cudnnStatus_t cudnnLRNCrossChannelForward(cudnnHandle_t handle, cudnnLRNDescriptor_t lrn,
                                                        cudnnLRNMode_t mode, const void* alpha,
                                                        cudnnTensorDescriptor_t x_shape, const void* x,
                                                        const void* beta, cudnnTensorDescriptor_t y_shape,
                                                        void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t view;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(lrn && mode == CUDNN_LRN_CROSS_CHANNEL_DIM1 && alpha && x && beta && y);
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_same_shape(x_shape, y_shape) && y_shape->rank >= 4);
    if (y_shape->type == CUDNN_DATA_BFLOAT16 || !hipify_cudnn_same_layout(x_shape, y_shape))
        return CUDNN_STATUS_NOT_SUPPORTED;
    view = hipify_cudnn_describe_lrn(&call, lrn, y_shape);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    HIPIFY_CUDNN_STEP(&call, miopenLRNForward(handle->miopen, call.lrn, &call.one, view, x, &call.zero, view,
                                              blend.result, false, NULL));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

/* MIOpen wants the divisors that a forward pass leaves in its workspace, so one is run. */
static inline cudnnStatus_t cudnnLRNCrossChannelBackward(cudnnHandle_t handle, cudnnLRNDescriptor_t lrn,
                                                         cudnnLRNMode_t mode, const void* alpha,
                                                         cudnnTensorDescriptor_t y_shape, const void* y,
                                                         cudnnTensorDescriptor_t dy_shape, const void* dy,
                                                         cudnnTensorDescriptor_t x_shape, const void* x,
                                                         const void* beta, cudnnTensorDescriptor_t dx_shape,
                                                         void* dx) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t view;
    hipify_cudnn_blend blend;
    void *repeated, *divisors;
    size_t size = 0;
    HIPIFY_CUDNN_REQUIRE(lrn && mode == CUDNN_LRN_CROSS_CHANNEL_DIM1 && alpha && y && dy && x && beta && dx);
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_same_shape(y_shape, dx_shape) &&
                         hipify_cudnn_same_shape(dy_shape, dx_shape) &&
                         hipify_cudnn_same_shape(x_shape, dx_shape) && dx_shape->rank >= 4);
    if (dx_shape->type == CUDNN_DATA_BFLOAT16 || !hipify_cudnn_same_layout(y_shape, dx_shape) ||
        !hipify_cudnn_same_layout(dy_shape, dx_shape) || !hipify_cudnn_same_layout(x_shape, dx_shape))
        return CUDNN_STATUS_NOT_SUPPORTED;
    view = hipify_cudnn_describe_lrn(&call, lrn, dx_shape);
    HIPIFY_CUDNN_STEP(&call, miopenLRNGetWorkSpaceSize(view, &size));
    divisors = hipify_cudnn_scratch(&call, size);
    repeated = hipify_cudnn_scratch(&call, hipify_cudnn_bytes(dx_shape));
    HIPIFY_CUDNN_STEP(&call, miopenLRNForward(handle->miopen, call.lrn, &call.one, view, x, &call.zero, view,
                                              repeated, true, divisors));
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, dx_shape, dx);
    HIPIFY_CUDNN_STEP(&call, miopenLRNBackward(handle->miopen, call.lrn, &call.one, view, y, view, dy, view,
                                               x, &call.zero, view, blend.result, divisors));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

#endif
