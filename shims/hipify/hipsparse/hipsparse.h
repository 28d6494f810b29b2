/* cusparse.h on hipSPARSE. Valid C. */
/* link: hipsparse */
#ifndef HIPIFY_HIPSPARSE_HIPSPARSE_H
#define HIPIFY_HIPSPARSE_HIPSPARSE_H

#include <hipify/hip/hip_complex.h>
#include <hipify/runtime/library_version.h>
#ifdef __HIP__
#include <hipify/hip/hip_fp16.h>
#endif

#include <hipsparse/hipsparse.h>

#include <hipify/generated/cusparse.h>

static inline hipsparseStatus_t hipifysparseGetVersion(hipsparseHandle_t handle, int *version) {
    (void)handle;
    if (!version) return HIPSPARSE_STATUS_INVALID_VALUE;
    *version = HIPIFY_CUSPARSE_VERSION;
    return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifysparseGetProperty(hipLibraryPropertyType part, int *value) {
    const int is_known = hipifyVersionPart(HIPIFY_TOOLKIT_MAJOR, part, value);
    return is_known ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_INVALID_VALUE;
}

#endif
