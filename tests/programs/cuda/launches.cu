// The ways to launch a kernel, what a launch can carry, and what the runtime knows of a kernel.
#include <cstring>

#include "show.cuh"

struct Mixed {
    char small;
    double large;
    short3 triple;
    float4 aligned;
    int table[40];
};

__global__ void unpack(char before, Mixed mixed, bool after, double* out) {
    const double values[] = {(double)before,  (double)mixed.small,     mixed.large,  (double)mixed.triple.z,
                             mixed.aligned.w, (double)mixed.table[39], (double)after};
    out[threadIdx.x] = values[threadIdx.x];
}

__global__ void label_threads(int* out) {
    const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    out[block * blockDim.x * blockDim.y * blockDim.z + thread] =
        blockIdx.y * 1000 + blockIdx.z * 100 + threadIdx.y * 10 + threadIdx.z;
}

template <class T>
__global__ void __launch_bounds__(128) reverse(T* values, T added) {
    __shared__ T fixed[16];
    extern __shared__ unsigned char dynamic[];
    T* staged = reinterpret_cast<T*>(dynamic);
    staged[threadIdx.x] = values[threadIdx.x];
    if (threadIdx.x < 16) fixed[threadIdx.x] = added;
    __syncthreads();
    values[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x] + fixed[15 - threadIdx.x % 16];
}

static void arguments_and_shapes() {
    DeviceVector<double> unpacked(7);
    Mixed mixed = {2, 3.5, {0, 0, 4}, {0, 0, 0, 5.25f}, {}};
    mixed.table[39] = 6;
    unpack<<<1, 7>>>(1, mixed, true, unpacked.data);
    show("arguments", unpacked.read());

    DeviceVector<int> labels(2 * 3 * 2 * 5 * 3 * 7);
    label_threads<<<dim3(2, 3, 2), dim3(5, 3, 7)>>>(labels.data);
    show("three dimensions", digest(labels.read()), labels.read().back());
}

static void ways_to_launch() {
    DeviceVector<int> values(counting<int>(16));
    int added = 100;
    void* arguments[] = {&values.data, &added};
    CHECK(cudaLaunchKernel(reverse<int>, 1, 16, arguments, values.bytes()));
    show("cudaLaunchKernel", values.read());

    void (*pointer)(int*, int) = reverse<int>;
    CHECK(cudaFuncSetAttribute(pointer, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000));
    CHECK(cudaFuncSetAttribute(pointer, cudaFuncAttributePreferredSharedMemoryCarveout,
                               cudaSharedmemCarveoutMaxShared));
    CHECK(cudaFuncSetCacheConfig(pointer, cudaFuncCachePreferShared));
    pointer<<<1, 16, 60000>>>(values.data, 1000);
    show("through a pointer, with much shared memory", values.read());

    cudaLaunchConfig_t config = {};
    config.gridDim = 1, config.blockDim = 16, config.dynamicSmemBytes = values.bytes();
    CHECK(cudaLaunchKernelEx(&config, reverse<int>, values.data, 2.75));  // Converted, as in a call.
    show("cudaLaunchKernelEx", values.read());
}

static void what_is_known_of_a_kernel() {
    cudaFuncAttributes attributes;
    cudaDeviceProp gpu;
    CHECK(cudaFuncGetAttributes(&attributes, reverse<double>));
    CHECK(cudaGetDeviceProperties(&gpu, 0));
    show("shared memory, threads, registers", attributes.sharedSizeBytes, attributes.maxThreadsPerBlock,
         attributes.numRegs > 0);
    const int capability = gpu.major * 10 + gpu.minor;
    show("built for this GPU", attributes.ptxVersion == capability, attributes.binaryVersion == capability);

    int grid = 0, block = 0, resident = 0;
    size_t spare = 0;
    CHECK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, reverse<double>));
    show("a suggested launch", grid > 0, block % 32 == 0, block > 0 && block <= 128);
    CHECK(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, reverse<double>,
                                                         [](int size) { return size * sizeof(double); }));
    show("and one whose shared memory grows", grid > 0, block % 32 == 0, block > 0 && block <= 128);
    CHECK(cudaOccupancyAvailableDynamicSMemPerBlock(&spare, reverse<double>, 8, 64));
    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, reverse<double>, 64, spare / 2));
    show("shared memory that leaves room for eight blocks", spare > 0, resident >= 8);
    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, reverse<double>, 64, 0));
    show("occupancy is within the limits", resident <= gpu.maxBlocksPerMultiProcessor,
         resident * 64 <= gpu.maxThreadsPerMultiProcessor);

    const char* name = "";
    CHECK(cudaFuncGetName(&name, label_threads));
    show("its name", name);
}

int main() {
    arguments_and_shapes();
    ways_to_launch();
    what_is_known_of_a_kernel();
    return failed_calls;
}
