#ifdef USE_ROCM
#define TILE 64
#else
#define TILE 32
#endif
__global__ void first(int* v) { v[blockIdx.x * TILE] = __shfl_sync(~0u, v[0], 0); }
