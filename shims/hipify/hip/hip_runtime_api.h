/* cuda_runtime_api.h on HIP. Valid C, and needs no flag under gcc. */
#ifndef HIPIFY_HIP_HIP_RUNTIME_API_H
#define HIPIFY_HIP_HIP_RUNTIME_API_H

#include <hipify/begin.h>

#include <hipify/device/qualifiers.h>
#include <hipify/runtime/adapters.h>

#include <hipify/end.h>

#endif
