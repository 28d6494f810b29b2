extern "C" __device__ float __nv_fast_log10f(float);
extern "C" __device__ float __nv_never_called(float);
__device__ inline float __internal_own(float x) { return x; }

__global__ void logarithm(float* x) {
    *x = __nv_fast_log10f(__internal_own(*x));
#ifdef __NVPTX__
    *x += __nvvm_read_ptx_sreg_tid_x();
#endif
}
