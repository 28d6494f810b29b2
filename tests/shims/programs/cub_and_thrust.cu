// Host code that uses what CUB and Thrust call differently from hipCUB and rocThrust, or have alone.
#define CUB_STDERR
#include <cooperative_groups.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/sequence.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system/cuda/memory.h>
#include <thrust/system_error.h>

#include <cub/cub.cuh>
#include <cub/device/device_merge.cuh>
#include <cuda/std/functional>

#if CUB_VERSION < 200000 || THRUST_DEVICE_SYSTEM != THRUST_DEVICE_SYSTEM_CUDA
#error "a version test chose the wrong branch"
#endif
static_assert(CUB_WARP_THREADS(0) == 32 && 1 << CUB_PTX_LOG_WARP_THREADS == 32, "a warp is 32 lanes");

#if !defined(__NVCC__) || __CUDACC_VER_MAJOR__ < 12
#include <thrust/system/cuda/experimental/pinned_allocator.h>
thrust::host_vector<int, thrust::cuda::experimental::pinned_allocator<int>> pinned(4);
#endif

namespace primitives = cub;
using namespace cub;

struct Clear {
    __device__ void operator()(int& value) const { value = 0; }
};

__global__ void sum(int* values) {
    __shared__ primitives::WarpReduce<int>::TempStorage storage;
    values[threadIdx.x] = WarpReduce<int>(storage).Sum(values[cooperative_groups::this_grid().thread_rank()]);
}

void algorithms(int* in, int* out, void* storage, size_t bytes, cudaStream_t stream) {
    CubDebugExit(DeviceReduce::Sum(storage, bytes, in, out, 100, stream));
    CubDebugExit(cub::DeviceMerge::MergeKeys(storage, bytes, in, 10, in + 10, 10, out));
    CubDebugExit(cub::DeviceMerge::MergePairs(storage, bytes, in, in, 10, in, in, 10, out, out + 20));
    CubDebugExit(cub::DeviceFor::ForEachN(in, 10, Clear(), stream));
    CubDebugExit(cub::DeviceFor::ForEach(storage, bytes, in, in + 10, Clear()));
    CubDebugExit(cub::DeviceFor::Bulk(10, [=] __device__(int index) { out[index] = index; }, stream));

    int blocks, version;
    CubDebugExit(cub::MaxSmOccupancy(blocks, sum, 128));
    CubDebugExit(cub::PtxVersion(version));
    if (cub::CurrentDevice() >= cub::DeviceCount() || CubDebug(cub::SyncStream(stream))) {
        throw thrust::system_error(cudaErrorInvalidDevice, thrust::cuda_category());
    }

    thrust::device_vector<int, thrust::cuda::allocator<int>> values(8);
    thrust::sequence(thrust::cuda::par.on(stream), values.begin(), values.end());
    thrust::sequence(thrust::system::cuda::par_nosync.on(stream), in, in + 8);
    const thrust::device_ptr<int> flags(in);
    thrust::copy_if(flags, flags + 8, flags, values.begin(), cuda::std::identity());
}

// One warp rakes, also where a wave has 64 lanes.
using Raking = cub::BlockRakingLayout<float, 128>;
static_assert(Raking::RAKING_THREADS == 32 && Raking::SEGMENT_LENGTH == 4 && Raking::GRID_ELEMENTS == 160);
static_assert(cub::BlockRakingLayout<float, 100>::RAKING_THREADS == 25);
