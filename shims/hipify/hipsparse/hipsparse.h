/* cusparse.h on hipSPARSE. Valid C. */
/* link: hipsparse */
#ifndef HIPIFY_HIPSPARSE_HIPSPARSE_H
#define HIPIFY_HIPSPARSE_HIPSPARSE_H

#include <hipify/begin.h>

#include <hipify/hip/hip_complex.h>
#include <hipify/hip/hip_fp16.h>
#include <hipify/runtime/library_version.h>

#include <hipsparse/hipsparse.h>

#include <hipify/generated/cusparse.h>

/* cuSPARSE gives these buffer sizes as an int, and hipSPARSE as a size_t. */
static inline hipsparseStatus_t hipifysparseNarrowSize(hipsparseStatus_t status, const size_t* wide,
                                                       int* bytes) {
    if (status != HIPSPARSE_STATUS_SUCCESS) return status;
    if (!bytes || *wide > INT_MAX) return HIPSPARSE_STATUS_INVALID_VALUE;
    *bytes = (int)*wide;
    return status;
}

#define HIPIFY_BLOCK_BUFFER_SIZES(letter, Value)                                                            \
    static inline hipsparseStatus_t hipifysparse##letter##csr2gebsr_bufferSize(                             \
        hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t matrix, \
        const Value* values, const int* rows, const int* columns, int height, int width, int* bytes) {      \
        size_t wide = 0;                                                                                    \
        return hipifysparseNarrowSize(                                                                      \
            hipsparse##letter##csr2gebsr_bufferSize(handle, direction, m, n, matrix, values, rows, columns, \
                                                    height, width, &wide),                                  \
            &wide, bytes);                                                                                  \
    }                                                                                                       \
    static inline hipsparseStatus_t hipifysparse##letter##gebsr2gebsc_bufferSize(                           \
        hipsparseHandle_t handle, int m, int n, int blocks, const Value* values, const int* rows,           \
        const int* columns, int height, int width, int* bytes) {                                            \
        size_t wide = 0;                                                                                    \
        return hipifysparseNarrowSize(                                                                      \
            hipsparse##letter##gebsr2gebsc_bufferSize(handle, m, n, blocks, values, rows, columns, height,  \
                                                      width, &wide),                                        \
            &wide, bytes);                                                                                  \
    }
HIPIFY_BLOCK_BUFFER_SIZES(S, float)
HIPIFY_BLOCK_BUFFER_SIZES(D, double)
HIPIFY_BLOCK_BUFFER_SIZES(C, hipComplex)
HIPIFY_BLOCK_BUFFER_SIZES(Z, hipDoubleComplex)
#undef HIPIFY_BLOCK_BUFFER_SIZES

static inline hipsparseStatus_t hipifysparseGetVersion(hipsparseHandle_t handle, int* version) {
    (void)handle;
    if (!version) return HIPSPARSE_STATUS_INVALID_VALUE;
    *version = HIPIFY_CUSPARSE_VERSION;
    return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifysparseGetProperty(hipLibraryPropertyType part, int* value) {
    const int is_known = hipifyVersionPart(HIPIFY_TOOLKIT_MAJOR, part, value);
    return is_known ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_INVALID_VALUE;
}

#include <hipify/end.h>

#endif
