/* cub/cub.cuh and its sub-headers on hipCUB.
 *
 * To hipCUB a warp is a wave. Each class or function that shows this, or differs from CUB's in another way,
 * is renamed while hipCUB is read. An adapter in hipCUB's namespace then takes the original name. */
#ifndef HIPIFY_HIPCUB_HIPCUB_HPP
#define HIPIFY_HIPCUB_HIPCUB_HPP

#include <hipify/begin.h>

#include <hipify/hip/hip_bf16.h>
#include <hipify/hip/hip_fp16.h>
#include <hipify/hip/hip_runtime.h>

#ifdef HIPCUB_CONFIG_HPP_
#if defined(__GFX8__) || defined(__GFX9__)
#error "hipCUB was included directly, so its warps have 64 lanes here: include this header before it"
#endif
#include <hipcub/hipcub.hpp>
#else

#define HIPIFY_HIPCUB_HIDE
#include <hipify/hipcub/replaced_names.hpp>

#include <hipcub/hipcub.hpp>
#if __has_include(<hipcub/device/device_for.hpp>)
#include <hipcub/device/device_for.hpp>
#endif

#undef HIPIFY_HIPCUB_HIDE
#include <hipify/hipcub/replaced_names.hpp>

#include <hipify/hipcub/arrangements.hpp>
#include <hipify/hipcub/device_for.hpp>
#include <hipify/hipcub/lanes.hpp>
#include <hipify/hipcub/raking.hpp>
#include <hipify/hipcub/warp_reduce.hpp>
#include <hipify/hipcub/warp_scan.hpp>
#endif

#include <hipify/hipcub/host.hpp>

/* The release of CUB that hipCUB follows in HIP 6.4, so that version tests choose names that it has. */
#define HIPIFY_CUB_VERSION 200500
#define HIPIFY_CUB_MAJOR_VERSION (HIPIFY_CUB_VERSION / 100000)
#define HIPIFY_CUB_MINOR_VERSION (HIPIFY_CUB_VERSION / 100 % 1000)
#define HIPIFY_CUB_SUBMINOR_VERSION (HIPIFY_CUB_VERSION % 100)

#ifdef HIPIFY_CUDA_ARCH
#define HIPIFY_CUB_PTX_ARCH HIPIFY_CUDA_ARCH
#else
#define HIPIFY_CUB_PTX_ARCH 0
#endif

#define HIPIFY_CUB_PTX_LOG_WARP_THREADS (HIPIFY_WARP_LANES == 32 ? 5 : 6)
#define HIPIFY_CUB_LOG_WARP_THREADS(arch) HIPIFY_CUB_PTX_LOG_WARP_THREADS
#define HIPIFY_CUB_WARP_THREADS(arch) HIPIFY_WARP_LANES

/* hipCUB 5 has dropped its own. */
#define HIPIFY_CUB_MAX(a, b) ((a) < (b) ? (b) : (a))
#define HIPIFY_CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define HIPIFY_CUB_QUOTIENT_FLOOR(value, step) ((value) / (step))
#define HIPIFY_CUB_QUOTIENT_CEILING(value, step) (((value) + (step) - 1) / (step))
#define HIPIFY_CUB_ROUND_DOWN_NEAREST(value, step) (HIPIFY_CUB_QUOTIENT_FLOOR(value, step) * (step))
#define HIPIFY_CUB_ROUND_UP_NEAREST(value, step) (HIPIFY_CUB_QUOTIENT_CEILING(value, step) * (step))

#define HIPIFY_CUB_DEBUG_EXIT(call) \
    if (HipcubDebug(call)) {        \
        exit(1);                    \
    }

#include <hipify/end.h>

#endif
