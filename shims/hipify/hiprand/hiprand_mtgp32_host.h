/* curand_mtgp32_host.h and its table of parameters on hipRAND. */
#ifndef HIPIFY_HIPRAND_HIPRAND_MTGP32_HOST_H
#define HIPIFY_HIPRAND_HIPRAND_MTGP32_HOST_H

#include <hipify/begin.h>

#include <hipify/hiprand/hiprand_kernel.h>

#include <hiprand/hiprand_mtgp32_host.h>
#include <rocrand/rocrand_mtgp32_11213.h>

#include <hipify/end.h>

#endif
