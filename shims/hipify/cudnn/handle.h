/* cuDNN's handle, and the bookkeeping of one call into MIOpen. */
/* link: MIOpen */
#ifndef HIPIFY_CUDNN_HANDLE_H
#define HIPIFY_CUDNN_HANDLE_H

#include <hipify/config.h>
#include <hipify/cudnn/descriptors.h>
#include <hipify/hip/hip_runtime_api.h>

#ifndef __cplusplus
/* MIOpen's header uses this tag as a type name, which only C++ allows. */
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif
#include <miopen/miopen.h>

/* The start of each record that search.h keeps on a handle, which frees them as a list. */
typedef struct hipify_cudnn_link {
    struct hipify_cudnn_link* next;
} hipify_cudnn_link;

struct cudnnContext {
    miopenHandle_t miopen;
    hipStream_t stream;
    hipify_cudnn_link* searches;
};

static inline cudnnStatus_t hipify_cudnn_status(miopenStatus_t status) {
    switch (status) {
        case miopenStatusSuccess: return CUDNN_STATUS_SUCCESS;
        case miopenStatusNotInitialized: return CUDNN_STATUS_NOT_INITIALIZED;
        case miopenStatusInvalidValue:
        case miopenStatusBadParm: return CUDNN_STATUS_BAD_PARAM;
        case miopenStatusAllocFailed: return CUDNN_STATUS_ALLOC_FAILED;
        case miopenStatusInternalError: return CUDNN_STATUS_INTERNAL_ERROR;
        case miopenStatusNotImplemented:
        case miopenStatusUnsupportedOp: return CUDNN_STATUS_NOT_SUPPORTED;
        default: return CUDNN_STATUS_EXECUTION_FAILED;
    }
}

static inline const char* cudnnGetErrorString(cudnnStatus_t status) {
#define HIPIFY_CUDNN_NAME(name) \
    case name: return #name
    switch (status) {
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_SUCCESS);
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_NOT_INITIALIZED);
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_BAD_PARAM);
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_NOT_SUPPORTED);
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_INTERNAL_ERROR);
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_ALLOC_FAILED);
        HIPIFY_CUDNN_NAME(CUDNN_STATUS_EXECUTION_FAILED);
        default: return "CUDNN_UNKNOWN_STATUS";
    }
#undef HIPIFY_CUDNN_NAME
}

static inline size_t cudnnGetVersion(void) { return CUDNN_VERSION; }
static inline size_t cudnnGetCudartVersion(void) { return HIPIFY_CUDA_VERSION; }

/* The null stream is named because miopenCreate may make a stream of its own. */
static inline cudnnStatus_t cudnnCreate(cudnnHandle_t* handle) {
    HIPIFY_CUDNN_REQUIRE(handle);
    *handle = (cudnnHandle_t)calloc(1, sizeof **handle);
    if (!*handle) return CUDNN_STATUS_ALLOC_FAILED;
    if (miopenCreateWithStream(&(*handle)->miopen, NULL) == miopenStatusSuccess) return CUDNN_STATUS_SUCCESS;
    free(*handle);
    *handle = NULL;
    return CUDNN_STATUS_NOT_INITIALIZED;
}

static inline cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) {
    cudnnStatus_t status;
    if (!handle) return CUDNN_STATUS_SUCCESS;
    status = hipify_cudnn_status(miopenDestroy(handle->miopen));
    while (handle->searches) {
        hipify_cudnn_link* search = handle->searches;
        handle->searches = search->next;
        free(search);
    }
    free(handle);
    return status;
}

static inline cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, hipStream_t stream) {
    HIPIFY_CUDNN_REQUIRE(handle);
    if (stream != handle->stream)
        HIPIFY_CUDNN_TRY(hipify_cudnn_status(miopenSetStream(handle->miopen, stream)));
    handle->stream = stream;
    return CUDNN_STATUS_SUCCESS;
}

static inline cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, hipStream_t* stream) {
    HIPIFY_CUDNN_REQUIRE(handle && stream);
    *stream = handle->stream;
    return CUDNN_STATUS_SUCCESS;
}

/* One cuDNN call takes several steps. This holds the first failure, after which every step is skipped, and
   all that the steps made, which hipify_cudnn_finish releases. */
typedef struct {
    cudnnHandle_t handle;
    cudnnStatus_t status;
    float one, zero; /* The only alpha and beta that most of MIOpen accepts. */
    int tensor_count, buffer_count;
    miopenTensorDescriptor_t tensors[32];
    void* buffers[12];
    miopenConvolutionDescriptor_t convolution;
    miopenActivationDescriptor_t activation;
    miopenPoolingDescriptor_t pooling;
    miopenLRNDescriptor_t lrn;
} hipify_cudnn_call;

static inline hipify_cudnn_call hipify_cudnn_begin(cudnnHandle_t handle) {
    hipify_cudnn_call call;
    memset(&call, 0, sizeof call);
    call.handle = handle;
    call.status = handle ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_BAD_PARAM;
    call.one = 1;
    return call;
}

static inline int hipify_cudnn_ok(const hipify_cudnn_call* call) {
    return call->status == CUDNN_STATUS_SUCCESS;
}

static inline void hipify_cudnn_fail(hipify_cudnn_call* call, cudnnStatus_t status) {
    if (hipify_cudnn_ok(call)) call->status = status;
}

/* Arguments must be made beforehand, so that a failure to make one skips the step. */
#define HIPIFY_CUDNN_STEP(call, step)                                          \
    do {                                                                       \
        if (hipify_cudnn_ok(call)) (call)->status = hipify_cudnn_status(step); \
    } while (0)

#define HIPIFY_CUDNN_HIP_STEP(call, step, failure)                                   \
    do {                                                                             \
        if (hipify_cudnn_ok(call) && (step) != hipSuccess) (call)->status = failure; \
    } while (0)

/* Device memory until the call ends. Stream order makes it safe on any stream and inside a graph capture. */
static inline void* hipify_cudnn_scratch(hipify_cudnn_call* call, size_t bytes) {
    void* buffer = NULL;
    if (!bytes) return NULL;
    HIPIFY_CUDNN_HIP_STEP(call, hipMallocAsync(&buffer, bytes, call->handle->stream),
                          CUDNN_STATUS_ALLOC_FAILED);
    return hipify_cudnn_ok(call) ? call->buffers[call->buffer_count++] = buffer : NULL;
}

/* MIOpen's descriptor of a tensor. Its operations want four or five dimensions of a floating type. */
static inline miopenTensorDescriptor_t hipify_cudnn_describe(hipify_cudnn_call* call,
                                                             const hipify_cudnn_tensor* tensor) {
    miopenTensorDescriptor_t described = NULL;
    miopenDataType_t type = miopenFloat;
    int dims[5] = {1, 1, 1, 1, 1}, strides[5] = {1, 1, 1, 1, 1};
    if (tensor->type == CUDNN_DATA_HALF)
        type = miopenHalf;
    else if (tensor->type == CUDNN_DATA_BFLOAT16)
        type = miopenBFloat16;
    else if (tensor->type != CUDNN_DATA_FLOAT)
        hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
    if (tensor->rank > 5) hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
    hipify_cudnn_copy(dims, tensor->dims, 5, tensor->rank);
    hipify_cudnn_copy(strides, tensor->strides, 5, tensor->rank);
    HIPIFY_CUDNN_STEP(call, miopenCreateTensorDescriptor(&described));
    if (described) call->tensors[call->tensor_count++] = described;
    HIPIFY_CUDNN_STEP(call,
                      miopenSetTensorDescriptor(described, type, tensor->rank == 5 ? 5 : 4, dims, strides));
    return described;
}

static inline cudnnStatus_t hipify_cudnn_finish(hipify_cudnn_call* call) {
    while (call->tensor_count) miopenDestroyTensorDescriptor(call->tensors[--call->tensor_count]);
    if (call->convolution) miopenDestroyConvolutionDescriptor(call->convolution);
    if (call->activation) miopenDestroyActivationDescriptor(call->activation);
    if (call->pooling) miopenDestroyPoolingDescriptor(call->pooling);
    if (call->lrn) miopenDestroyLRNDescriptor(call->lrn);
    while (call->buffer_count)
        if (hipFreeAsync(call->buffers[--call->buffer_count], call->handle->stream) != hipSuccess)
            hipify_cudnn_fail(call, CUDNN_STATUS_EXECUTION_FAILED);
    return call->status;
}

#endif
