/* Goes before <hipify/begin.h>, so that a shim which the source includes is read as in a translated file. */
#ifdef HIPIFY_RTC_STANDALONE
/* This file does not exist. The error ends the attempt, and compile.h starts one with ROCm's headers. */
#include <cuda_header_needs_rocm_headers>
#endif

#pragma push_macro("HIPIFY_RTC_INSIDE_SHIM")
#if defined(HIPIFY_RTC_PRELUDE_IS_READ) && !defined(HIPIFY_RTC_INSIDE_SHIM)
#define HIPIFY_RTC_INSIDE_SHIM

#ifdef HIPIFY_RTC_DEVICE_BY_DEFAULT
#pragma clang force_cuda_host_device end
#endif

/* Given these, AMD's headers and the C++ library would take the compiler for another. */
#undef __CUDACC__
#undef __CUDACC_RTC__
#undef __HIPCC_RTC__
#undef __CUDA_ARCH__
#include <hipify/rtc/source/hide_names.h>
#endif
