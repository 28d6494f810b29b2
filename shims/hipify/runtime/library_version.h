/* NVIDIA's libraries tell their version in a common way. They are said to be the virtual toolkit's. */
#ifndef HIPIFY_RUNTIME_LIBRARY_VERSION_H
#define HIPIFY_RUNTIME_LIBRARY_VERSION_H

#include <hipify/runtime/adapters.h>

#define HIPIFY_TOOLKIT_MAJOR (HIPIFY_CUDA_VERSION / 1000)
#define HIPIFY_TOOLKIT_MINOR (HIPIFY_CUDA_VERSION % 1000 / 10)
#define HIPIFY_TOOLKIT_PATCH 0

/* cuSPARSE's numbers follow the toolkit's; those of cuFFT and cuSOLVER are one major release behind. */
#define HIPIFY_CUBLAS_VERSION (HIPIFY_TOOLKIT_MAJOR * 10000 + HIPIFY_TOOLKIT_MINOR * 100)
#define HIPIFY_CUSPARSE_VERSION (HIPIFY_TOOLKIT_MAJOR * 1000 + HIPIFY_TOOLKIT_MINOR * 100)
#define HIPIFY_CUFFT_VER_MAJOR (HIPIFY_TOOLKIT_MAJOR - 1)
#define HIPIFY_CUFFT_VERSION (HIPIFY_CUFFT_VER_MAJOR * 1000 + HIPIFY_TOOLKIT_MINOR * 100)
#define HIPIFY_CUSOLVER_VER_MAJOR (HIPIFY_TOOLKIT_MAJOR - 1)
#define HIPIFY_CUSOLVER_VERSION (HIPIFY_CUSOLVER_VER_MAJOR * 1000 + HIPIFY_TOOLKIT_MINOR * 100)
#define HIPIFY_CURAND_VER_MAJOR 10
#define HIPIFY_CURAND_VERSION (HIPIFY_CURAND_VER_MAJOR * 1000 + HIPIFY_TOOLKIT_MINOR * 100)

/* Returns whether there is such a part. */
static inline int hipifyVersionPart(int major, hipLibraryPropertyType part, int* value) {
    if (!value || (unsigned)part > (unsigned)HIP_LIBRARY_PATCH_LEVEL) return 0;
    *value = HIPIFY_TOOLKIT_PATCH;
    if (part == HIP_LIBRARY_MAJOR_VERSION) *value = major;
    if (part == HIP_LIBRARY_MINOR_VERSION) *value = HIPIFY_TOOLKIT_MINOR;
    return 1;
}

#endif
