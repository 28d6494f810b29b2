/* cuBLAS multiplies 8-bit integers into a matrix of floats, and hipBLAS only into one of integers. Any
 * compiler may read this, so there is no kernel: the host scales the integers, and waits for the stream to do
 * so. Valid C. */
#ifndef HIPIFY_HIPBLAS_BYTES_TO_FLOAT_H
#define HIPIFY_HIPBLAS_BYTES_TO_FLOAT_H

typedef struct hipifyblasByteProduct {
    hipblasOperation_t op_a, op_b;
    int64_t m, n, k, lda, ldb, ldc;
    const void *alpha, *beta;
} hipifyblasByteProduct;

static inline int hipifyblasIsBytesToFloat(hipDataType a_type, hipDataType b_type, hipDataType c_type) {
    return a_type == HIP_R_8I && b_type == HIP_R_8I && c_type == HIP_R_32F;
}

static inline hipblasStatus_t hipifyblasMultiplyToIntegers(hipblasHandle_t handle,
                                                           const hipifyblasByteProduct* product,
                                                           const void* a, const void* b, int32_t* sums) {
    const int32_t one = 1, zero = 0;
    hipblasPointerMode_t mode = HIPBLAS_POINTER_MODE_HOST;
    (void)hipblasGetPointerMode(handle, &mode);
    (void)hipblasSetPointerMode(handle, HIPBLAS_POINTER_MODE_HOST);
    const hipblasStatus_t status =
        hipblasGemmEx_64(handle, product->op_a, product->op_b, product->m, product->n, product->k, &one, a,
                         HIP_R_8I, product->lda, b, HIP_R_8I, product->ldb, &zero, sums, HIP_R_32I,
                         product->m, HIPBLAS_COMPUTE_32I, HIPBLAS_GEMM_DEFAULT);
    (void)hipblasSetPointerMode(handle, mode);
    return status;
}

/* C = alpha * sums + beta * C. `staged` is host memory for as many floats as there are sums. */
static inline hipError_t hipifyblasScaleSums(const hipifyblasByteProduct* product, const int32_t* sums,
                                             float* staged, void* c, hipStream_t stream) {
    int64_t index;
    const size_t column = (size_t)product->m * sizeof(float), pitch = (size_t)product->ldc * sizeof(float);
    const size_t columns = (size_t)product->n;
    float alpha = 0, beta = 0;
    hipError_t status = hipMemcpyAsync(&alpha, product->alpha, sizeof alpha, hipMemcpyDefault, stream);
    if (status == hipSuccess)
        status = hipMemcpyAsync(&beta, product->beta, sizeof beta, hipMemcpyDefault, stream);
    if (status == hipSuccess)
        status = hipMemcpy2DAsync(staged, column, c, pitch, column, columns, hipMemcpyDefault, stream);
    if (status == hipSuccess) status = hipStreamSynchronize(stream);
    if (status != hipSuccess) return status;
    for (index = 0; index < product->m * product->n; ++index)
        staged[index] = alpha * (float)sums[index] + (beta == 0 ? 0 : beta * staged[index]);
    status = hipMemcpy2DAsync(c, pitch, staged, column, column, columns, hipMemcpyDefault, stream);
    return status == hipSuccess ? hipStreamSynchronize(stream) : status;
}

static inline hipblasStatus_t hipifyblasBytesToFloat(hipblasHandle_t handle,
                                                     const hipifyblasByteProduct* product, const void* a,
                                                     const void* b, void* c) {
    hipStream_t stream = NULL;
    void* pinned = NULL;
    hipblasStatus_t status = hipblasGetStream(handle, &stream);
    if (status != HIPBLAS_STATUS_SUCCESS || product->m == 0 || product->n == 0) return status;
    if (product->m < 0 || product->n < 0 || product->ldc < product->m) return HIPBLAS_STATUS_INVALID_VALUE;
    const size_t count = (size_t)product->m * (size_t)product->n;
    if (hipHostMalloc(&pinned, count * (sizeof(int32_t) + sizeof(float)), hipHostMallocDefault) != hipSuccess)
        return HIPBLAS_STATUS_ALLOC_FAILED;
    int32_t* sums = (int32_t*)pinned;
    status = hipifyblasMultiplyToIntegers(handle, product, a, b, sums);
    if (status == HIPBLAS_STATUS_SUCCESS &&
        hipifyblasScaleSums(product, sums, (float*)(sums + count), c, stream) != hipSuccess)
        status = HIPBLAS_STATUS_EXECUTION_FAILED;
    (void)hipHostFree(pinned);
    return status;
}

static inline hipblasStatus_t hipifyblasStridedBytesToFloat(hipblasHandle_t handle,
                                                            const hipifyblasByteProduct* product,
                                                            const void* a, int64_t a_stride, const void* b,
                                                            int64_t b_stride, void* c, int64_t c_stride,
                                                            int64_t batches) {
    int64_t batch;
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    for (batch = 0; batch < batches && status == HIPBLAS_STATUS_SUCCESS; ++batch)
        status = hipifyblasBytesToFloat(handle, product, (const char*)a + batch * a_stride,
                                        (const char*)b + batch * b_stride, (float*)c + batch * c_stride);
    return status;
}

/* The three lists are in device memory. */
static inline hipblasStatus_t hipifyblasListedBytesToFloat(hipblasHandle_t handle,
                                                           const hipifyblasByteProduct* product,
                                                           const void* const* a, const void* const* b,
                                                           void* const* c, int64_t batches) {
    int64_t batch;
    int index;
    hipStream_t stream = NULL;
    hipblasStatus_t status = hipblasGetStream(handle, &stream);
    for (batch = 0; batch < batches && status == HIPBLAS_STATUS_SUCCESS; ++batch) {
        const void* entries[] = {a + batch, b + batch, c + batch};
        void* matrices[3];
        for (index = 0; index < 3; ++index)
            if (hipMemcpyWithStream(&matrices[index], entries[index], sizeof(void*), hipMemcpyDefault,
                                    stream) != hipSuccess)
                return HIPBLAS_STATUS_EXECUTION_FAILED;
        status = hipifyblasBytesToFloat(handle, product, matrices[0], matrices[1], matrices[2]);
    }
    return status;
}

#endif
