#pragma once

// Each lane gets the result for its warp.
template <typename Combine>
__device__ float across_warp(float value, Combine combine) {
    for (int distance = 16; distance > 0; distance /= 2) {
        value = combine(value, __shfl_xor_sync(0xffffffff, value, distance));
    }
    return value;
}
