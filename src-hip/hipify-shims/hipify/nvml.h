/* NVML's read-only queries on the amdgpu driver's sysfs files. C and C++; nothing to link. */
#ifndef HIPIFY_NVML_H
#define HIPIFY_NVML_H

#include <hipify/begin.h>

#include <hipify/nvml/devices.h>
#include <hipify/nvml/identity.h>
#include <hipify/nvml/readings.h>

static inline const char* nvmlErrorString(nvmlReturn_t status) {
    switch (status) {
        case NVML_SUCCESS: return "Success";
        case NVML_ERROR_UNINITIALIZED: return "Uninitialized";
        case NVML_ERROR_INVALID_ARGUMENT: return "Invalid Argument";
        case NVML_ERROR_NOT_SUPPORTED: return "Not Supported";
        case NVML_ERROR_NO_PERMISSION: return "Insufficient Permissions";
        case NVML_ERROR_NOT_FOUND: return "Not Found";
        case NVML_ERROR_INSUFFICIENT_SIZE: return "Insufficient Size";
        case NVML_ERROR_DRIVER_NOT_LOADED: return "Driver Not Loaded";
        default: return "Unknown Error";
    }
}

#include <hipify/end.h>

#endif
