/* cuSOLVER's headers on hipSOLVER. Valid C. */
/* link: hipsolver */
#ifndef HIPIFY_HIPSOLVER_HIPSOLVER_H
#define HIPIFY_HIPSOLVER_HIPSOLVER_H

#include <hipify/begin.h>

#include <hipify/hipblas/hipblas.h>

#include <hipsolver/hipsolver.h>

#include <hipify/generated/cusolver.h>
#include <hipify/hipsolver/tuning.h>

static inline hipsolverStatus_t hipifysolverGetVersion(int* version) {
    if (!version) return HIPSOLVER_STATUS_INVALID_VALUE;
    *version = HIPIFY_CUSOLVER_VERSION;
    return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifysolverGetProperty(hipLibraryPropertyType part, int* value) {
    const int is_known = hipifyVersionPart(HIPIFY_CUSOLVER_VER_MAJOR, part, value);
    return is_known ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}

#include <hipify/end.h>

#endif
