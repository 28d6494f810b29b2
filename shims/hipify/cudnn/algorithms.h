/* cuDNN's algorithm queries. Heuristics and timed searches alike get the answer of MIOpen's Find. */
#ifndef HIPIFY_CUDNN_ALGORITHMS_H
#define HIPIFY_CUDNN_ALGORITHMS_H

#include <hipify/cudnn/search.h>

static inline cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(cudnnHandle_t handle, int* count) {
    HIPIFY_CUDNN_REQUIRE(handle && count);
    *count = CUDNN_CONVOLUTION_FWD_ALGO_COUNT;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, int wanted, int* count,
    cudnnConvolutionFwdAlgoPerf_t* results) {
    return hipify_cudnn_rank_forward(handle, x, w, convolution, y, (size_t)-1, wanted, count, results);
}

static inline cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, int wanted, int* count,
    cudnnConvolutionFwdAlgoPerf_t* results) {
    return hipify_cudnn_rank_forward(handle, x, w, convolution, y, (size_t)-1, wanted, count, results);
}

static inline cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, const void* x_data, cudnnFilterDescriptor_t w,
    const void* w_data, cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, void* y_data,
    int wanted, int* count, cudnnConvolutionFwdAlgoPerf_t* results, void* workspace, size_t workspace_size) {
    (void)x_data, (void)w_data, (void)y_data, (void)workspace;
    return hipify_cudnn_rank_forward(handle, x, w, convolution, y, workspace_size, wanted, count, results);
}

static inline cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y,
    cudnnConvolutionFwdPreference_t preference, size_t memory_limit, cudnnConvolutionFwdAlgo_t* algorithm) {
    return hipify_cudnn_prefer_forward(handle, x, w, convolution, y, preference, memory_limit, algorithm);
}

static inline cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t y, cudnnConvolutionFwdAlgo_t algorithm,
    size_t* size) {
    return hipify_cudnn_workspace_forward(handle, x, w, convolution, y, algorithm, size);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(cudnnHandle_t handle,
                                                                             int* count) {
    HIPIFY_CUDNN_REQUIRE(handle && count);
    *count = CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
    cudnnHandle_t handle, cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t dx, int wanted, int* count,
    cudnnConvolutionBwdDataAlgoPerf_t* results) {
    return hipify_cudnn_rank_data(handle, dx, w, convolution, dy, (size_t)-1, wanted, count, results);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
    cudnnHandle_t handle, cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t dx, int wanted, int* count,
    cudnnConvolutionBwdDataAlgoPerf_t* results) {
    return hipify_cudnn_rank_data(handle, dx, w, convolution, dy, (size_t)-1, wanted, count, results);
}

static inline cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
    cudnnHandle_t handle, cudnnFilterDescriptor_t w, const void* w_data, cudnnTensorDescriptor_t dy,
    const void* dy_data, cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t dx, void* dx_data,
    int wanted, int* count, cudnnConvolutionBwdDataAlgoPerf_t* results, void* workspace,
    size_t workspace_size) {
    (void)w_data, (void)dy_data, (void)dx_data, (void)workspace;
    return hipify_cudnn_rank_data(handle, dx, w, convolution, dy, workspace_size, wanted, count, results);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm(
    cudnnHandle_t handle, cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t dx,
    cudnnConvolutionBwdDataPreference_t preference, size_t memory_limit,
    cudnnConvolutionBwdDataAlgo_t* algorithm) {
    return hipify_cudnn_prefer_data(handle, dx, w, convolution, dy, preference, memory_limit, algorithm);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
    cudnnHandle_t handle, cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t dx,
    cudnnConvolutionBwdDataAlgo_t algorithm, size_t* size) {
    return hipify_cudnn_workspace_data(handle, dx, w, convolution, dy, algorithm, size);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(cudnnHandle_t handle,
                                                                               int* count) {
    HIPIFY_CUDNN_REQUIRE(handle && count);
    *count = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnFilterDescriptor_t dw, int wanted, int* count,
    cudnnConvolutionBwdFilterAlgoPerf_t* results) {
    return hipify_cudnn_rank_filter(handle, x, dw, convolution, dy, (size_t)-1, wanted, count, results);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnFilterDescriptor_t dw, int wanted, int* count,
    cudnnConvolutionBwdFilterAlgoPerf_t* results) {
    return hipify_cudnn_rank_filter(handle, x, dw, convolution, dy, (size_t)-1, wanted, count, results);
}

static inline cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, const void* x_data, cudnnTensorDescriptor_t dy,
    const void* dy_data, cudnnConvolutionDescriptor_t convolution, cudnnFilterDescriptor_t dw, void* dw_data,
    int wanted, int* count, cudnnConvolutionBwdFilterAlgoPerf_t* results, void* workspace,
    size_t workspace_size) {
    (void)x_data, (void)dy_data, (void)dw_data, (void)workspace;
    return hipify_cudnn_rank_filter(handle, x, dw, convolution, dy, workspace_size, wanted, count, results);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnFilterDescriptor_t dw,
    cudnnConvolutionBwdFilterPreference_t preference, size_t memory_limit,
    cudnnConvolutionBwdFilterAlgo_t* algorithm) {
    return hipify_cudnn_prefer_filter(handle, x, dw, convolution, dy, preference, memory_limit, algorithm);
}

static inline cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
    cudnnHandle_t handle, cudnnTensorDescriptor_t x, cudnnTensorDescriptor_t dy,
    cudnnConvolutionDescriptor_t convolution, cudnnFilterDescriptor_t dw,
    cudnnConvolutionBwdFilterAlgo_t algorithm, size_t* size) {
    return hipify_cudnn_workspace_filter(handle, x, dw, convolution, dy, algorithm, size);
}

#endif
