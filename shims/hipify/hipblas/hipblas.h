/* cublas_v2.h on hipBLAS. Valid C. */
/* link: hipblas */
#ifndef HIPIFY_HIPBLAS_HIPBLAS_H
#define HIPIFY_HIPBLAS_HIPBLAS_H

#include <hipify/begin.h>

/* The API whose types are cuBLAS's. From ROCm 7 there is no other. */
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif

/* Code relies on what cuBLAS's header includes. */
#include <hipify/hip/hip_complex.h>
#include <hipify/hip/hip_fp16.h>
#ifdef __HIP__
#include <hipify/hip/hip_bf16.h>
#endif

#include <hipblas/hipblas.h>

#include <hipify/generated/cublas.h>
#include <hipify/hipblas/gemm_ex.h>
#include <hipify/runtime/library_version.h>

/* Before ROCm 7 a new handle allows atomics, so that a routine's result may change from run to run. */
static inline hipblasStatus_t hipifyblasCreate(hipblasHandle_t* handle) {
    const hipblasStatus_t status = hipblasCreate(handle);
    return status == HIPBLAS_STATUS_SUCCESS ? hipblasSetAtomicsMode(*handle, HIPBLAS_ATOMICS_NOT_ALLOWED)
                                            : status;
}

/* The other modes allow or forbid lower precision inside a routine. The default has none, and hipBLAS refuses
 * the others. */
static inline hipblasStatus_t hipifyblasSetMathMode(hipblasHandle_t handle, int mode) {
    (void)mode;
    return hipblasSetMathMode(handle, HIPBLAS_DEFAULT_MATH);
}

static inline hipblasStatus_t hipifyblasSetWorkspace(hipblasHandle_t handle, void* workspace, size_t bytes) {
#if hipblasVersionMajor >= 3
    return hipblasSetWorkspace(handle, workspace, bytes);
#else
    /* Each handle goes on using the workspace that it allocated for itself. */
    (void)workspace, (void)bytes;
    return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
#endif
}

/* Leaves some multiprocessors to other streams, which changes no result. */
static inline hipblasStatus_t hipifyblasSetSmCountTarget(hipblasHandle_t handle, int count) {
    if (!handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
    return count < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
}

static inline size_t hipifyblasGetCudartVersion(void) { return HIPIFY_CUDA_VERSION; }

static inline hipblasStatus_t hipifyblasGetVersion(hipblasHandle_t handle, int* version) {
    (void)handle;
    if (!version) return HIPBLAS_STATUS_INVALID_VALUE;
    *version = HIPIFY_CUBLAS_VERSION;
    return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t hipifyblasGetProperty(hipLibraryPropertyType part, int* value) {
    const int is_known = hipifyVersionPart(HIPIFY_TOOLKIT_MAJOR, part, value);
    return is_known ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

#include <hipify/end.h>

#endif
