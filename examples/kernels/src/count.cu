// Adds the number of values above `limit` to `count`, with one atomic operation for each warp.
extern "C" __global__ void count_above(const float* values, int size, float limit, unsigned* count) {
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned above = __ballot_sync(0xffffffff, index < size && values[index] > limit);
    if (threadIdx.x % warpSize == 0) atomicAdd(count, __popc(above));
}
