/* All of the runtime's host adapters, which the driver API's shim shares. */
#ifndef HIPIFY_RUNTIME_ADAPTERS_H
#define HIPIFY_RUNTIME_ADAPTERS_H

/* CUDA's C headers may be included inside `extern "C"`, which HIP's templates would not survive. */
#ifdef __cplusplus
extern "C++" {
#endif

#include <hipify/runtime/base.h>
#include <hipify/runtime/memory.h>
#include <hipify/runtime/kernels.h>
#include <hipify/runtime/last_error.h>
#include <hipify/runtime/launch_attributes.h>
#include <hipify/runtime/memory.h>
#include <hipify/runtime/overloads.h>
#include <hipify/runtime/textures/objects.h>

#include <hipify/generated/runtime.h>

#ifdef __cplusplus
}
#endif

#endif
