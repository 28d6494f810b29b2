#define _GNU_SOURCE /* for dladdr */
#include <cuda_runtime_api.h>
#include <dlfcn.h>

#include "backend.h"
#include "error.h"
#include "kernels.h"

static bool succeeded(cudaError_t status) {
    if (status == cudaSuccess) return true;
    (void)cudaGetLastError(); /* Or the next launch would be blamed for it. */
    return fail("%s", cudaGetErrorString(status));
}

/* IREE's stream does not wait for ours, and would silently read a half-written batch. */
static bool finished(cudaError_t status) { return succeeded(status) && succeeded(cudaStreamSynchronize(0)); }

static bool select_gpu(int index) {
    int count = 0;
    if (!succeeded(cudaGetDeviceCount(&count))) return false;
    if (index >= count) return fail("the number of GPUs is %d", count);
    return succeeded(cudaSetDevice(index));
}

static void release(void* memory) {
    if (memory) (void)cudaFree(memory);
}

static void* allocate(size_t bytes) {
    void* memory = NULL;
    if (succeeded(cudaMalloc(&memory, bytes)) && finished(cudaMemset(memory, 0, bytes))) return memory;
    release(memory);
    return NULL;
}

static bool copy(void* to, const void* from, size_t bytes) {
    return finished(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
}

static bool gather(const GatherJob* job) { return finished(launch_gather(job)); }

static bool count_correct(const CountJob* job) { return finished(launch_count_correct(job)); }

const Backend gpu_backend = {select_gpu, allocate, release, copy, gather, count_correct};

const char* gpu_success_name(void) { return cudaGetErrorName(cudaSuccess); }

const char* gpu_runtime_path(void) {
    Dl_info library;
    return dladdr((const void*)cudaGetDeviceCount, &library) ? library.dli_fname : "";
}

const char gpu_built_chips[] = TRAINER_CHIPS;

bool gpu_has_code(void) { return succeeded(load_kernels()); }

bool gpu_pci_address(int index, char* address, int capacity) {
    return succeeded(cudaDeviceGetPCIBusId(address, capacity, index));
}
