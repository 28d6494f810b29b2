/* Running convolutions. */
#ifndef HIPIFY_CUDNN_CONVOLUTION_H
#define HIPIFY_CUDNN_CONVOLUTION_H

#include <hipify/cudnn/activation.h>
#include <hipify/cudnn/search.h>

/* MIOpen only cross-correlates, and CUDNN_CONVOLUTION is that with the filter reversed in space. */
static inline void hipify_cudnn_reverse_filter(hipify_cudnn_call* call, const hipify_cudnn_tensor* w,
                                               const void* from, void* to) {
    const size_t taps = hipify_cudnn_elements(w) / (size_t)w->dims[0] / (size_t)w->dims[1];
    const size_t width = (size_t)w->strides[w->rank - 1] * hipify_cudnn_element_size(w->type);
    const size_t pitch = taps * width, rows = hipify_cudnn_bytes(w) / pitch;
    size_t tap;
    for (tap = 0; tap < taps; ++tap)
        HIPIFY_CUDNN_HIP_STEP(
            call,
            hipMemcpy2DAsync((char*)to + (taps - 1 - tap) * width, pitch, (const char*)from + tap * width,
                             pitch, width, rows, hipMemcpyDeviceToDevice, call->handle->stream),
            CUDNN_STATUS_EXECUTION_FAILED);
}

typedef struct {
    hipify_cudnn_operands operands;
    miopenConvAlgoPerf_t found;
    void* workspace;
    int reversed;
} hipify_cudnn_plan;

/* Programs that name an algorithm which needs no workspace in cuDNN pass none, so a short one is replaced. */
static inline cudnnStatus_t hipify_cudnn_make_plan(hipify_cudnn_call* call, hipify_cudnn_plan* plan,
                                                   hipify_cudnn_direction direction,
                                                   cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                                   cudnnConvolutionDescriptor_t convolution,
                                                   cudnnTensorDescriptor_t y, int algorithm, void* workspace,
                                                   size_t workspace_size) {
    hipify_cudnn_problem problem;
    const hipify_cudnn_search* search;
    HIPIFY_CUDNN_TRY(hipify_cudnn_pose(&problem, direction, x, w, convolution, y, algorithm));
    HIPIFY_CUDNN_TRY(hipify_cudnn_find(call->handle, &problem, &search));
    plan->operands = hipify_cudnn_describe_problem(call, &problem);
    plan->found = hipify_cudnn_choose(search, algorithm)->found;
    plan->workspace = workspace && workspace_size >= plan->found.memory
                          ? workspace
                          : hipify_cudnn_scratch(call, plan->found.memory);
    plan->reversed = convolution->mode == CUDNN_CONVOLUTION;
    return CUDNN_STATUS_SUCCESS;
}

static inline const void* hipify_cudnn_filter_for(hipify_cudnn_call* call, const hipify_cudnn_plan* plan,
                                                  cudnnFilterDescriptor_t filter, const void* w) {
    void* reversed;
    if (!plan->reversed) return w;
    reversed = hipify_cudnn_scratch(call, hipify_cudnn_bytes(&filter->tensor));
    hipify_cudnn_reverse_filter(call, &filter->tensor, w, reversed);
    return reversed;
}

static inline cudnnStatus_t cudnnConvolutionForward(cudnnHandle_t handle, const void* alpha,
                                                    cudnnTensorDescriptor_t x_shape, const void* x,
                                                    cudnnFilterDescriptor_t filter, const void* w,
                                                    cudnnConvolutionDescriptor_t convolution,
                                                    cudnnConvolutionFwdAlgo_t algorithm, void* workspace,
                                                    size_t workspace_size, const void* beta,
                                                    cudnnTensorDescriptor_t y_shape, void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    hipify_cudnn_plan plan;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && x && w && beta && y);
    HIPIFY_CUDNN_TRY(hipify_cudnn_make_plan(&call, &plan, HIPIFY_CUDNN_FORWARD, x_shape, filter, convolution,
                                            y_shape, algorithm, workspace, workspace_size));
    w = hipify_cudnn_filter_for(&call, &plan, filter, w);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    HIPIFY_CUDNN_STEP(
        &call, miopenConvolutionForward(handle->miopen, &call.one, plan.operands.x, x, plan.operands.w, w,
                                        plan.operands.convolution, plan.found.fwd_algo, &call.zero,
                                        plan.operands.y, blend.result, plan.workspace, plan.found.memory));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

/* y = activation(alpha1 * convolution + alpha2 * z + bias), in steps: MIOpen fuses only a few shapes. */
static inline cudnnStatus_t cudnnConvolutionBiasActivationForward(
    cudnnHandle_t handle, const void* alpha1, cudnnTensorDescriptor_t x_shape, const void* x,
    cudnnFilterDescriptor_t filter, const void* w, cudnnConvolutionDescriptor_t convolution,
    cudnnConvolutionFwdAlgo_t algorithm, void* workspace, size_t workspace_size, const void* alpha2,
    cudnnTensorDescriptor_t z_shape, const void* z, cudnnTensorDescriptor_t bias_shape, const void* bias,
    cudnnActivationDescriptor_t activation, cudnnTensorDescriptor_t y_shape, void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    float residual;
    HIPIFY_CUDNN_REQUIRE(alpha2 && bias && activation && hipify_cudnn_repeats_into(bias_shape, y_shape));
    residual = hipify_cudnn_factor(alpha2);
    HIPIFY_CUDNN_REQUIRE(residual == 0 || (z && hipify_cudnn_same_shape(z_shape, y_shape)));
    HIPIFY_CUDNN_TRY(cudnnConvolutionForward(handle, alpha1, x_shape, x, filter, w, convolution, algorithm,
                                             workspace, workspace_size, z == y ? &residual : &call.zero,
                                             y_shape, y));
    if (z != y && residual != 0) hipify_cudnn_add(&call, residual, z_shape, z, 1, y_shape, y);
    if (y_shape->type == CUDNN_DATA_BFLOAT16 && activation->mode == CUDNN_ACTIVATION_RELU) {
        hipify_cudnn_add_by_own_kernel(&call, 1, bias_shape, bias, 1, y_shape, y, 1);
    } else {
        hipify_cudnn_add(&call, 1, bias_shape, bias, 1, y_shape, y);
        if (activation->mode != CUDNN_ACTIVATION_IDENTITY)
            hipify_cudnn_activate(&call, activation, y_shape, y, y_shape, y);
    }
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnConvolutionBackwardData(
    cudnnHandle_t handle, const void* alpha, cudnnFilterDescriptor_t filter, const void* w,
    cudnnTensorDescriptor_t dy_shape, const void* dy, cudnnConvolutionDescriptor_t convolution,
    cudnnConvolutionBwdDataAlgo_t algorithm, void* workspace, size_t workspace_size, const void* beta,
    cudnnTensorDescriptor_t dx_shape, void* dx) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    hipify_cudnn_plan plan;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && w && dy && beta && dx);
    HIPIFY_CUDNN_TRY(hipify_cudnn_make_plan(&call, &plan, HIPIFY_CUDNN_DATA, dx_shape, filter, convolution,
                                            dy_shape, algorithm, workspace, workspace_size));
    w = hipify_cudnn_filter_for(&call, &plan, filter, w);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, dx_shape, dx);
    HIPIFY_CUDNN_STEP(&call, miopenConvolutionBackwardData(
                                 handle->miopen, &call.one, plan.operands.y, dy, plan.operands.w, w,
                                 plan.operands.convolution, plan.found.bwd_data_algo, &call.zero,
                                 plan.operands.x, blend.result, plan.workspace, plan.found.memory));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnConvolutionBackwardFilter(
    cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t x_shape, const void* x,
    cudnnTensorDescriptor_t dy_shape, const void* dy, cudnnConvolutionDescriptor_t convolution,
    cudnnConvolutionBwdFilterAlgo_t algorithm, void* workspace, size_t workspace_size, const void* beta,
    cudnnFilterDescriptor_t filter, void* dw) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    hipify_cudnn_plan plan;
    hipify_cudnn_blend blend;
    void* gradient;
    HIPIFY_CUDNN_REQUIRE(alpha && x && dy && beta && dw);
    HIPIFY_CUDNN_TRY(hipify_cudnn_make_plan(&call, &plan, HIPIFY_CUDNN_FILTER, x_shape, filter, convolution,
                                            dy_shape, algorithm, workspace, workspace_size));
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, &filter->tensor, dw);
    gradient = plan.reversed ? hipify_cudnn_scratch(&call, hipify_cudnn_bytes(blend.shape)) : blend.result;
    HIPIFY_CUDNN_STEP(&call, miopenConvolutionBackwardWeights(
                                 handle->miopen, &call.one, plan.operands.y, dy, plan.operands.x, x,
                                 plan.operands.convolution, plan.found.bwd_weights_algo, &call.zero,
                                 plan.operands.w, gradient, plan.workspace, plan.found.memory));
    if (plan.reversed) hipify_cudnn_reverse_filter(&call, blend.shape, gradient, blend.result);
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnConvolutionBackwardBias(cudnnHandle_t handle, const void* alpha,
                                                         cudnnTensorDescriptor_t dy_shape, const void* dy,
                                                         const void* beta, cudnnTensorDescriptor_t db_shape,
                                                         void* db) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t dy_view, db_view;
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && dy && beta && db && hipify_cudnn_repeats_into(db_shape, dy_shape));
    HIPIFY_CUDNN_REQUIRE(db_shape->dims[1] == dy_shape->dims[1] &&
                         hipify_cudnn_elements(db_shape) == (size_t)dy_shape->dims[1]);
    dy_view = hipify_cudnn_describe_by_channel(&call, dy_shape, dy_shape->dims[1],
                                               hipify_cudnn_inside_channel(dy_shape));
    db_view = hipify_cudnn_describe_by_channel(&call, db_shape, db_shape->dims[1], 1);
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, db_shape, db);
    HIPIFY_CUDNN_STEP(&call, miopenConvolutionBackwardBias(handle->miopen, &call.one, dy_view, dy, &call.zero,
                                                           db_view, blend.result));
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

#endif
