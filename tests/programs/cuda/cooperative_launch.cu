// Kernels that synchronise their whole grid.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include "show.cuh"

namespace cg = cooperative_groups;

// Each round reads what another block wrote in the round before.
__global__ void rotate_and_sum(int* values, int* total, int rounds) {
    const cg::grid_group grid = cg::this_grid();
    const int rank = grid.thread_rank(), size = grid.size();
    for (int round = 0; round < rounds; ++round) {
        const int neighbour = values[(rank + blockDim.x + 1) % size];
        grid.sync();
        values[rank] += neighbour;
        grid.sync();
    }
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    const int sum = cg::reduce(warp, values[rank], cg::plus<int>());
    if (warp.thread_rank() == 0 && grid.is_valid()) atomicAdd(total, sum);
}

int main() {
    const int blocks = 3, threads = 96;
    int supported = 0, per_processor = 0, processors = 0, rounds = 3;
    CHECK(cudaDeviceGetAttribute(&supported, cudaDevAttrCooperativeLaunch, 0));
    CHECK(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
    CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_processor, rotate_and_sum, threads, 0));
    show("supported, and the grid fits", supported, per_processor * processors >= blocks);

    DeviceVector<int> values(scattered<int>(blocks * threads, -9, 9)), total(1);
    void* arguments[] = {&values.data, &total.data, &rounds};
    CHECK(cudaLaunchCooperativeKernel(rotate_and_sum, blocks, threads, arguments));
    show("by its own call", digest(values.read()), total.read());

    cudaLaunchAttribute cooperative = {};
    cooperative.id = cudaLaunchAttributeCooperative;
    cooperative.val.cooperative = 1;
    cudaLaunchConfig_t config = {};
    config.gridDim = blocks, config.blockDim = threads, config.attrs = &cooperative, config.numAttrs = 1;
    CHECK(cudaLaunchKernelEx(&config, rotate_and_sum, values.data, total.data, 2));
    show("by an attribute", digest(values.read()), total.read());

    show("more blocks than fit at once",
         cudaLaunchCooperativeKernel(rotate_and_sum, 1 << 20, threads, arguments));
    return failed_calls;
}
