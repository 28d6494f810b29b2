#include <hip/hip_runtime.h>
#define cudaError_t hipError_t
#define cudaMalloc hipMalloc
#define cudaSuccess hipSuccess
