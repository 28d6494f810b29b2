/* cufft.h on hipFFT. Valid C. */
/* link: hipfft */
#ifndef HIPIFY_HIPFFT_HIPFFT_H
#define HIPIFY_HIPFFT_HIPFFT_H

#include <hipify/begin.h>

#include <hipify/hip/hip_complex.h>
#include <hipify/runtime/library_version.h>

#include <hipfft/hipfft.h>

#include <hipify/generated/cufft.h>

static inline hipfftResult hipifyfftGetVersion(int* version) {
    if (!version) return HIPFFT_INVALID_VALUE;
    *version = HIPIFY_CUFFT_VERSION;
    return HIPFFT_SUCCESS;
}

static inline hipfftResult hipifyfftGetProperty(hipLibraryPropertyType part, int* value) {
    return hipifyVersionPart(HIPIFY_CUFFT_VER_MAJOR, part, value) ? HIPFFT_SUCCESS : HIPFFT_INVALID_TYPE;
}

#include <hipify/end.h>

#endif
