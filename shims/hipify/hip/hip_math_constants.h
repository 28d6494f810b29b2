/* math_constants.h on HIP, whose constants have the same values. */
#ifndef HIPIFY_HIP_HIP_MATH_CONSTANTS_H
#define HIPIFY_HIP_HIP_MATH_CONSTANTS_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#include <hip/hip_math_constants.h>

#include <hipify/end.h>

#endif
