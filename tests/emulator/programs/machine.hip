// Kernels that reach parts of the machine which portable C++ cannot.
#include <hip/hip_runtime.h>

// Compiled with denormals flushed or kept.
extern "C" __global__ void scale(float* values, double* wide_values) {
    values[threadIdx.x] *= values[2];
    wide_values[threadIdx.x] *= wide_values[2];
}

// A row for each rounding mode: to nearest, up, down and towards zero.
extern "C" __global__ void round_each_way(const float* in, float* out) {
    for (int mode = 0; mode < 4; ++mode) {
        float sum;
        asm volatile(
            "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), %3\n s_nop 3\n v_add_f32 %0, %1, %2\n"
            "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 0"
            : "=v"(sum)
            : "v"(in[threadIdx.x]), "v"(in[blockDim.x + threadIdx.x]), "s"(mode));
        out[mode * blockDim.x + threadIdx.x] = sum;
    }
}

// Every block waits for the last one, with no sleep in the loop.
extern "C" __global__ void wait_for_all(int* arrived, int* seen) {
    if (threadIdx.x == 0) {
        atomicAdd(arrived, 1);
        while (atomicAdd(arrived, 0) < gridDim.x) continue;
        seen[blockIdx.x] = *static_cast<volatile int*>(arrived);
    }
}

// Long enough for every core to take part.
extern "C" __global__ void contend(unsigned* count, float* sum, double* wide_sum, long long* lowest) {
    __shared__ unsigned in_block;
    if (threadIdx.x == 0) in_block = 0;
    __syncthreads();
    for (int turn = 0; turn < 50; ++turn) {
        atomicInc(&in_block, 1000000);
        unsafeAtomicAdd(sum + threadIdx.x % 2, 1.0f);
        atomicAdd(wide_sum, 0.5);
        atomicMin(lowest, -(long long)(blockIdx.x * 1000 + threadIdx.x) << 32);
    }
    __syncthreads();
    if (threadIdx.x == 0) atomicAdd(count, in_block);
}

extern "C" __global__ void wait_for_the_clock(long long* waited) {
    const long long start = wall_clock64();
    while (wall_clock64() - start < 10000000) continue;
    *waited = wall_clock64() - start;
}

extern "C" __global__ void read_unset_shared_memory(unsigned* out) {
    extern __shared__ unsigned slots[];
    out[threadIdx.x] = slots[threadIdx.x];
}

// Each lane ends with the sum over its wave, by three routes.
extern "C" __device__ int __ockl_wfred_add_i32(int);
extern "C" __global__ void add_across_the_wave(const int* in, int* out) {
    int sum = in[threadIdx.x];
    for (int offset = 1; offset < warpSize; offset *= 2) sum += __shfl_xor(sum, offset);
    out[threadIdx.x] = sum;
    out[blockDim.x + threadIdx.x] = __ockl_wfred_add_i32(in[threadIdx.x]);
    // The compiler turns this into a scan across the wave and one atomic.
    __shared__ int sums[4];
    sums[threadIdx.x / warpSize] = 0;
    __syncthreads();
    for (int wave = 0; wave < blockDim.x / warpSize; ++wave) {
        if (threadIdx.x / warpSize == wave) atomicAdd(&sums[wave], in[threadIdx.x]);
    }
    __syncthreads();
    out[2 * blockDim.x + threadIdx.x] = sums[threadIdx.x / warpSize];
}
