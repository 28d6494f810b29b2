/* Code that registers IREE's CUDA driver registers its HIP driver instead. C and C++. */
#ifndef HIPIFY_IREE_DRIVER_MODULE_H
#define HIPIFY_IREE_DRIVER_MODULE_H

#include "iree/hal/drivers/hip/registration/driver_module.h"

/* The driver's name, for code that computes a device URI. */
#define HIPIFY_IREE_DEVICE_NAME "hip"

/* Translation renames the call. This serves what it cannot see, such as a name made by pasting tokens. */
#define iree_hal_cuda_driver_module_register iree_hal_hip_driver_module_register

#endif
