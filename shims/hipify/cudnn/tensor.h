/* Tensor arithmetic, and with it cuDNN's blending: output = alpha * result + beta * output.

   MIOpen's operations accept only alpha 1 and beta 0, so a result to be blended is computed in scratch
   memory and added afterwards. As in cuDNN, an output is never read when beta is 0: it may hold NaNs. */
#ifndef HIPIFY_CUDNN_TENSOR_H
#define HIPIFY_CUDNN_TENSOR_H

#include <hipify/cudnn/sum_kernel.h>

static inline float hipify_cudnn_factor(const void* factor) { return *(const float*)factor; }

/* The tensor with its dimensions in the order that `model` has them in memory. MIOpen's element-wise
   kernels take any packed tensor for NCHW, which after this it is. */
static inline hipify_cudnn_tensor hipify_cudnn_in_memory_order(const hipify_cudnn_tensor* tensor,
                                                               const hipify_cudnn_tensor* model) {
    hipify_cudnn_tensor ordered = *tensor;
    int i, j, stride = 1;
    for (i = 0; i < model->rank; ++i) {
        int place = 0;
        for (j = 0; j < model->rank; ++j) {
            const int outer = model->strides[j] - model->strides[i], longer = model->dims[j] - model->dims[i];
            place += outer > 0 || (outer == 0 && (longer > 0 || (longer == 0 && j < i)));
        }
        ordered.dims[place] = tensor->dims[i];
        ordered.strides[place] = tensor->strides[i];
    }
    for (i = ordered.rank - 1; i >= 0; --i) {
        if (ordered.dims[i] == 1) ordered.strides[i] = stride;
        if (i) stride = ordered.strides[i] * ordered.dims[i];
    }
    return ordered;
}

static inline miopenTensorDescriptor_t hipify_cudnn_describe_like(hipify_cudnn_call* call,
                                                                  const hipify_cudnn_tensor* tensor,
                                                                  const hipify_cudnn_tensor* model) {
    const hipify_cudnn_tensor ordered = hipify_cudnn_in_memory_order(tensor, model);
    int i;
    /* A stride that grows means that the tensor is not laid out as the model is. */
    for (i = 1; i < ordered.rank; ++i)
        if (ordered.strides[i] > ordered.strides[i - 1]) hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
    return hipify_cudnn_describe(call, &ordered);
}

/* A packed tensor of any layout as NCHW with the same channels: what lies outside them in memory becomes N,
   and what lies inside becomes H. */
static inline miopenTensorDescriptor_t hipify_cudnn_describe_by_channel(hipify_cudnn_call* call,
                                                                        const hipify_cudnn_tensor* tensor,
                                                                        int channels, int inside) {
    hipify_cudnn_tensor view = *tensor;
    const size_t outside = hipify_cudnn_elements(tensor) / (size_t)channels / (size_t)inside;
    if (!hipify_cudnn_is_packed(tensor) || outside > INT_MAX)
        hipify_cudnn_fail(call, CUDNN_STATUS_NOT_SUPPORTED);
    else
        hipify_cudnn_fail(call, cudnnSetTensor4dDescriptor(&view, CUDNN_TENSOR_NCHW, tensor->type,
                                                           (int)outside, channels, inside, 1));
    return hipify_cudnn_describe(call, &view);
}

static inline int hipify_cudnn_inside_channel(const hipify_cudnn_tensor* tensor) {
    return tensor->dims[1] > 1 ? tensor->strides[1] : 1;
}

static inline int hipify_cudnn_uses_own_kernel(const hipify_cudnn_tensor* shape) {
    return shape->type == CUDNN_DATA_BFLOAT16 || (shape->type == CUDNN_DATA_HALF && HIPIFY_CUDNN_HAS_KERNEL);
}

static inline void hipify_cudnn_add_by_own_kernel(hipify_cudnn_call* call, float alpha,
                                                  const hipify_cudnn_tensor* a_shape, const void* a,
                                                  float beta, const hipify_cudnn_tensor* c_shape, void* c,
                                                  int relu) {
    hipify_cudnn_sum sum;
    sum.a_shape = hipify_cudnn_in_memory_order(a_shape, c_shape);
    sum.c_shape = hipify_cudnn_in_memory_order(c_shape, c_shape);
    sum.a = (const unsigned short*)a;
    sum.c = (unsigned short*)c;
    sum.alpha = alpha;
    sum.beta = beta;
    sum.relu = relu;
    hipify_cudnn_run_sum(call, sum);
}

/* MIOpen reads the factor in the tensor's own type. One outside half's normal range is applied in steps. */
static inline void hipify_cudnn_scale_halves(hipify_cudnn_call* call, float factor,
                                             miopenTensorDescriptor_t described, void* c) {
    const unsigned int least = 0x38800000, greatest = 0x47000000, infinity = 0x7f800000; /* 2^-14 and 2^15 */
    unsigned int bits, magnitude, step;
    do {
        unsigned short half;
        memcpy(&bits, &factor, sizeof bits);
        magnitude = step = bits & 0x7fffffff;
        if (magnitude < least) step = least, factor *= 16384;
        if (magnitude > greatest && magnitude < infinity) step = greatest, factor /= 32768;
        half = (unsigned short)(step < infinity ? (step - least + 0x801000) >> 13 : step >> 13 & 0x7fff);
        if (step == magnitude && bits >> 31) half |= 0x8000;
        HIPIFY_CUDNN_STEP(call, miopenScaleTensor(call->handle->miopen, described, c, &half));
    } while (step != magnitude && hipify_cudnn_ok(call));
}

/* c = factor * c */
static inline void hipify_cudnn_scale(hipify_cudnn_call* call, float factor, const hipify_cudnn_tensor* shape,
                                      void* c) {
    miopenTensorDescriptor_t described;
    if (factor == 1) return;
    if (hipify_cudnn_uses_own_kernel(shape)) {
        hipify_cudnn_add_by_own_kernel(call, 0, shape, NULL, factor, shape, c, 0);
        return;
    }
    described = hipify_cudnn_describe_like(call, shape, shape);
    if (factor == 0)
        HIPIFY_CUDNN_STEP(call, miopenSetTensor(call->handle->miopen, described, c, &call->zero));
    else if (shape->type == CUDNN_DATA_HALF)
        hipify_cudnn_scale_halves(call, factor, described, c);
    else
        HIPIFY_CUDNN_STEP(call, miopenScaleTensor(call->handle->miopen, described, c, &factor));
}

/* Copies a tensor into another layout. */
static inline void hipify_cudnn_rearrange(hipify_cudnn_call* call, const hipify_cudnn_tensor* x_shape,
                                          const void* x, const hipify_cudnn_tensor* y_shape, void* y) {
    miopenTensorDescriptor_t x_described, y_described;
    if (hipify_cudnn_uses_own_kernel(y_shape)) {
        hipify_cudnn_add_by_own_kernel(call, 1, x_shape, x, 0, y_shape, y, 0);
        return;
    }
    x_described = hipify_cudnn_describe(call, x_shape);
    y_described = hipify_cudnn_describe(call, y_shape);
    /* MIOpen's kernel may multiply the old output by its beta, and NaN times zero is NaN. */
    hipify_cudnn_scale(call, 0, y_shape, y);
    HIPIFY_CUDNN_STEP(call, miopenTransformTensor(call->handle->miopen, &call->one, x_described, x,
                                                  &call->zero, y_described, y));
}

/* The data in the layout of `wanted`: itself, or a copy in scratch memory. */
static inline const void* hipify_cudnn_arranged(hipify_cudnn_call* call, const hipify_cudnn_tensor* shape,
                                                const void* data, const hipify_cudnn_tensor* wanted) {
    void* copy;
    if (hipify_cudnn_same_layout(shape, wanted)) return data;
    copy = hipify_cudnn_scratch(call, hipify_cudnn_bytes(wanted));
    hipify_cudnn_rearrange(call, shape, data, wanted, copy);
    return copy;
}

/* c = alpha * a + beta * c, with a repeated along its dimensions of length 1 */
static inline void hipify_cudnn_add(hipify_cudnn_call* call, float alpha, const hipify_cudnn_tensor* a_shape,
                                    const void* a, float beta, const hipify_cudnn_tensor* c_shape, void* c) {
    miopenTensorDescriptor_t a_described, c_described;
    if (a == c && hipify_cudnn_same_shape(a_shape, c_shape) && hipify_cudnn_same_layout(a_shape, c_shape)) {
        hipify_cudnn_scale(call, alpha + beta, c_shape, c);
        return;
    }
    if (hipify_cudnn_uses_own_kernel(c_shape)) {
        hipify_cudnn_add_by_own_kernel(call, alpha, a_shape, a, beta, c_shape, c, 0);
        return;
    }
    if (hipify_cudnn_same_shape(a_shape, c_shape)) {
        a = hipify_cudnn_arranged(call, a_shape, a, c_shape);
        a_shape = c_shape;
    }
    a_described = hipify_cudnn_describe_like(call, a_shape, c_shape);
    c_described = hipify_cudnn_describe_like(call, c_shape, c_shape);
    if (beta == 0) HIPIFY_CUDNN_STEP(call, miopenSetTensor(call->handle->miopen, c_described, c, &beta));
    /* MIOpen repeats only its second operand. */
    HIPIFY_CUDNN_STEP(call, miopenOpTensor(call->handle->miopen, miopenTensorOpAdd, &beta, c_described, c,
                                           &alpha, a_described, a, &call->zero, c_described, c));
}

typedef struct {
    const hipify_cudnn_tensor *shape, *result_shape;
    float alpha, beta;
    void *output, *result; /* MIOpen writes to result. */
} hipify_cudnn_blend;

/* For a result that MIOpen writes in the layout of `result_shape`, whatever the output's is. */
static inline hipify_cudnn_blend hipify_cudnn_begin_blend_from(hipify_cudnn_call* call, const void* alpha,
                                                               const hipify_cudnn_tensor* result_shape,
                                                               const void* beta,
                                                               const hipify_cudnn_tensor* shape,
                                                               void* output) {
    hipify_cudnn_blend blend;
    blend.shape = shape;
    blend.result_shape = result_shape;
    blend.alpha = hipify_cudnn_factor(alpha);
    blend.beta = hipify_cudnn_factor(beta);
    blend.output = blend.result = output;
    if (blend.beta != 0 || !hipify_cudnn_same_layout(result_shape, shape))
        blend.result = hipify_cudnn_scratch(call, hipify_cudnn_bytes(result_shape));
    return blend;
}

static inline hipify_cudnn_blend hipify_cudnn_begin_blend(hipify_cudnn_call* call, const void* alpha,
                                                          const void* beta, const hipify_cudnn_tensor* shape,
                                                          void* output) {
    return hipify_cudnn_begin_blend_from(call, alpha, shape, beta, shape, output);
}

static inline void hipify_cudnn_end_blend(hipify_cudnn_call* call, hipify_cudnn_blend blend) {
    if (blend.beta != 0) {
        hipify_cudnn_add(call, blend.alpha, blend.result_shape, blend.result, blend.beta, blend.shape,
                         blend.output);
        return;
    }
    if (blend.result != blend.output)
        hipify_cudnn_rearrange(call, blend.result_shape, blend.result, blend.shape, blend.output);
    hipify_cudnn_scale(call, blend.alpha, blend.shape, blend.output);
}

static inline int hipify_cudnn_repeats_into(const hipify_cudnn_tensor* a, const hipify_cudnn_tensor* c) {
    int i;
    if (!hipify_cudnn_is_set(a) || !hipify_cudnn_is_set(c) || a->rank != c->rank || a->type != c->type)
        return 0;
    for (i = 0; i < a->rank; ++i)
        if (a->dims[i] != 1 && a->dims[i] != c->dims[i]) return 0;
    return 1;
}

static inline cudnnStatus_t cudnnAddTensor(cudnnHandle_t handle, const void* alpha,
                                           cudnnTensorDescriptor_t a_shape, const void* a, const void* beta,
                                           cudnnTensorDescriptor_t c_shape, void* c) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    HIPIFY_CUDNN_REQUIRE(alpha && a && beta && c && hipify_cudnn_repeats_into(a_shape, c_shape));
    hipify_cudnn_add(&call, hipify_cudnn_factor(alpha), a_shape, a, hipify_cudnn_factor(beta), c_shape, c);
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnScaleTensor(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, void* y,
                                             const void* alpha) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_is_set(shape) && y && alpha);
    if (shape->type == CUDNN_DATA_DOUBLE) return CUDNN_STATUS_NOT_SUPPORTED; /* Its alpha is no float. */
    hipify_cudnn_scale(&call, hipify_cudnn_factor(alpha), shape, y);
    return hipify_cudnn_finish(&call);
}

/* Both libraries read the value in the tensor's own type. */
static inline cudnnStatus_t cudnnSetTensor(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, void* y,
                                           const void* value) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    miopenTensorDescriptor_t described;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_is_set(shape) && y && value);
    described = hipify_cudnn_describe_like(&call, shape, shape);
    HIPIFY_CUDNN_STEP(&call, miopenSetTensor(handle->miopen, described, y, value));
    return hipify_cudnn_finish(&call);
}

static inline cudnnStatus_t cudnnTransformTensor(cudnnHandle_t handle, const void* alpha,
                                                 cudnnTensorDescriptor_t x_shape, const void* x,
                                                 const void* beta, cudnnTensorDescriptor_t y_shape, void* y) {
    hipify_cudnn_call call = hipify_cudnn_begin(handle);
    hipify_cudnn_blend blend;
    HIPIFY_CUDNN_REQUIRE(alpha && x && beta && y && hipify_cudnn_is_set(x_shape) &&
                         hipify_cudnn_is_set(y_shape));
    if (x_shape->type != y_shape->type) return CUDNN_STATUS_NOT_SUPPORTED;
    HIPIFY_CUDNN_REQUIRE(hipify_cudnn_same_shape(x_shape, y_shape));
    blend = hipify_cudnn_begin_blend(&call, alpha, beta, y_shape, y);
    hipify_cudnn_rearrange(&call, x_shape, x, y_shape, blend.result);
    hipify_cudnn_end_blend(&call, blend);
    return hipify_cudnn_finish(&call);
}

#endif
