// Barriers for a part of a block.
#include "kernel.cuh"

__device__ void meet(int barrier, int threads) {
    asm volatile("bar.sync %0, %1;" ::"r"(barrier), "r"(threads) : "memory");
}

__device__ void arrive(int barrier, int threads) {
    asm volatile("bar.arrive %0, %1;" ::"r"(barrier), "r"(threads) : "memory");
}

// Each half of the block passes values round, as many times as it likes.
// launch: block=256 grid=2
__global__ void groups(const unsigned char* in, unsigned char* out) {
    __shared__ unsigned char values[2][128];
    const int group = threadIdx.x / 128, rank = threadIdx.x % 128;
    unsigned char value = at(in);
    for (int round = 0; round < 3 + 300 * group; ++round) {
        values[group][rank] = value;
        meet(1 + group, 128);
        value = 3 * value + values[group][(rank + 71) % 128];
        __barrier_sync_count(1 + group, 128);
    }
    at(out) = value;
}

// The consumers' last arrival is never waited for, and the next block must not see it.
// launch: block=192 grid=20
__global__ void producers_and_consumers(const unsigned char* in, unsigned char* out) {
    __shared__ unsigned char buffer[64];
    constexpr int full = 1, empty = 15;
    unsigned char sum = 0;
    for (int round = 0; round < 5; ++round) {
        if (threadIdx.x < 64) {
            if (round > 0) meet(empty, 192);
            buffer[threadIdx.x] = in[(5 * blockIdx.x + round) * 64 + threadIdx.x];
            arrive(full, 192);
        } else {
            meet(full, 192);
            sum = 3 * sum + buffer[threadIdx.x / 32 * 7];
            arrive(empty, 192);
        }
    }
    at(out) = sum;
}

// launch: rows=2 block=160
__global__ void odd_numbers_of_warps(const unsigned char* in, unsigned char* out) {
    __shared__ unsigned char first[160], second[160];
    first[threadIdx.x] = at(in);
    asm volatile("barrier.cta.sync.aligned %0, 32;" ::"r"(1 + threadIdx.x / 32) : "memory");
    second[threadIdx.x] = at(out, 0) = first[threadIdx.x ^ 31];
    asm volatile("barrier.sync 7, 160;" ::: "memory");
    at(out, 1) = second[159 - threadIdx.x];
}
