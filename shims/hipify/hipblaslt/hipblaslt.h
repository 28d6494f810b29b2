/* cublasLt.h on hipBLASLt, whose header is C++ only. */
/* link: hipblaslt */
#ifndef HIPIFY_HIPBLASLT_HIPBLASLT_H
#define HIPIFY_HIPBLASLT_HIPBLASLT_H

#include <hipify/begin.h>

#include <hipify/hipblas/hipblas.h>

#include <hipblaslt/hipblaslt.h>

#include <hipify/generated/cublaslt.h>
#include <hipify/hipblaslt/matmul.h>

/* Stands for the alignment of each matrix, on which hipBLASLt's choice of algorithm does not depend. */
#define HIPIFY_BLASLT_MATMUL_PREF_MIN_ALIGNMENT ((hipblasLtMatmulPreferenceAttributes_t)3)

inline hipblasStatus_t hipifyblasLtMatmulPreferenceSetAttribute(
    hipblasLtMatmulPreference_t preference, hipblasLtMatmulPreferenceAttributes_t attribute,
    const void* value, size_t bytes) {
    if (attribute == HIPIFY_BLASLT_MATMUL_PREF_MIN_ALIGNMENT) return HIPBLAS_STATUS_SUCCESS;
    return hipblasLtMatmulPreferenceSetAttribute(preference, attribute, value, bytes);
}

inline size_t hipifyblasLtGetVersion() { return HIPIFY_CUBLAS_VERSION; }

#include <hipify/end.h>

#endif
