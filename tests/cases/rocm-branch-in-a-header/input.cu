#include <cstdio>
#include "compat.h"
__managed__ int total;
__global__ void sum() {
  int v = threadIdx.x + 1;
  for (int step = warpSize / 2; step; step /= 2) v += exchange(v, step);
  if (threadIdx.x % LANES == 0) atomicAdd(&total, v);
}
int main() { sum<<<1, 128>>>(); cudaDeviceSynchronize(); printf("%d\n", total); }
