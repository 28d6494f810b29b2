// CUB's device-wide algorithms, and a kernel made of its block-wide ones.
#include <cub/cub.cuh>

#include "show.cuh"

constexpr int THREADS = 96, ITEMS = 2;

__global__ void sort_and_scan(int* values, int* warp_sums) {
    using Sort = cub::BlockRadixSort<int, THREADS, ITEMS>;
    using Scan = cub::BlockScan<int, THREADS>;
    using WarpSum = cub::WarpReduce<int>;
    __shared__ union {
        Sort::TempStorage sort;
        Scan::TempStorage scan;
    } storage;
    __shared__ WarpSum::TempStorage warp_storage[THREADS / 32];
    int own[ITEMS];
    cub::LoadDirectBlocked(threadIdx.x, values, own);
    Sort(storage.sort).Sort(own);
    __syncthreads();
    const int sum = WarpSum(warp_storage[threadIdx.x / 32]).Sum(own[0]);
    if (threadIdx.x % 32 == 0) warp_sums[threadIdx.x / 32] = sum;
    Scan(storage.scan).InclusiveSum(own, own);
    cub::StoreDirectBlocked(threadIdx.x, values, own);
}

// Each algorithm is called twice: for the size of its storage, and to do the work.
template <class Algorithm>
static void with_storage(Algorithm algorithm) {
    size_t bytes = 0;
    CHECK(algorithm(nullptr, bytes));
    DeviceVector<char> storage(bytes);
    CHECK(algorithm(storage.data, bytes));
    CHECK(cudaDeviceSynchronize());
}

int main() {
    const int count = 3000;
    DeviceVector<int> input(scattered<int>(count, -4, 5)), output(count), one(1);
    with_storage([&](void* storage, size_t& bytes) {
        return cub::DeviceReduce::Sum(storage, bytes, input.data, one.data, count);
    });
    show("sum", one.read());
    with_storage([&](void* storage, size_t& bytes) {
        return cub::DeviceScan::ExclusiveSum(storage, bytes, input.data, output.data, count);
    });
    show("scan", digest(output.read()));
    with_storage([&](void* storage, size_t& bytes) {
        return cub::DeviceSelect::Unique(storage, bytes, input.data, output.data, one.data, count);
    });
    show("without repeats", one.read(), digest(download(output.data, one.read()[0])));

    DeviceVector<int> offsets({0, 10, 10, 700, count}), least(4), bins(5);
    with_storage([&](void* storage, size_t& bytes) {
        return cub::DeviceSegmentedReduce::Min(storage, bytes, input.data, least.data, 4, offsets.data,
                                               offsets.data + 1);
    });
    show("the least of each segment", least.read());
    with_storage([&](void* storage, size_t& bytes) {
        return cub::DeviceHistogram::HistogramEven(storage, bytes, input.data, bins.data, 6, -4, 6, count);
    });
    show("histogram", bins.read());

    DeviceVector<int> warp_sums(THREADS / 32);
    sort_and_scan<<<1, THREADS>>>(input.data, warp_sums.data);
    show("in one block", warp_sums.read(), digest(download(input.data, THREADS * ITEMS)));
    return failed_calls;
}
