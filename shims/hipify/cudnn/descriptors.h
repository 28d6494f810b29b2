/* Creating, setting and reading cuDNN's descriptors. None of this calls MIOpen. */
#ifndef HIPIFY_CUDNN_DESCRIPTORS_H
#define HIPIFY_CUDNN_DESCRIPTORS_H

#include <hipify/cudnn/types.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define HIPIFY_CUDNN_REQUIRE(condition)                  \
    do {                                                 \
        if (!(condition)) return CUDNN_STATUS_BAD_PARAM; \
    } while (0)

#define HIPIFY_CUDNN_TRY(call)                                           \
    do {                                                                 \
        cudnnStatus_t hipify_status = (call);                            \
        if (hipify_status != CUDNN_STATUS_SUCCESS) return hipify_status; \
    } while (0)

#define HIPIFY_CUDNN_LIFE_CYCLE(create, destroy, Descriptor)                   \
    static inline cudnnStatus_t create(Descriptor* descriptor) {               \
        HIPIFY_CUDNN_REQUIRE(descriptor);                                      \
        *descriptor = (Descriptor)calloc(1, sizeof **descriptor);              \
        return *descriptor ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_ALLOC_FAILED; \
    }                                                                          \
    static inline cudnnStatus_t destroy(Descriptor descriptor) {               \
        free(descriptor);                                                      \
        return CUDNN_STATUS_SUCCESS;                                           \
    }

HIPIFY_CUDNN_LIFE_CYCLE(cudnnCreateTensorDescriptor, cudnnDestroyTensorDescriptor, cudnnTensorDescriptor_t)
HIPIFY_CUDNN_LIFE_CYCLE(cudnnCreateFilterDescriptor, cudnnDestroyFilterDescriptor, cudnnFilterDescriptor_t)
HIPIFY_CUDNN_LIFE_CYCLE(cudnnCreatePoolingDescriptor, cudnnDestroyPoolingDescriptor, cudnnPoolingDescriptor_t)
HIPIFY_CUDNN_LIFE_CYCLE(cudnnCreateActivationDescriptor, cudnnDestroyActivationDescriptor,
                        cudnnActivationDescriptor_t)
HIPIFY_CUDNN_LIFE_CYCLE(cudnnCreateConvolutionDescriptor, cudnnDestroyConvolutionDescriptor,
                        cudnnConvolutionDescriptor_t)

static inline int hipify_cudnn_at_least(const int* values, int count, int lowest) {
    while (values && count > 0 && values[count - 1] >= lowest) --count;
    return values && count == 0;
}

static inline void hipify_cudnn_copy(int* to, const int* from, int wanted, int available) {
    int i;
    for (i = 0; to && i < wanted && i < available; ++i) to[i] = from[i];
}

/* Tensors */

static inline size_t hipify_cudnn_element_size(cudnnDataType_t type) {
    if (type == CUDNN_DATA_DOUBLE || type == CUDNN_DATA_INT64) return 8;
    if (type == CUDNN_DATA_HALF || type == CUDNN_DATA_BFLOAT16) return 2;
    return type == CUDNN_DATA_INT8 || type == CUDNN_DATA_UINT8 ? 1 : 4;
}

static inline size_t hipify_cudnn_elements(const hipify_cudnn_tensor* tensor) {
    size_t count = 1;
    int i;
    for (i = 0; i < tensor->rank; ++i) count *= (size_t)tensor->dims[i];
    return count;
}

/* From the first element to the last, gaps included. */
static inline size_t hipify_cudnn_bytes(const hipify_cudnn_tensor* tensor) {
    size_t span = 1;
    int i;
    for (i = 0; i < tensor->rank; ++i) span += (size_t)(tensor->dims[i] - 1) * (size_t)tensor->strides[i];
    return span * hipify_cudnn_element_size(tensor->type);
}

static inline int hipify_cudnn_is_set(const hipify_cudnn_tensor* tensor) { return tensor && tensor->rank; }

static inline int hipify_cudnn_is_packed(const hipify_cudnn_tensor* t) {
    return hipify_cudnn_bytes(t) == hipify_cudnn_elements(t) * hipify_cudnn_element_size(t->type);
}

static inline int hipify_cudnn_same_shape(const hipify_cudnn_tensor* a, const hipify_cudnn_tensor* b) {
    return hipify_cudnn_is_set(a) && hipify_cudnn_is_set(b) && a->type == b->type && a->rank == b->rank &&
           memcmp(a->dims, b->dims, sizeof a->dims) == 0;
}

static inline int hipify_cudnn_same_layout(const hipify_cudnn_tensor* a, const hipify_cudnn_tensor* b) {
    int i;
    for (i = 0; i < a->rank; ++i)
        if (a->dims[i] > 1 && a->strides[i] != b->strides[i]) return 0;
    return 1;
}

static inline cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, cudnnDataType_t type,
                                                       int rank, const int dims[], const int strides[]) {
    hipify_cudnn_tensor result;
    HIPIFY_CUDNN_REQUIRE(tensor);
    if (rank < 1 || rank > CUDNN_DIM_MAX) return CUDNN_STATUS_NOT_SUPPORTED;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_at_least(dims, rank, 1) && hipify_cudnn_at_least(strides, rank, 1));
    memset(&result, 0, sizeof result);
    result.type = type;
    result.rank = rank;
    hipify_cudnn_copy(result.dims, dims, rank, rank);
    hipify_cudnn_copy(result.strides, strides, rank, rank);
    *tensor = result;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetTensorNdDescriptorEx(cudnnTensorDescriptor_t tensor,
                                                         cudnnTensorFormat_t format, cudnnDataType_t type,
                                                         int rank, const int dims[]) {
    int strides[CUDNN_DIM_MAX], i, channels_last = format == CUDNN_TENSOR_NHWC && rank > 2;
    long long stride;
    if (rank < 1 || rank > CUDNN_DIM_MAX) return CUDNN_STATUS_NOT_SUPPORTED;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_at_least(dims, rank, 1));
    HIPIFY_CUDNN_REQUIRE(format == CUDNN_TENSOR_NCHW || format == CUDNN_TENSOR_NHWC);
    stride = channels_last ? dims[1] : 1;
    for (i = rank - 1; i >= 0; --i) {
        if (stride > INT_MAX) return CUDNN_STATUS_NOT_SUPPORTED;
        strides[i] = channels_last && i == 1 ? 1 : (int)stride;
        if (!channels_last || i != 1) stride *= dims[i];
    }
    return cudnnSetTensorNdDescriptor(tensor, type, rank, dims, strides);
}

static inline cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t tensor,
                                                       cudnnTensorFormat_t format, cudnnDataType_t type,
                                                       int n, int c, int h, int w) {
    const int dims[] = {n, c, h, w};
    return cudnnSetTensorNdDescriptorEx(tensor, format, type, 4, dims);
}

static inline cudnnStatus_t cudnnSetTensor4dDescriptorEx(cudnnTensorDescriptor_t tensor, cudnnDataType_t type,
                                                         int n, int c, int h, int w, int n_stride,
                                                         int c_stride, int h_stride, int w_stride) {
    const int dims[] = {n, c, h, w}, strides[] = {n_stride, c_stride, h_stride, w_stride};
    return cudnnSetTensorNdDescriptor(tensor, type, 4, dims, strides);
}

static inline cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t tensor, int wanted,
                                                       cudnnDataType_t* type, int* rank, int dims[],
                                                       int strides[]) {
    HIPIFY_CUDNN_REQUIRE(tensor && type && rank);
    *type = tensor->type;
    *rank = tensor->rank;
    hipify_cudnn_copy(dims, tensor->dims, wanted, tensor->rank);
    hipify_cudnn_copy(strides, tensor->strides, wanted, tensor->rank);
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t hipify_cudnn_spread(const int* values, int* n, int* c, int* h, int* w) {
    HIPIFY_CUDNN_REQUIRE(n && c && h && w);
    *n = values[0], *c = values[1], *h = values[2], *w = values[3];
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetTensor4dDescriptor(cudnnTensorDescriptor_t tensor, cudnnDataType_t* type,
                                                       int* n, int* c, int* h, int* w, int* n_stride,
                                                       int* c_stride, int* h_stride, int* w_stride) {
    HIPIFY_CUDNN_REQUIRE(tensor && type);
    *type = tensor->type;
    HIPIFY_CUDNN_TRY(hipify_cudnn_spread(tensor->dims, n, c, h, w));
    return hipify_cudnn_spread(tensor->strides, n_stride, c_stride, h_stride, w_stride);
}

static inline cudnnStatus_t cudnnGetTensorSizeInBytes(cudnnTensorDescriptor_t tensor, size_t* size) {
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_is_set(tensor) && size);
    *size = hipify_cudnn_bytes(tensor);
    return CUDNN_STATUS_SUCCESS;
}

/* Filters */

static inline cudnnStatus_t cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t filter, cudnnDataType_t type,
                                                       cudnnTensorFormat_t format, int rank,
                                                       const int dims[]) {
    HIPIFY_CUDNN_REQUIRE(filter);
    HIPIFY_CUDNN_TRY(cudnnSetTensorNdDescriptorEx(&filter->tensor, format, type, rank, dims));
    filter->format = format;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t filter, cudnnDataType_t type,
                                                       cudnnTensorFormat_t format, int k, int c, int h,
                                                       int w) {
    const int dims[] = {k, c, h, w};
    return cudnnSetFilterNdDescriptor(filter, type, format, 4, dims);
}

static inline cudnnStatus_t cudnnGetFilterNdDescriptor(cudnnFilterDescriptor_t filter, int wanted,
                                                       cudnnDataType_t* type, cudnnTensorFormat_t* format,
                                                       int* rank, int dims[]) {
    HIPIFY_CUDNN_REQUIRE(filter && format);
    *format = filter->format;
    return cudnnGetTensorNdDescriptor(&filter->tensor, wanted, type, rank, dims, NULL);
}

static inline cudnnStatus_t cudnnGetFilter4dDescriptor(cudnnFilterDescriptor_t filter, cudnnDataType_t* type,
                                                       cudnnTensorFormat_t* format, int* k, int* c, int* h,
                                                       int* w) {
    int rank;
    HIPIFY_CUDNN_TRY(cudnnGetFilterNdDescriptor(filter, 0, type, format, &rank, NULL));
    return hipify_cudnn_spread(filter->tensor.dims, k, c, h, w);
}

static inline cudnnStatus_t cudnnGetFilterSizeInBytes(cudnnFilterDescriptor_t filter, size_t* size) {
    return cudnnGetTensorSizeInBytes(filter ? &filter->tensor : NULL, size);
}

/* Convolutions */

static inline cudnnStatus_t hipify_cudnn_set_sweep(hipify_cudnn_sweep* sweep, int rank, const int* pads,
                                                   const int* strides) {
    if (rank < 1 || rank > CUDNN_DIM_MAX - 2) return CUDNN_STATUS_NOT_SUPPORTED;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_at_least(pads, rank, 0) && hipify_cudnn_at_least(strides, rank, 1));
    memset(sweep, 0, sizeof *sweep);
    sweep->rank = rank;
    hipify_cudnn_copy(sweep->pads, pads, rank, rank);
    hipify_cudnn_copy(sweep->strides, strides, rank, rank);
    return CUDNN_STATUS_SUCCESS;
}

/* How many places a window takes along spatial dimension i; 0 when it does not fit. */
static inline int hipify_cudnn_places(const hipify_cudnn_sweep* sweep, int i, int length, int window) {
    int room = length + 2 * sweep->pads[i] - window;
    return room < 0 ? 0 : room / sweep->strides[i] + 1;
}

static inline int hipify_cudnn_groups(const struct cudnnConvolutionStruct* convolution) {
    return convolution->groups ? convolution->groups : 1;
}

static inline cudnnStatus_t cudnnSetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convolution,
                                                            int rank, const int pads[], const int strides[],
                                                            const int dilations[],
                                                            cudnnConvolutionMode_t mode,
                                                            cudnnDataType_t compute_type) {
    HIPIFY_CUDNN_REQUIRE(convolution && hipify_cudnn_at_least(dilations, rank, 1));
    HIPIFY_CUDNN_TRY(hipify_cudnn_set_sweep(&convolution->sweep, rank, pads, strides));
    hipify_cudnn_copy(convolution->dilations, dilations, rank, rank);
    convolution->mode = mode;
    convolution->compute_type = compute_type;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convolution,
                                                            int pad_h, int pad_w, int stride_h, int stride_w,
                                                            int dilation_h, int dilation_w,
                                                            cudnnConvolutionMode_t mode,
                                                            cudnnDataType_t compute_type) {
    const int pads[] = {pad_h, pad_w}, strides[] = {stride_h, stride_w};
    const int dilations[] = {dilation_h, dilation_w};
    return cudnnSetConvolutionNdDescriptor(convolution, 2, pads, strides, dilations, mode, compute_type);
}

static inline cudnnStatus_t cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t convolution,
                                                            int wanted, int* rank, int pads[], int strides[],
                                                            int dilations[], cudnnConvolutionMode_t* mode,
                                                            cudnnDataType_t* compute_type) {
    HIPIFY_CUDNN_REQUIRE(convolution && rank && mode && compute_type);
    *rank = convolution->sweep.rank;
    hipify_cudnn_copy(pads, convolution->sweep.pads, wanted, *rank);
    hipify_cudnn_copy(strides, convolution->sweep.strides, wanted, *rank);
    hipify_cudnn_copy(dilations, convolution->dilations, wanted, *rank);
    *mode = convolution->mode;
    *compute_type = convolution->compute_type;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convolution,
                                                            int* pad_h, int* pad_w, int* stride_h,
                                                            int* stride_w, int* dilation_h, int* dilation_w,
                                                            cudnnConvolutionMode_t* mode,
                                                            cudnnDataType_t* compute_type) {
    int rank, values[4] = {0, 0, 0, 0};
    HIPIFY_CUDNN_REQUIRE(dilation_h && dilation_w);
    HIPIFY_CUDNN_TRY(
        cudnnGetConvolutionNdDescriptor(convolution, 2, &rank, values, values + 2, NULL, mode, compute_type));
    *dilation_h = convolution->dilations[0];
    *dilation_w = convolution->dilations[1];
    return hipify_cudnn_spread(values, pad_h, pad_w, stride_h, stride_w);
}

static inline cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t convolution,
                                                          int groups) {
    HIPIFY_CUDNN_REQUIRE(convolution && groups >= 1);
    convolution->groups = groups;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t convolution,
                                                          int* groups) {
    HIPIFY_CUDNN_REQUIRE(convolution && groups);
    *groups = hipify_cudnn_groups(convolution);
    return CUDNN_STATUS_SUCCESS;
}

/* Only remembered: MIOpen decides for itself when to use matrix cores. */
static inline cudnnStatus_t cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t convolution,
                                                        cudnnMathType_t math) {
    HIPIFY_CUDNN_REQUIRE(convolution);
    convolution->math = math;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t convolution,
                                                        cudnnMathType_t* math) {
    HIPIFY_CUDNN_REQUIRE(convolution && math);
    *math = convolution->math;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(cudnnConvolutionDescriptor_t convolution,
                                                                  cudnnTensorDescriptor_t x,
                                                                  cudnnFilterDescriptor_t filter, int rank,
                                                                  int dims[]) {
    int i;
    HIPIFY_CUDNN_REQUIRE(convolution && x && filter && dims && convolution->sweep.rank);
    HIPIFY_CUDNN_REQUIRE(rank == x->rank && rank == filter->tensor.rank);
    HIPIFY_CUDNN_REQUIRE(rank == convolution->sweep.rank + 2);
    HIPIFY_CUDNN_REQUIRE(x->dims[1] == filter->tensor.dims[1] * hipify_cudnn_groups(convolution));
    dims[0] = x->dims[0];
    dims[1] = filter->tensor.dims[0];
    for (i = 2; i < rank; ++i) {
        int reach = (filter->tensor.dims[i] - 1) * convolution->dilations[i - 2] + 1;
        dims[i] = hipify_cudnn_places(&convolution->sweep, i - 2, x->dims[i], reach);
        HIPIFY_CUDNN_REQUIRE(dims[i] > 0);
    }
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(cudnnConvolutionDescriptor_t convolution,
                                                                  cudnnTensorDescriptor_t x,
                                                                  cudnnFilterDescriptor_t filter, int* n,
                                                                  int* c, int* h, int* w) {
    int dims[4];
    HIPIFY_CUDNN_TRY(cudnnGetConvolutionNdForwardOutputDim(convolution, x, filter, 4, dims));
    return hipify_cudnn_spread(dims, n, c, h, w);
}

/* Pooling */

static inline cudnnStatus_t cudnnSetPoolingNdDescriptor(cudnnPoolingDescriptor_t pooling,
                                                        cudnnPoolingMode_t mode, cudnnNanPropagation_t nans,
                                                        int rank, const int window[], const int pads[],
                                                        const int strides[]) {
    HIPIFY_CUDNN_REQUIRE(pooling && hipify_cudnn_at_least(window, rank, 1));
    HIPIFY_CUDNN_TRY(hipify_cudnn_set_sweep(&pooling->sweep, rank, pads, strides));
    hipify_cudnn_copy(pooling->window, window, rank, rank);
    pooling->mode = mode;
    pooling->nans = nans;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnSetPooling2dDescriptor(cudnnPoolingDescriptor_t pooling,
                                                        cudnnPoolingMode_t mode, cudnnNanPropagation_t nans,
                                                        int window_h, int window_w, int pad_h, int pad_w,
                                                        int stride_h, int stride_w) {
    const int window[] = {window_h, window_w}, pads[] = {pad_h, pad_w}, strides[] = {stride_h, stride_w};
    return cudnnSetPoolingNdDescriptor(pooling, mode, nans, 2, window, pads, strides);
}

static inline cudnnStatus_t cudnnGetPoolingNdDescriptor(cudnnPoolingDescriptor_t pooling, int wanted,
                                                        cudnnPoolingMode_t* mode, cudnnNanPropagation_t* nans,
                                                        int* rank, int window[], int pads[], int strides[]) {
    HIPIFY_CUDNN_REQUIRE(pooling && mode && nans && rank);
    *mode = pooling->mode;
    *nans = pooling->nans;
    *rank = pooling->sweep.rank;
    hipify_cudnn_copy(window, pooling->window, wanted, *rank);
    hipify_cudnn_copy(pads, pooling->sweep.pads, wanted, *rank);
    hipify_cudnn_copy(strides, pooling->sweep.strides, wanted, *rank);
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetPooling2dDescriptor(cudnnPoolingDescriptor_t pooling,
                                                        cudnnPoolingMode_t* mode, cudnnNanPropagation_t* nans,
                                                        int* window_h, int* window_w, int* pad_h, int* pad_w,
                                                        int* stride_h, int* stride_w) {
    int rank, values[4] = {0, 0, 0, 0};
    HIPIFY_CUDNN_REQUIRE(window_h && window_w);
    HIPIFY_CUDNN_TRY(cudnnGetPoolingNdDescriptor(pooling, 2, mode, nans, &rank, NULL, values, values + 2));
    *window_h = pooling->window[0];
    *window_w = pooling->window[1];
    return hipify_cudnn_spread(values, pad_h, pad_w, stride_h, stride_w);
}

static inline cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(cudnnPoolingDescriptor_t pooling,
                                                              cudnnTensorDescriptor_t x, int rank,
                                                              int dims[]) {
    int i;
    HIPIFY_CUDNN_REQUIRE(pooling && x && dims && pooling->sweep.rank);
    HIPIFY_CUDNN_REQUIRE(rank == x->rank && rank == pooling->sweep.rank + 2);
    hipify_cudnn_copy(dims, x->dims, 2, 2);
    for (i = 2; i < rank; ++i)
        dims[i] = hipify_cudnn_places(&pooling->sweep, i - 2, x->dims[i], pooling->window[i - 2]);
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetPooling2dForwardOutputDim(cudnnPoolingDescriptor_t pooling,
                                                              cudnnTensorDescriptor_t x, int* n, int* c,
                                                              int* h, int* w) {
    int dims[4];
    HIPIFY_CUDNN_TRY(cudnnGetPoolingNdForwardOutputDim(pooling, x, 4, dims));
    return hipify_cudnn_spread(dims, n, c, h, w);
}

/* Activation and batch normalisation */

static inline cudnnStatus_t cudnnSetActivationDescriptor(cudnnActivationDescriptor_t activation,
                                                         cudnnActivationMode_t mode,
                                                         cudnnNanPropagation_t nans, double coefficient) {
    HIPIFY_CUDNN_REQUIRE(activation && (unsigned int)mode <= CUDNN_ACTIVATION_IDENTITY);
    activation->mode = mode;
    activation->nans = nans;
    activation->coefficient = coefficient;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetActivationDescriptor(cudnnActivationDescriptor_t activation,
                                                         cudnnActivationMode_t* mode,
                                                         cudnnNanPropagation_t* nans, double* coefficient) {
    HIPIFY_CUDNN_REQUIRE(activation && mode && nans && coefficient);
    *mode = activation->mode;
    *nans = activation->nans;
    *coefficient = activation->coefficient;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnDeriveBNTensorDescriptor(cudnnTensorDescriptor_t derived,
                                                          cudnnTensorDescriptor_t x,
                                                          cudnnBatchNormMode_t mode) {
    int dims[CUDNN_DIM_MAX], i;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_is_set(x));
    for (i = 0; i < x->rank; ++i)
        dims[i] = i == 1 || (i > 1 && mode == CUDNN_BATCHNORM_PER_ACTIVATION) ? x->dims[i] : 1;
    return cudnnSetTensorNdDescriptorEx(
        derived, CUDNN_TENSOR_NCHW, x->type == CUDNN_DATA_DOUBLE ? x->type : CUDNN_DATA_FLOAT, x->rank, dims);
}

#endif
