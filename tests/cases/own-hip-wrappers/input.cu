#ifdef APP_USE_HIP
#include "vendor/amd.h"
#endif
bool release(void* p) { cudaError_t status = cudaFree(p); return status == cudaSuccess; }
__global__ void generation() {
#if __CUDA_ARCH__ == 800
#ifdef APP_USE_HIP
#error The back end's own generation was lost.
#endif
#endif
}
