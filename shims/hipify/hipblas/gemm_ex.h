/* The mixed-precision GEMMs. hipBLAS refuses most compute types and every algorithm but its default, so its
 * names are pointed at adapters that pass it only those. */
#ifndef HIPIFY_HIPBLAS_GEMM_EX_H
#define HIPIFY_HIPBLAS_GEMM_EX_H

#include <hipify/hipblas/bytes_to_float.h>
#include <hipify/hipblas/compute_type.h>

#ifdef __cplusplus
#define HIPIFY_GEMM_ADAPTER      \
    template <class ComputeType> \
    static inline hipblasStatus_t
#define HIPIFY_COMPUTE_TYPE ComputeType
#else
#define HIPIFY_GEMM_ADAPTER static inline hipblasStatus_t
#define HIPIFY_COMPUTE_TYPE hipblasComputeType_t
#endif

#define HIPIFY_GEMM_ADAPTERS(suffix, Size)                                                                   \
    HIPIFY_GEMM_ADAPTER hipifyblasGemmEx##suffix(                                                            \
        hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Size m, Size n, Size k,    \
        const void* alpha, const void* a, hipDataType a_type, Size lda, const void* b, hipDataType b_type,   \
        Size ldb, const void* beta, void* c, hipDataType c_type, Size ldc, HIPIFY_COMPUTE_TYPE compute,      \
        int algorithm) {                                                                                     \
        (void)algorithm;                                                                                     \
        const hipifyblasByteProduct product = {op_a, op_b, m, n, k, lda, ldb, ldc, alpha, beta};             \
        if (hipifyblasIsBytesToFloat(a_type, b_type, c_type))                                                \
            return hipifyblasBytesToFloat(handle, &product, a, b, c);                                        \
        return hipblasGemmEx##suffix(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb,     \
                                     beta, c, c_type, ldc, hipifyblasPlainComputeType(compute),              \
                                     HIPBLAS_GEMM_DEFAULT);                                                  \
    }                                                                                                        \
    HIPIFY_GEMM_ADAPTER hipifyblasGemmBatchedEx##suffix(                                                     \
        hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Size m, Size n, Size k,    \
        const void* alpha, const void* const a[], hipDataType a_type, Size lda, const void* const b[],       \
        hipDataType b_type, Size ldb, const void* beta, void* const c[], hipDataType c_type, Size ldc,       \
        Size batches, HIPIFY_COMPUTE_TYPE compute, int algorithm) {                                          \
        (void)algorithm;                                                                                     \
        const hipifyblasByteProduct product = {op_a, op_b, m, n, k, lda, ldb, ldc, alpha, beta};             \
        if (hipifyblasIsBytesToFloat(a_type, b_type, c_type))                                                \
            return hipifyblasListedBytesToFloat(handle, &product, a, b, c, batches);                         \
        return hipblasGemmBatchedEx##suffix(handle, op_a, op_b, m, n, k, alpha, (const void**)a, a_type,     \
                                            lda, (const void**)b, b_type, ldb, beta, (void**)c, c_type, ldc, \
                                            batches, hipifyblasPlainComputeType(compute),                    \
                                            HIPBLAS_GEMM_DEFAULT);                                           \
    }                                                                                                        \
    HIPIFY_GEMM_ADAPTER hipifyblasGemmStridedBatchedEx##suffix(                                              \
        hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Size m, Size n, Size k,    \
        const void* alpha, const void* a, hipDataType a_type, Size lda, long long a_stride, const void* b,   \
        hipDataType b_type, Size ldb, long long b_stride, const void* beta, void* c, hipDataType c_type,     \
        Size ldc, long long c_stride, Size batches, HIPIFY_COMPUTE_TYPE compute, int algorithm) {            \
        (void)algorithm;                                                                                     \
        const hipifyblasByteProduct product = {op_a, op_b, m, n, k, lda, ldb, ldc, alpha, beta};             \
        if (hipifyblasIsBytesToFloat(a_type, b_type, c_type))                                                \
            return hipifyblasStridedBytesToFloat(handle, &product, a, a_stride, b, b_stride, c, c_stride,    \
                                                 batches);                                                   \
        return hipblasGemmStridedBatchedEx##suffix(                                                          \
            handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, a_stride, b, b_type, ldb, b_stride, beta, c, \
            c_type, ldc, c_stride, batches, hipifyblasPlainComputeType(compute), HIPBLAS_GEMM_DEFAULT);      \
    }
HIPIFY_GEMM_ADAPTERS(, int)
HIPIFY_GEMM_ADAPTERS(_64, int64_t)
#undef HIPIFY_GEMM_ADAPTERS
#undef HIPIFY_GEMM_ADAPTER
#undef HIPIFY_COMPUTE_TYPE

#undef hipblasGemmEx
#undef hipblasGemmBatchedEx
#undef hipblasGemmStridedBatchedEx
#undef hipblasGemmEx_64
#undef hipblasGemmBatchedEx_64
#undef hipblasGemmStridedBatchedEx_64
#define hipblasGemmEx hipifyblasGemmEx
#define hipblasGemmBatchedEx hipifyblasGemmBatchedEx
#define hipblasGemmStridedBatchedEx hipifyblasGemmStridedBatchedEx
#define hipblasGemmEx_64 hipifyblasGemmEx_64
#define hipblasGemmBatchedEx_64 hipifyblasGemmBatchedEx_64
#define hipblasGemmStridedBatchedEx_64 hipifyblasGemmStridedBatchedEx_64

/* These two are GemmEx with single-precision arithmetic. */
static inline hipblasStatus_t hipifyblasSgemmEx(hipblasHandle_t handle, hipblasOperation_t op_a,
                                                hipblasOperation_t op_b, int m, int n, int k,
                                                const float* alpha, const void* a, hipDataType a_type,
                                                int lda, const void* b, hipDataType b_type, int ldb,
                                                const float* beta, void* c, hipDataType c_type, int ldc) {
    return hipifyblasGemmEx(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c,
                            c_type, ldc, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}

static inline hipblasStatus_t hipifyblasCgemmEx(hipblasHandle_t handle, hipblasOperation_t op_a,
                                                hipblasOperation_t op_b, int m, int n, int k,
                                                const hipComplex* alpha, const void* a, hipDataType a_type,
                                                int lda, const void* b, hipDataType b_type, int ldb,
                                                const hipComplex* beta, void* c, hipDataType c_type,
                                                int ldc) {
    return hipifyblasGemmEx(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c,
                            c_type, ldc, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}

#endif
