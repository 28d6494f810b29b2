#include <cstdio>
#include "driver.h"
int main() {
  int count = 0;
  bool works = cuInit(0) == CUDA_SUCCESS && cuDeviceGetCount(&count) == CUDA_SUCCESS;
  printf("%d %d %d\n", works, count, CU_TARGET_COMPUTE_20);
}
