#include <cuda_bf16.h>
#include <cuda_fp16.h>
__global__ void convert(__half *h, __nv_bfloat16 *b, size_t count) {
  b[0] = __nv_bfloat16(h[0]);
  h[1] = __half(b[1]);
  b[2] = __nv_bfloat16(count);
}
