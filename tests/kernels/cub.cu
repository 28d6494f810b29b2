// CUB's warp and block primitives. Only the results that CUB defines are stored.
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>

#include "kernel.cuh"

// Composes maps x -> ax + b, held as two 16-bit numbers. Unlike a sum, it shows the order of its operands.
struct Compose {
    __device__ unsigned operator()(unsigned first, unsigned second) const {
        const unsigned scale = second >> 16 | 1;
        return ((first >> 16 | 1) * scale) << 16 | ((first * scale + second) & 0xffff);
    }
};

template <class T, int Items>
__device__ void read_rows(const T* in, T (&items)[Items]) {
    for (int item = 0; item < Items; ++item) items[item] = at(in, item);
}

template <class T, int Items>
__device__ void write_rows(const T (&items)[Items], T* out, unsigned first_row = 0) {
    for (int item = 0; item < Items; ++item) at(out, first_row + item) = items[item];
}

// launch: rows=3
__global__ void warp_reduce_floats(const float* in, float* out) {
    __shared__ cub::WarpReduce<float>::TempStorage storage[4];
    cub::WarpReduce<float> warp(storage[threadIdx.x / 32]);
    const float results[] = {warp.Sum(at(in)), warp.Sum(at(in), 5 + threadIdx.x / 32 * 7),
                             warp.Reduce(at(in), [](float a, float b) { return fmaxf(a, b); })};
    if (own_lane() == 0) write_rows(results, out);
}

// launch: rows=2
__global__ void warp_reduce_logical_warps(const unsigned* in, unsigned* out) {
    using namespace cub;
    __shared__ WarpReduce<unsigned, 8>::TempStorage octets[16];
    const unsigned of_octet = WarpReduce<unsigned, 8>(octets[threadIdx.x / 8]).Reduce(at(in), Compose());
    if (threadIdx.x % 8 == 0) at(out, 0) = of_octet;

    __shared__ WarpReduce<unsigned, 21>::TempStorage uneven[4];
    if (own_lane() >= 21) return;
    const unsigned of_21 = WarpReduce<unsigned, 21>(uneven[threadIdx.x / 32]).Reduce(at(in), Compose());
    if (own_lane() == 0) at(out, 1) = of_21;
}

// launch: rows=3
__global__ void warp_reduce_segments(const unsigned* in, unsigned* out) {
    __shared__ cub::WarpReduce<unsigned>::TempStorage storage[4];
    cub::WarpReduce<unsigned> warp(storage[threadIdx.x / 32]);
    const auto is_head = [&](unsigned thread) { return thread % 32 == 0 || in[thread] % 5 == 0; };
    const unsigned results[] = {warp.HeadSegmentedSum(at(in, 1), is_head(threadIdx.x)),
                                warp.HeadSegmentedReduce(at(in, 1), is_head(threadIdx.x), Compose()),
                                warp.TailSegmentedSum(at(in, 2), is_head(threadIdx.x + 1))};
    if (is_head(threadIdx.x)) write_rows(results, out);
}

// launch: rows=5
__global__ void warp_scan_floats(const float* in, float* out) {
    __shared__ cub::WarpScan<float>::TempStorage storage[4];
    cub::WarpScan<float> warp(storage[threadIdx.x / 32]);
    warp.InclusiveSum(at(in), at(out, 0), at(out, 1));
    warp.ExclusiveSum(at(in), at(out, 2), at(out, 3));
    at(out, 4) = warp.Broadcast(at(in), 13);
}

// launch: rows=8
__global__ void warp_scan_with_an_operator(const unsigned* in, unsigned* out) {
    __shared__ cub::WarpScan<unsigned, 16>::TempStorage halves[8];
    cub::WarpScan<unsigned, 16> half(halves[threadIdx.x / 16]);
    half.InclusiveScan(at(in), at(out, 0), Compose());
    half.ExclusiveScan(at(in), at(out, 1), 0x30005u, Compose(), at(out, 2));
    half.Scan(at(in), at(out, 3), at(out, 4), 0x70009u, Compose());
    half.InclusiveScan(at(in), at(out, 5), 0xb000du, Compose());

    __shared__ cub::WarpScan<unsigned, 11>::TempStorage uneven[4];
    if (own_lane() >= 11) return;
    cub::WarpScan<unsigned, 11>(uneven[threadIdx.x / 32]).ExclusiveSum(at(in), at(out, 6), at(out, 7));
}

// launch: rows=6
__global__ void warp_load_and_store(const int* in, int* out) {
    using Load = cub::WarpLoad<int, 3, cub::WARP_LOAD_TRANSPOSE>;
    using Store = cub::WarpStore<int, 3, cub::WARP_STORE_STRIPED>;
    __shared__ Load::TempStorage for_load[4];
    __shared__ Store::TempStorage for_store[4];
    const unsigned warp = threadIdx.x / 32;
    int items[3];
    Load(for_load[warp]).Load(in + warp * 96, items, 70, -1);
    write_rows(items, out, 3);
    Store(for_store[warp]).Store(out + warp * 96, items);
}

// launch: rows=8
__global__ void warp_exchange_arrangements(const int* in, int* out) {
    __shared__ cub::WarpExchange<int, 4>::TempStorage storage[4];
    int items[4], moved[4];
    read_rows(in, items);
    cub::WarpExchange<int, 4>(storage[threadIdx.x / 32]).BlockedToStriped(items, moved);
    write_rows(moved, out);
    __syncwarp();
    cub::WarpExchange<int, 4>(storage[threadIdx.x / 32]).StripedToBlocked(items, moved);
    write_rows(moved, out, 4);
}

// launch: rows=2
__global__ void warp_merge_sort_keys(const int* in, int* out) {
    __shared__ cub::WarpMergeSort<int, 2>::TempStorage storage[4];
    int keys[2];
    read_rows(in, keys);
    cub::WarpMergeSort<int, 2>(storage[threadIdx.x / 32]).Sort(keys, [](int a, int b) { return a < b; });
    write_rows(keys, out);
}

// launch: rows=6
__global__ void lane_helpers(const unsigned* in, unsigned* out) {
    at(out, 0) = cub::ShuffleUp<32>(at(in), 3, 4, kFullMask);
    at(out, 1) = cub::ShuffleDown<32>(at(in), 3, 20, kFullMask);
    at(out, 2) = cub::ShuffleDown<8>(at(in), 2, 6, kFullMask);
    at(out, 3) = cub::ShuffleIndex<32>(at(in), 9, kFullMask);
    at(out, 4) = cub::WarpMask<8>(own_lane() / 8);
    at(out, 5) = cub::MatchAny<3>(at(in));
}

// launch: rows=3 block=96
__global__ void block_reduce_integers(const unsigned* in, unsigned* out) {
    using Reduce = cub::BlockReduce<unsigned, 96>;
    __shared__ Reduce::TempStorage storage[3];
    const unsigned results[] = {Reduce(storage[0]).Sum(at(in)), Reduce(storage[1]).Sum(at(in), 70),
                                Reduce(storage[2]).Reduce(at(in), Compose())};
    if (threadIdx.x == 0) write_rows(results, out);
}

// On 64 lanes the operands are paired differently.
// launch: block=256 range=0,4 rtol=1e-6
__global__ void block_reduce_floats(const float* in, float* out) {
    __shared__ cub::BlockReduce<float, 256>::TempStorage storage;
    const float sum = cub::BlockReduce<float, 256>(storage).Sum(at(in));
    if (threadIdx.x == 0) at(out) = sum;
}

// launch: rows=5 block=160
__global__ void block_scan_with_a_running_total(const unsigned* in, unsigned* out) {
    // rocPRIM's default algorithm counts on a wave's plain accesses being in step, which the model's are not.
    using Scan = cub::BlockScan<unsigned, 160, cub::BLOCK_SCAN_WARP_SCANS>;
    __shared__ Scan::TempStorage storage;
    Scan(storage).InclusiveScan(at(in), at(out, 0), Compose(), at(out, 1));
    unsigned running = 11;
    auto carry = [&](unsigned total) { return (running += total) - total; };
    for (int row = 2; row < 5; ++row) {
        __syncthreads();
        Scan(storage).ExclusiveSum(at(in, row), at(out, row), carry);
    }
}

// launch: rows=6 block=96
__global__ void block_transposes_by_warp(const int* in, int* out) {
    using Load = cub::BlockLoad<int, 96, 3, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
    using Store = cub::BlockStore<int, 96, 3, cub::BLOCK_STORE_WARP_TRANSPOSE>;
    __shared__ union {
        Load::TempStorage load;
        Store::TempStorage store;
    } storage;
    int items[3];
    Load(storage.load).Load(in, items, 250, -1);
    write_rows(items, out, 3);
    __syncthreads();
    Store(storage.store).Store(out, items, 270);
}

// launch: rows=16
__global__ void block_items_striped_by_warp(const int* in, int* out) {
    __shared__ cub::BlockExchange<int, 128, 4>::TempStorage storage;
    int items[4];
    cub::LoadDirectWarpStriped(threadIdx.x, in, items, 450, -1);
    write_rows(items, out, 4);
    cub::BlockExchange<int, 128, 4>(storage).WarpStripedToBlocked(items, items);
    write_rows(items, out, 8);
    cub::StoreDirectWarpStriped(threadIdx.x, out, items);
    __syncthreads();
    read_rows(in, items);
    cub::BlockExchange<int, 128, 4>(storage).BlockedToWarpStriped(items);
    write_rows(items, out, 12);
}

// launch: rows=4
__global__ void block_radix_sort_pairs(const unsigned* in, unsigned* out) {
    using Sort = cub::BlockRadixSort<unsigned, 128, 2, unsigned>;
    __shared__ Sort::TempStorage storage;
    unsigned keys[2], values[] = {threadIdx.x * 2, threadIdx.x * 2 + 1};
    read_rows(in, keys);
    Sort(storage).Sort(keys, values, 0, 7);
    write_rows(keys, out);
    write_rows(values, out, 2);
}

// launch: rows=3
__global__ void block_flags_and_histogram(const unsigned* in, unsigned* out) {
    __shared__ cub::BlockDiscontinuity<unsigned, 128>::TempStorage for_flags;
    __shared__ cub::BlockHistogram<unsigned, 128, 2, 128>::TempStorage for_bins;
    __shared__ unsigned bins[128];
    unsigned items[] = {at(in) % 3 * 50, at(in, 1) % 3 * 50}, heads[2];
    const auto differ = [](unsigned a, unsigned b) { return a != b; };
    cub::BlockDiscontinuity<unsigned, 128>(for_flags).FlagHeads(heads, items, differ);
    write_rows(heads, out);
    cub::BlockHistogram<unsigned, 128, 2, 128>(for_bins).Histogram(items, bins);
    __syncthreads();
    at(out, 2) = bins[threadIdx.x];
}
