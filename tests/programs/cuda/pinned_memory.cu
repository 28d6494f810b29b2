// Page-locked host memory: its flags, mapping, registering, and talking to a running kernel through it.
#include <cstdlib>
#include <thread>

#include "show.cuh"

__global__ void tally(int* cells) {
    atomicAdd_system(&cells[0], threadIdx.x);
    atomicMin(&cells[1], 50 - (int)threadIdx.x);
    atomicInc((unsigned*)&cells[2], 1000);
}

__global__ void answer(volatile int* mail) {
    mail[0] = 1;
    __threadfence_system();
    while (!mail[1]) __nanosleep(1000);
    mail[2] = mail[1] + 1;
}

static void show_tally(const char* label, int* host) {
    int* device;
    host[0] = host[1] = host[2] = 7;
    CHECK(cudaHostGetDevicePointer(&device, host, 0));
    tally<<<1, 64>>>(device);
    CHECK(cudaDeviceSynchronize());
    show(label, host[0], host[1], host[2]);
}

static void allocate_with(const char* label, unsigned flags) {
    int* host;
    unsigned kept = 0;
    CHECK(cudaHostAlloc(&host, 3 * sizeof(int), flags));
    show_tally(label, host);
    CHECK(cudaHostGetFlags(&kept, host));
    show("  portable, write-combined, unknown flags", (kept & cudaHostAllocPortable) != 0,
         (kept & cudaHostAllocWriteCombined) != 0,
         kept & ~(cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined));
    CHECK(cudaFreeHost(host));
}

static void talk_to_a_running_kernel() {
    int* cells;
    CHECK(cudaHostAlloc((void**)&cells, 3 * sizeof(int), cudaHostAllocPortable));
    volatile int* mail = cells;
    mail[0] = mail[1] = mail[2] = 0;
    answer<<<1, 1>>>(mail);
    cudaStreamQuery(0);  // Sends the launch on its way.
    while (!mail[0]) std::this_thread::yield();
    mail[1] = 41;
    CHECK(cudaDeviceSynchronize());
    show("a running kernel's answer", cells[2]);
    CHECK(cudaFreeHost(cells));
}

int main() {
    CHECK(cudaSetDeviceFlags(cudaDeviceMapHost));
    allocate_with("default", cudaHostAllocDefault);
    allocate_with("mapped", cudaHostAllocMapped);
    allocate_with("portable", cudaHostAllocPortable);
    allocate_with("write-combined", cudaHostAllocWriteCombined | cudaHostAllocMapped);

    int* own = (int*)aligned_alloc(4096, 8192);
    CHECK(cudaHostRegister(own, 8192, cudaHostRegisterMapped));
    show_tally("registered", own);
    show_tally("inside a registered range", own + 1500);
    CHECK(cudaHostUnregister(own));
    show("unregistering twice", cudaHostUnregister(own));
    cudaGetLastError();
    free(own);

    talk_to_a_running_kernel();
    show("freeing null", cudaFreeHost(nullptr));
    return failed_calls;
}
