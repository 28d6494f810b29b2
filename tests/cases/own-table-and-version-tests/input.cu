#ifdef USE_HIP
#include "amd.h"
#else
#include <cuda_fp8.h>
#endif

__global__ void narrow(float* values) {
#if CUDART_VERSION >= 11080
    *values = float(__nv_fp8_e4m3(*values));
#endif
}

bool allocate(void** memory) { return cudaMalloc(memory, 4) == cudaSuccess; }
