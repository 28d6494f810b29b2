/* cuBLAS's compute types, for hipBLAS and hipBLASLt. */
#ifndef HIPIFY_HIPBLAS_COMPUTE_TYPE_H
#define HIPIFY_HIPBLAS_COMPUTE_TYPE_H

/* FAST types allow less precision and PEDANTIC ones forbid shortcuts. The plain type does what both ask, and
 * is the only one that AMD's libraries take on every GPU. */
static inline hipblasComputeType_t hipifyblasPlainComputeType(hipblasComputeType_t type) {
    if (type == HIPBLAS_COMPUTE_16F_PEDANTIC) return HIPBLAS_COMPUTE_16F;
    if (type == HIPBLAS_COMPUTE_64F_PEDANTIC) return HIPBLAS_COMPUTE_64F;
    if (type == HIPBLAS_COMPUTE_32I_PEDANTIC) return HIPBLAS_COMPUTE_32I;
    if (type == HIPBLAS_COMPUTE_32F_PEDANTIC || type == HIPBLAS_COMPUTE_32F_FAST_16F ||
        type == HIPBLAS_COMPUTE_32F_FAST_16BF || type == HIPBLAS_COMPUTE_32F_FAST_TF32)
        return HIPBLAS_COMPUTE_32F;
    return type;
}

#ifdef __cplusplus
/* cuBLAS still lets C++ name the compute type by a data type. */
static inline hipblasComputeType_t hipifyblasPlainComputeType(hipDataType type) {
    if (type == HIP_R_16F) return HIPBLAS_COMPUTE_16F;
    if (type == HIP_R_64F || type == HIP_C_64F) return HIPBLAS_COMPUTE_64F;
    return type == HIP_R_32I ? HIPBLAS_COMPUTE_32I : HIPBLAS_COMPUTE_32F;
}
#endif

#endif
