// assert in a kernel: silent while it holds, and the end of the program when it does not.
// fails with: values[threadIdx.x] < limit
#include <cassert>

#include "show.cuh"

__global__ void require_below(const int* values, int limit) { assert(values[threadIdx.x] < limit); }

int main() {
    DeviceVector<int> values(counting<int>(40));
    require_below<<<1, 40>>>(values.data, 40);
    show("while it holds", cudaDeviceSynchronize());
    fflush(stdout);  // HIP ends the process at the failure, where CUDA returns an error.
    require_below<<<1, 40>>>(values.data, 39);
    CHECK(cudaDeviceSynchronize());
    return failed_calls;
}
