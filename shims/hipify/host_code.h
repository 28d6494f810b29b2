/* For host code that nvcc treats more leniently than clang does. Any compiler may read this. */
#ifndef HIPIFY_HOST_CODE_H
#define HIPIFY_HOST_CODE_H

/* clang checks host functions in the device pass too, where a macro may stand for an intrinsic. A lambda may
 * call functions of either side, and the device pass emits no code for one that only the host calls. */
#ifdef __HIP_DEVICE_COMPILE__
#define HIPIFY_HOST_VALUE(...) ([&]() -> decltype(auto) { return __VA_ARGS__; }())
#define HIPIFY_HOST_STATEMENT(...) [&]() { __VA_ARGS__; }()
#else
#define HIPIFY_HOST_VALUE(...) __VA_ARGS__
#define HIPIFY_HOST_STATEMENT(...) __VA_ARGS__
#endif

/* The qualifiers that a function's definition has, for its declaration in a plain C++ header. */
#ifdef __HIP__
#define HIPIFY_AS_HOST __attribute__((host))
#define HIPIFY_AS_DEVICE __attribute__((device))
#define HIPIFY_AS_GLOBAL __attribute__((global))
#else
#define HIPIFY_AS_HOST
#define HIPIFY_AS_DEVICE
#define HIPIFY_AS_GLOBAL
#endif

#endif
