/* Source compiled at run time starts with this. The headers of this folder are read only by hipRTC. */
#include <hipify/config.h>

/* Nothing has looked at whether the source depends on the layout of wmma's fragments. */
#include <hipify/mma_nvidia_layout.h>

#undef HIPIFY_CUDA_ARCH
#define HIPIFY_CUDA_ARCH HIPIFY_RTC_ARCH

#ifdef HIPIFY_RTC_STANDALONE
#include <hipify/rtc/source/standalone.h>
#else
#include <hipify/hip/hip_runtime.h>

#include <hipify/device/narrow_float.h>
#endif

#ifdef HIPIFY_RTC_WITH_HIPRTCS_TYPES
#include <hipify/hip/hip_cooperative_groups.h>
#include <hipify/hip/hip_fp16.h>
#endif

/* The source may define a macro for one of CUDA's names, which is a macro already. The rest NVRTC accepts. */
#pragma clang diagnostic ignored "-Wmacro-redefined"
#pragma clang diagnostic ignored "-Waddress-of-temporary"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wduplicate-decl-specifier"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wpass-failed"

/* HIP would read a second argument as waves for each execution unit, not as blocks. */
#undef __launch_bounds__
#define __launch_bounds__(...) HIPIFY_RTC_LAUNCH_BOUNDS(__VA_ARGS__, )
#define HIPIFY_RTC_LAUNCH_BOUNDS(threads, ...) __attribute__((amdgpu_flat_work_group_size(1, threads)))

#define HIPIFY_RTC_PRELUDE_IS_READ
#include <hipify/rtc/source/resume.h>

/* ROCm's headers keep the names of the vectors, so here each of CUDA's is a macro for another name. */
#ifdef HIPIFY_RTC_RENAMED_VECTORS
#include <hipify/rtc/source/vectors.h>

/* Stands for __half22float2 and __bfloat1622float2, which return HIP's vector. */
template <class Pair>
__device__ float2 hipify_widen_pair(Pair pair) {
    return {hipify::device::widen(pair.x), hipify::device::widen(pair.y)};
}
#endif
