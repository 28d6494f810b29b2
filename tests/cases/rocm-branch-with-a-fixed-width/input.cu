#include "group.h"
__global__ void sum(int* v) {
  for (int step = kGroup / 2; step; step /= 2) v[threadIdx.x] += __shfl_down_sync(~0u, v[threadIdx.x], step);
}
