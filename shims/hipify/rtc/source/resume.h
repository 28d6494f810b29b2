/* Gives the source what NVRTC would: after the prelude, and again after each shim. */
#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __HIPCC_RTC__ 1
#define __CUDA_ARCH__ HIPIFY_RTC_ARCH
#define __CUDA_ARCH_LIST__ HIPIFY_RTC_ARCH
#define __CUDACC_VER_MAJOR__ (HIPIFY_CUDA_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (HIPIFY_CUDA_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#define CUDART_VERSION HIPIFY_CUDA_VERSION
#ifdef HIPIFY_RTC_RELOCATABLE
#define __CUDACC_RDC__ 1
#endif

/* `translate` makes this from the catalogue. Each of CUDA's names becomes a macro for its adapter. */
#include <hipify/rtc/source/names.h>

#ifdef HIPIFY_RTC_DEVICE_BY_DEFAULT
#pragma clang force_cuda_host_device begin
#endif
