/* <nv/target>: choose code by compilation pass, and by the compute capability that the settings give. */
#ifndef HIPIFY_LIBCUDACXX_TARGET_H
#define HIPIFY_LIBCUDACXX_TARGET_H

#include <hipify/begin.h>

#include <hipify/config.h>

#ifdef __HIP_DEVICE_COMPILE__
#define NV_IS_DEVICE 1
#define NV_IS_HOST 0
#else
#define NV_IS_DEVICE 0
#define NV_IS_HOST 1
#endif
#define NV_ANY_TARGET 1
#define NV_NO_TARGET 0

#if HIPIFY_COMPUTE_CAPABILITY >= 35
#define NV_PROVIDES_SM_35 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_35 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 50
#define NV_PROVIDES_SM_50 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_50 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 53
#define NV_PROVIDES_SM_53 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_53 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 60
#define NV_PROVIDES_SM_60 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_60 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 61
#define NV_PROVIDES_SM_61 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_61 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 70
#define NV_PROVIDES_SM_70 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_70 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 75
#define NV_PROVIDES_SM_75 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_75 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 80
#define NV_PROVIDES_SM_80 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_80 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 86
#define NV_PROVIDES_SM_86 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_86 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 89
#define NV_PROVIDES_SM_89 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_89 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 90
#define NV_PROVIDES_SM_90 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_90 0
#endif
#if HIPIFY_COMPUTE_CAPABILITY >= 100
#define NV_PROVIDES_SM_100 NV_IS_DEVICE
#else
#define NV_PROVIDES_SM_100 0
#endif

#define HIPIFY_UNWRAP(...) __VA_ARGS__
#define HIPIFY_TARGET_1(taken, ...) {HIPIFY_UNWRAP taken}
#define HIPIFY_TARGET_0(skipped, taken, ...) {HIPIFY_UNWRAP taken}
#define HIPIFY_TARGET(holds, ...) HIPIFY_TARGET_##holds(__VA_ARGS__, (), ())
#define NV_IF_TARGET(condition, ...) HIPIFY_TARGET(condition, __VA_ARGS__)
#define NV_IF_ELSE_TARGET NV_IF_TARGET

#include <hipify/end.h>

#endif
