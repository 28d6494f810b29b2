// The warp-level code that people write most. It uses only functions that HIP has under the same names, so
// test_controls.py can also run it untranslated.
#include "kernel.cuh"

__global__ void warp_sum_down(const int* in, int* out) {
    int sum = at(in) >> 8;
    for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(kFullMask, sum, offset);
    at(out) = sum;
}

__global__ void warp_sum_by_warp_size(const float* in, float* out) {
    float sum = at(in);
    for (int offset = warpSize / 2; offset > 0; offset /= 2) sum += __shfl_xor_sync(kFullMask, sum, offset);
    at(out) = sum;
}

__global__ void broadcast_from_lane_zero(const int* in, int* out) {
    at(out) = __shfl_sync(kFullMask, at(in), 0);
}

__global__ void prefix_sum_up(const unsigned* in, unsigned* out) {
    unsigned sum = at(in);
    for (unsigned offset = 1; offset < 32; offset *= 2) {
        const unsigned earlier = __shfl_up_sync(kFullMask, sum, offset);
        if (own_lane() >= offset) sum += earlier;
    }
    at(out) = __shfl_sync(kFullMask, sum, 31) - sum;
}

// launch: grid=2 block=256
__global__ void block_sum(const float* in, float* out) {
    __shared__ float partial[32];
    float sum = at(in);
    for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_xor_sync(kFullMask, sum, offset);
    if (own_lane() == 0) partial[threadIdx.x / 32] = sum;
    __syncthreads();
    sum = own_lane() < blockDim.x / 32 ? partial[own_lane()] : 0;
    for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(kFullMask, sum, offset);
    at(out) = __shfl_sync(kFullMask, sum, 0);
}

// launch: rtol=1e-5
__global__ void softmax_row(const float* in, float* out) {
    float top = at(in);
    for (int offset = 16; offset > 0; offset /= 2) top = fmaxf(top, __shfl_down_sync(kFullMask, top, offset));
    const float weight = __expf(at(in) - __shfl_sync(kFullMask, top, 0));
    float sum = weight;
    for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(kFullMask, sum, offset);
    at(out) = weight / __shfl_sync(kFullMask, sum, 0);
}

__global__ void pack_signs(const float* in, unsigned* out) { at(out) = __ballot_sync(kFullMask, at(in) < 0); }

__global__ void compact(const int* in, int* out) {
    const unsigned kept = __ballot_sync(kFullMask, at(in) > 0);
    const unsigned slot = __popc(kept & ((1u << own_lane()) - 1));
    if (at(in) > 0) out[threadIdx.x / 32 * 32 + slot] = at(in);
}

// launch: rows=2
__global__ void vote_on_one_lane(int* out) {
    at(out, 0) = __any_sync(kFullMask, threadIdx.x == 37);
    at(out, 1) = __all_sync(kFullMask, threadIdx.x != 70);
}

__global__ void first_of_the_largest(const unsigned char* in, int* out) {
    int top = at(in) / 16;
    for (int offset = 16; offset > 0; offset /= 2) top = max(top, __shfl_xor_sync(kFullMask, top, offset));
    const unsigned holders = __ballot_sync(kFullMask, at(in) / 16 == top);
    at(out) = __ffs(holders) - 1;
}

__global__ void rotate_lanes(const double* in, double* out) {
    at(out) = __shfl_sync(kFullMask, at(in), own_lane() + 5);
}

// These two are right on 64 lanes as they stand.
__global__ void bitonic_sort(const int* in, int* out) {
    int key = at(in);
    for (unsigned size = 2; size <= 32; size *= 2) {
        for (unsigned span = size / 2; span > 0; span /= 2) {
            const int other = __shfl_xor_sync(kFullMask, key, span);
            const bool keep_less = ((own_lane() & span) == 0) == ((own_lane() & size) == 0);
            key = keep_less ? min(key, other) : max(key, other);
        }
    }
    at(out) = key;
}

__global__ void octet_maximum(const int* in, int* out) {
    int top = at(in);
    for (int offset = 4; offset > 0; offset /= 2) top = max(top, __shfl_down_sync(kFullMask, top, offset, 8));
    at(out) = __shfl_sync(kFullMask, top, 0, 8);
}
