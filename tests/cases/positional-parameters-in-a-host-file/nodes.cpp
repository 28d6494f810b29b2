#include <cuda_runtime_api.h>

void describe(void* p, void** arguments) {
  cudaMemsetParams fill = {p, 0, 7, 1, 2, 3};
  cudaKernelNodeParams kernel = {p, dim3(1), dim3(32), 0, arguments, nullptr};
  cudaAccessPolicyWindow window = {p, sizeof(int), 0.5f};
}
