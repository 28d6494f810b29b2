/* Tells HIP's headers that the GPU is AMD's. hipcc does so itself; gcc and g++ do not. */
#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__ 1
#endif
