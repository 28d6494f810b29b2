typedef enum { CUDA_SUCCESS = 0 } CUresult;
typedef int CUdevice;
typedef enum { CU_TARGET_COMPUTE_20 = 20 } CUjit_target;
extern "C" CUresult cuInit(unsigned flags);
extern "C" CUresult cuDeviceGetCount(int* count);
extern "C" CUresult cuGLCtxCreate(void**, unsigned, CUdevice);
