// Thrust's containers, algorithms and iterators.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>

#include "show.cuh"

struct IsOdd {
    __host__ __device__ bool operator()(int value) const { return value & 1; }
};

struct NearerZero {
    __host__ __device__ bool operator()(int left, int right) const { return left * left < right * right; }
};

struct Product {
    template <class Pair>
    __host__ __device__ float operator()(Pair pair) const {
        return thrust::get<0>(pair) * 0.1f * thrust::get<1>(pair);
    }
};

static std::vector<int> on_host(const thrust::device_vector<int>& values) {
    return download(thrust::raw_pointer_cast(values.data()), values.size());
}

int main() {
    const std::vector<int> input = scattered<int>(1500, -6, 6);
    thrust::device_vector<int> keys(input.begin(), input.end()), sums(input.size());
    const thrust::counting_iterator<int> indices(0);

    const auto pairs = thrust::make_zip_iterator(thrust::make_tuple(keys.begin(), indices));
    show_within(1e-4, "a dot product",
                thrust::transform_reduce(pairs, pairs + keys.size(), Product(), 0.0f, thrust::plus<float>()));
    show("the first largest", thrust::max_element(keys.begin(), keys.end()) - keys.begin());

    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    thrust::exclusive_scan(thrust::cuda::par.on(stream), keys.begin(), keys.end(), sums.begin(), 100);
    CHECK(cudaStreamDestroy(stream));
    show("a scan in a stream", digest(on_host(sums)), (int)sums.back());

    thrust::device_vector<int> odd(keys.size());
    odd.erase(thrust::copy_if(thrust::device, keys.begin(), keys.end(), odd.begin(), IsOdd()), odd.end());
    show("the odd ones", odd.size(), digest(on_host(odd)));

    thrust::stable_sort(keys.begin(), keys.end(), NearerZero());
    show("a stable sort", digest(on_host(keys)));
    return failed_calls;
}
