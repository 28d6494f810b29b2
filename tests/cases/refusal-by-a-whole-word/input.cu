__device__ void fast(float*), terror(float*), reportError();
__global__ void a(float* x) {
#if __CUDA_ARCH__ >= 900
  fast(x);
#else
  terror(x);
#endif
}
__global__ void b(float* x) {
#if __CUDA_ARCH__ >= 900
  fast(x);
#else
  reportError();
#endif
}
