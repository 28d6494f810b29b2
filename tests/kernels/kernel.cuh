// What the test kernels share. A buffer is rows of one value for each thread of the grid.
#pragma once

constexpr unsigned kFullMask = 0xffffffffu;

__device__ inline unsigned rank_in_block() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned own_lane() { return rank_in_block() % 32; }

// The calling thread's element of a row.
template <class T>
__device__ T& at(T* buffer, unsigned row = 0) {
    const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    const unsigned blocks = gridDim.x * gridDim.y * gridDim.z;
    return buffer[(row * blocks + block) * (blockDim.x * blockDim.y * blockDim.z) + rank_in_block()];
}
