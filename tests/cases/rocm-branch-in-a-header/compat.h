#if defined(__HIP_PLATFORM_AMD__)
#define LANES warpSize
__device__ inline int exchange(int v, int step) { return __shfl_xor(v, step); }
#else
#define LANES 32
__device__ inline int exchange(int v, int step) { return __shfl_xor_sync(~0u, v, step); }
#endif
