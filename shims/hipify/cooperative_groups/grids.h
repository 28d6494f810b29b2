/* Groups of blocks. AMD GPUs have no clusters, so each block is a cluster of its own. */
#ifndef HIPIFY_COOPERATIVE_GROUPS_GRIDS_H
#define HIPIFY_COOPERATIVE_GROUPS_GRIDS_H

#include <hipify/cooperative_groups/groups.h>

namespace cooperative_groups {

class grid_group : public thread_group {
public:
    using arrival_token = unsigned;

    HIPIFY_WARP_FUNCTION grid_group() : thread_group(hipify::groups::Span::grid) {}

    static HIPIFY_WARP_FUNCTION bool is_valid() { return __ockl_grid_is_valid(); }
    static HIPIFY_WARP_FUNCTION void sync() { hipify::groups::sync_grid(); }
    static HIPIFY_WARP_FUNCTION void barrier_wait(arrival_token&&) { sync(); }
    static HIPIFY_WARP_FUNCTION arrival_token barrier_arrive() {
        __syncthreads();
        return 0;
    }

    static HIPIFY_WARP_FUNCTION unsigned long long thread_rank() { return hipify::groups::rank_in_grid(); }
    static HIPIFY_WARP_FUNCTION unsigned long long num_threads() { return hipify::groups::grid_size(); }
    static HIPIFY_WARP_FUNCTION unsigned long long size() { return num_threads(); }
    static HIPIFY_WARP_FUNCTION dim3 thread_index() {
        return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                    blockIdx.z * blockDim.z + threadIdx.z);
    }
    static HIPIFY_WARP_FUNCTION dim3 dim_threads() {
        return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
    }

    static HIPIFY_WARP_FUNCTION unsigned long long block_rank() { return hipify::groups::block_rank(); }
    static HIPIFY_WARP_FUNCTION unsigned long long num_blocks() { return hipify::groups::volume(gridDim); }
    static HIPIFY_WARP_FUNCTION dim3 block_index() { return blockIdx; }
    static HIPIFY_WARP_FUNCTION dim3 dim_blocks() { return gridDim; }
    static HIPIFY_WARP_FUNCTION dim3 group_dim() { return gridDim; }

    static HIPIFY_WARP_FUNCTION unsigned long long cluster_rank() { return block_rank(); }
    static HIPIFY_WARP_FUNCTION unsigned long long num_clusters() { return num_blocks(); }
    static HIPIFY_WARP_FUNCTION dim3 cluster_index() { return blockIdx; }
    static HIPIFY_WARP_FUNCTION dim3 dim_clusters() { return gridDim; }
};

HIPIFY_WARP_FUNCTION grid_group this_grid() { return {}; }

class cluster_group : public thread_block {
public:
    using thread_block::barrier_wait;
    static HIPIFY_WARP_FUNCTION void barrier_wait() { sync(); }

    static HIPIFY_WARP_FUNCTION unsigned block_rank() { return 0; }
    static HIPIFY_WARP_FUNCTION unsigned num_blocks() { return 1; }
    static HIPIFY_WARP_FUNCTION dim3 block_index() { return dim3(0, 0, 0); }
    static HIPIFY_WARP_FUNCTION dim3 dim_blocks() { return dim3(1, 1, 1); }
    static HIPIFY_WARP_FUNCTION unsigned query_shared_rank(const void*) { return 0; }

    /* Another block's shared memory is out of reach, and this block's in its place would be wrong. */
    template <class T>
    static HIPIFY_WARP_FUNCTION T* map_shared_rank(T* address, int rank) {
        if (rank != 0) __builtin_trap();
        return address;
    }
};

HIPIFY_WARP_FUNCTION cluster_group this_cluster() { return {}; }

struct multi_grid_group {
    static HIPIFY_WARP_FUNCTION bool is_valid() { return __ockl_multi_grid_is_valid(); }
    static HIPIFY_WARP_FUNCTION void sync() { __ockl_multi_grid_sync(); }
    static HIPIFY_WARP_FUNCTION unsigned long long thread_rank() { return __ockl_multi_grid_thread_rank(); }
    static HIPIFY_WARP_FUNCTION unsigned long long num_threads() { return __ockl_multi_grid_size(); }
    static HIPIFY_WARP_FUNCTION unsigned long long size() { return num_threads(); }
    static HIPIFY_WARP_FUNCTION unsigned grid_rank() { return __ockl_multi_grid_grid_rank(); }
    static HIPIFY_WARP_FUNCTION unsigned num_grids() { return __ockl_multi_grid_num_grids(); }
};

HIPIFY_WARP_FUNCTION multi_grid_group this_multi_grid() { return {}; }

}  // namespace cooperative_groups

#endif
