/* The settings that shims depend on. `translate` writes this file with the project's values. */
#ifndef HIPIFY_CONFIG_H
#define HIPIFY_CONFIG_H

/* The NVIDIA GPU that the code is told it runs on, as major * 10 + minor. */
#define HIPIFY_COMPUTE_CAPABILITY 80
/* The CUDA toolkit that the code is told it is built with, as major * 1000 + minor * 10. */
#define HIPIFY_CUDA_VERSION 12080
/* 0: a warp is 32 lanes on every GPU. 1: a warp is the hardware's wave. */
#define HIPIFY_WARP_NATIVE 0

/* Stands for __CUDA_ARCH__, so it exists only in the device pass. */
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_CUDA_ARCH (HIPIFY_COMPUTE_CAPABILITY * 10)
#endif

#endif
