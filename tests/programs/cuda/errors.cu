// Which error a mistake gives, and how long the runtime remembers it.
#include <cstring>

#include "show.cuh"

__global__ void mark(int* cell) { *cell = 1; }

// CUDA 13 reports a bad launch as an invalid value, and earlier releases as an invalid configuration.
static bool launch_was_refused() {
    const cudaError_t status = cudaGetLastError();
    return status == cudaErrorInvalidValue || status == cudaErrorInvalidConfiguration;
}

static void bad_launches() {
    DeviceVector<int> cell(1);
    mark<<<1, 2048>>>(cell.data);
    show("too many threads", launch_was_refused());
    mark<<<0, 1>>>(cell.data);
    show("no blocks", launch_was_refused());
    mark<<<1, dim3(1, 0, 1)>>>(cell.data);
    show("no threads", launch_was_refused());
    mark<<<1, 1, 1 << 20>>>(cell.data);  // hipify-py: ignore[HP516]
    show("too much shared memory", launch_was_refused());

    mark<<<1, 2048>>>(cell.data);
    show("waiting after a bad launch", cudaDeviceSynchronize());
    show("none of them ran", cell.read());
    show("the error has waited", cudaPeekAtLastError() != cudaSuccess);
    show("until it is read", launch_was_refused());
    show("and no longer", cudaGetLastError());
}

static void bad_calls() {
    void* memory = &memory;
    int value;
    cudaDeviceProp properties;
    show("a huge allocation", cudaMalloc(&memory, size_t{1} << 50));
    show("is remembered", cudaGetLastError());
    CHECK(cudaMalloc(&memory, 0));
    show("an empty allocation is null", memory == nullptr);
    show("nowhere to put the address", cudaMalloc((void**)nullptr, 4));
    show("freeing null", cudaFree(nullptr));
    show("freeing the stack", cudaFree(&value));
    show("a missing device", cudaSetDevice(99), cudaGetDeviceProperties(&properties, 99),
         cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99),
         cudaDeviceGetAttribute(&value, cudaDevAttrClusterLaunch, 99));

    DeviceVector<int> small(4);
    show("copying from null", cudaMemcpy(small.data, nullptr, 4, cudaMemcpyHostToDevice));
    show("an unknown direction", cudaMemcpy(small.data, &value, 4, (cudaMemcpyKind)7));
    show("the latest error is the one kept", cudaGetLastError());
}

int main() {
    bad_launches();
    bad_calls();
    show("descriptions", cudaGetErrorString(cudaSuccess), cudaGetErrorString(cudaErrorInvalidValue),
         cudaGetErrorString(cudaErrorMemoryAllocation));
    CHECK(cudaDeviceReset());
    DeviceVector<int> cell(1);
    mark<<<1, 1>>>(cell.data);
    show("after a reset", cell.read());
    return failed_calls;
}
