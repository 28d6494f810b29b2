// Allocation in a stream's order, from the default pool and from one's own.
#include <cstdint>

#include "show.cuh"

__global__ void fill(int* values, int first) { values[threadIdx.x] = first + threadIdx.x; }
__global__ void accumulate(int* sums, const int* values) { sums[threadIdx.x] += values[threadIdx.x]; }

static uint64_t attribute(cudaMemPool_t pool, cudaMemPoolAttr which) {
    uint64_t value = 0;
    CHECK(cudaMemPoolGetAttribute(pool, which, &value));
    return value;
}

static void temporaries(cudaStream_t stream) {
    DeviceVector<int> sums(4);
    for (int round = 0; round < 3; ++round) {
        int* temporary;
        CHECK(cudaMallocAsync(&temporary, sums.bytes(), stream));
        fill<<<1, 4, 0, stream>>>(temporary, round * 100);
        accumulate<<<1, 4, 0, stream>>>(sums.data, temporary);
        CHECK(cudaFreeAsync(temporary, stream));
    }
    show("through temporaries", sums.read());

    cudaMemPool_t usual, current;
    CHECK(cudaDeviceGetDefaultMemPool(&usual, 0));
    CHECK(cudaDeviceGetMemPool(&current, 0));
    show("the default pool", usual == current, attribute(usual, cudaMemPoolAttrReleaseThreshold),
         attribute(usual, cudaMemPoolAttrUsedMemCurrent));
}

static void own_pool(cudaStream_t stream) {
    const size_t bytes = 1 << 16;
    cudaMemPoolProps properties = {};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location = {cudaMemLocationTypeDevice, 0};
    cudaMemPool_t pool;
    uint64_t keep = UINT64_MAX;
    CHECK(cudaMemPoolCreate(&pool, &properties));
    CHECK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keep));

    int *first, *second;
    CHECK(cudaMallocFromPoolAsync(&first, bytes, pool, stream));
    CHECK(cudaMallocAsync(&second, bytes, pool, stream));
    fill<<<1, 4, 0, stream>>>(first, 10);
    fill<<<1, 4, 0, stream>>>(second, 20);
    accumulate<<<1, 4, 0, stream>>>(first, second);
    show("from a pool", download(first, 4));
    show("in use", attribute(pool, cudaMemPoolAttrUsedMemCurrent));
    CHECK(cudaFreeAsync(first, stream));
    CHECK(cudaFreeAsync(second, stream));
    CHECK(cudaStreamSynchronize(stream));
    show("in use after freeing, and at most", attribute(pool, cudaMemPoolAttrUsedMemCurrent),
         attribute(pool, cudaMemPoolAttrUsedMemHigh));
    show("kept for later", attribute(pool, cudaMemPoolAttrReservedMemCurrent) >= bytes);
    CHECK(cudaMemPoolTrimTo(pool, 0));
    show("after trimming", attribute(pool, cudaMemPoolAttrReservedMemCurrent));
    CHECK(cudaMemPoolDestroy(pool));
}

int main() {
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    temporaries(stream);
    own_pool(stream);
    CHECK(cudaStreamDestroy(stream));
    return failed_calls;
}
