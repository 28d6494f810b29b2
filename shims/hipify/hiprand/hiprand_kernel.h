/* curand_kernel.h on hipRAND. */
#ifndef HIPIFY_HIPRAND_HIPRAND_KERNEL_H
#define HIPIFY_HIPRAND_HIPRAND_KERNEL_H

#include <hipify/begin.h>

#include <hipify/hiprand/hiprand.h>

#include <hiprand/hiprand_kernel.h>

#include <hipify/hiprand/states.h>

#include <hipify/end.h>

#endif
