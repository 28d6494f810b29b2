#ifdef __HIPCC__
#define cuda(call) (failures += hip##call != hipSuccess)
#else
#define cuda(call) (failures += cuda##call != cudaSuccess)
#endif

#ifdef __CUDA_ARCH__
#define UNROLL #pragma unroll
#else
#define UNROLL
#endif
