/* curand.h on hipRAND. */
/* link: hiprand */
#ifndef HIPIFY_HIPRAND_HIPRAND_H
#define HIPIFY_HIPRAND_HIPRAND_H

#include <hipify/begin.h>

/* hipRAND includes HIP's header for half, which gets CUDA's members only if the shim comes first. */
#include <hipify/hip/hip_fp16.h>
#include <hipify/runtime/library_version.h>

#ifdef __cplusplus
#include <hiprand/hiprand.h>
#else
/* rocRAND names the half type, which HIP does not declare for C. */
#define __half struct __half_raw
#define half hipifyrandHalf
#include <hiprand/hiprand.h>
#undef half
#undef __half
#endif

#include <hipify/generated/curand.h>

static inline hiprandStatus_t hipifyrandGetVersion(int* version) {
    if (!version) return HIPRAND_STATUS_OUT_OF_RANGE;
    *version = HIPIFY_CURAND_VERSION;
    return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyrandGetProperty(hipLibraryPropertyType part, int* value) {
    const int is_known = hipifyVersionPart(HIPIFY_CURAND_VER_MAJOR, part, value);
    return is_known ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_OUT_OF_RANGE;
}

#include <hipify/end.h>

#endif
