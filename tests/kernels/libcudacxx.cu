// The parts of libcu++ that have shims, and cuda_pipeline.h.
#include <cooperative_groups.h>
#include <cuda_bf16.h>
#include <cuda_pipeline.h>

#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <nv/target>

#include "values.cuh"

namespace cg = cooperative_groups;

template <class T>
__device__ void put_limits(Rows<float>& put) {
    using Limits = cuda::std::numeric_limits<T>;
    put(Limits::min(), Limits::max(), Limits::lowest(), Limits::epsilon(), Limits::infinity(),
        Limits::denorm_min());
    put(Limits::digits, Limits::max_digits10, Limits::min_exponent, Limits::max_exponent10);
}

// launch: block=1 rows=30
__global__ void numeric_limits_of_floats(float* out) {
    auto put = rows_of(out);
    put_limits<float>(put);
    put_limits<__half>(put);
    put_limits<__nv_bfloat16>(put);
}

// launch: block=64 rows=23
__global__ void standard_library(const unsigned* in, unsigned* out) {
    auto put = rows_of(out);
    unsigned a = at(in, 0), b = at(in, 1);
    put(cuda::std::popcount(a), cuda::std::countl_zero(a), cuda::std::countr_one(a), cuda::std::bit_floor(a));
    put(cuda::std::bit_ceil(a / 2), cuda::std::rotl(a, b % 70), cuda::std::countl_zero((unsigned char)a));
    put(cuda::ceil_div(a, 7u), cuda::maximum<>{}(a, b), cuda::minimum<int>{}(a, b),
        cuda::std::plus<>{}(a, b));
    cuda::std::swap(a, b);
    cuda::std::array<unsigned, 4> items{a, b, 3, 4};
    const cuda::std::span<const unsigned> view(items);
    auto [first, count] = cuda::std::make_tuple(view.subspan(1).front(), view.size());
    put(first, count, view.last(2)[0], cuda::std::exchange(items[0], 9), view[0]);
    cuda::std::tie(a, b) = cuda::std::make_tuple(b + 1, a);
    items.fill(b);
    put(a, items[3]);
    const auto square = cuda::std::complex<float>(a % 8, b % 8) * cuda::std::complex<float>(1, 2);
    put(int(square.real()), square.imag(), cuda::std::is_same_v<cuda::std::remove_cvref_t<const int&>, int>);
    NV_IF_ELSE_TARGET(NV_PROVIDES_SM_70, (put(70, 1);), (put(0, 0);))
    NV_IF_TARGET(NV_IS_HOST, (put(5);))
}

// launch: grid=2 block=64
__global__ void atomic_objects(const int* in, int* out, float* sums) {
    __shared__ cuda::atomic<int, cuda::thread_scope_block> counter;
    if (threadIdx.x == 0) counter.store(10);
    __syncthreads();
    const int value = at(in) % 1000;
    counter++;
    counter -= value;
    cuda::atomic_ref<int, cuda::thread_scope_device>(out[0]).fetch_max(value, cuda::memory_order_relaxed);
    cuda::atomic_ref<int>(out[1]).fetch_xor(value, cuda::std::memory_order_acq_rel);
    cuda::std::atomic_ref<float>(sums[0]).fetch_add(value * 0.5f);
    cuda::atomic_ref<int, cuda::thread_scope_device> least(out[2]);
    for (int seen = least.load(); value < seen && !least.compare_exchange_weak(seen, value);) {
    }
    cuda::atomic_thread_fence(cuda::memory_order_seq_cst, cuda::thread_scope_device);
    __syncthreads();
    out[3 + blockIdx.x] = counter;
}

// launch: block=128 rows=2
__global__ void barrier_in_phases(const unsigned* in, unsigned* out) {
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    __shared__ unsigned tile[128];
    const auto block = cg::this_thread_block();
    if (threadIdx.x == 0) init(&barrier, block.size());
    block.sync();
    cuda::memcpy_async(block, tile, in, sizeof tile, barrier);
    barrier.arrive_and_wait();
    at(out, 0) = tile[127 - threadIdx.x];
    barrier.wait(barrier.arrive());
    if (threadIdx.x >= 64) return barrier.arrive_and_drop();
    for (unsigned half = 64; half; half /= 2) {
        if (threadIdx.x < half) tile[threadIdx.x] += tile[threadIdx.x + half];
        barrier.arrive_and_wait();
    }
    at(out, 1) = tile[0];
}

// launch: block=128
__global__ void pipeline_of_a_block(const unsigned* in, unsigned* out) {
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    __shared__ __align__(16) unsigned tiles[2][128];
    const auto block = cg::this_thread_block();
    auto pipeline = cuda::make_pipeline(block, &state);
    unsigned sum = 0;
    for (unsigned used = 0, fetched = 0; used < 7; ++used) {
        for (; fetched < 7 && fetched < used + 2; ++fetched) {
            pipeline.producer_acquire();
            cuda::memcpy_async(block, tiles[fetched % 2], in + 128 * fetched, cuda::aligned_size_t<16>(512),
                               pipeline);
            pipeline.producer_commit();
        }
        pipeline.consumer_wait();
        sum = sum * 3 + tiles[used % 2][127 - threadIdx.x];
        pipeline.consumer_release();
    }
    at(out) = sum;
}

// launch: block=64 rows=6
__global__ void pipeline_of_a_thread(const unsigned* in, unsigned* out) {
    __shared__ __align__(16) unsigned tile[64][8];
    auto pipeline = cuda::make_pipeline();
    pipeline.producer_acquire();
    cuda::memcpy_async(&tile[threadIdx.x][4], &at(in), sizeof(unsigned), pipeline);
    pipeline.producer_commit();
    cuda::pipeline_consumer_wait_prior<0>(pipeline);
    __pipeline_memcpy_async(tile[threadIdx.x], in + 4 * threadIdx.x, 16, 4);
    __pipeline_memcpy_async(&tile[threadIdx.x][5], &at(in, 5), 4);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
    for (unsigned row = 0; row < 6; ++row) at(out, row) = tile[63 - threadIdx.x][row];
}
