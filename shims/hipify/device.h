/* What nvcc gives every .cu file unasked, where HIP lacks it or gives it another meaning. */
#ifndef HIPIFY_DEVICE_H
#define HIPIFY_DEVICE_H

#if defined(__HIP__) && defined(__cplusplus)
#include <hip/hip_runtime.h>

/* A project may include this from inside extern "C". */
extern "C++" {
#include <hipify/device/min_max.h>
}
#endif

#endif
