/* Each shim that a translated file includes starts with this, and ends with <hipify/end.h>. Valid C.
 *
 * Between the two, the project's macros cannot change the shims or AMD's headers: the ordinary names that
 * they use are set aside. And the linkage is C++, so that the shim may be included inside `extern "C"`. */

/* Shims include each other, and only the outermost sets the names aside. */
#pragma push_macro("HIPIFY_INSIDE_SHIM")
#ifndef HIPIFY_INSIDE_SHIM
#define HIPIFY_INSIDE_SHIM
#if defined(__HIP_PLATFORM_NVIDIA__) || \
    (defined(__NVCC__) && !defined(__HIP__) && !defined(__HIP_PLATFORM_AMD__))
#error "hipify-py's output is for AMD GPUs only, not HIP_PLATFORM=nvidia. For NVIDIA, build the CUDA source."
#endif
#define HIPIFY_AS_PRAGMA(text) _Pragma(#text)
#define HIPIFY_PUSH_MACRO(name) HIPIFY_AS_PRAGMA(push_macro(name))
#define HIPIFY_POP_MACRO(name) HIPIFY_AS_PRAGMA(pop_macro(name))
#include <hipify/hide_macros.h>
#endif

#ifdef __cplusplus
extern "C++" {
#endif
