int bits(unsigned word) {
#ifdef __CUDA_ARCH__
  return __popc(word);
#else
  return __builtin_popcount(word);
#endif
}
__host__ __device__ inline int side() {
#ifdef __CUDA_ARCH__
  return threadIdx.x;
#else
  return -1;
#endif
}
__global__ void put(int* out) { *out = side(); }
