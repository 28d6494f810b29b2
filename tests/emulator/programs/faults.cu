// Each argument names one mistake to make. A comment marks the line that the report has to name.
#include <cassert>
#include <cstdio>
#include <string>

__global__ void write_past_the_end(int* values) {
    values[blockIdx.x * 32 + threadIdx.x] = 1;  // write_past_the_end
}

__global__ void read_one(const int* values, int* out) {
    out[threadIdx.x] = values[threadIdx.x == 5 ? -1 : 0];  // read_before_the_start
}

__global__ void copy(const int* values, int* out) {
    out[threadIdx.x] = values[threadIdx.x];  // read_freed read_host_memory read_null
}

__global__ void overrun_shared(int* out, int step) {
    __shared__ int slots[32];
    slots[threadIdx.x * step] = 1;  // overrun_shared
    __syncthreads();
    out[threadIdx.x] = slots[31 - threadIdx.x];
}

__global__ void overrun_local(int* out, int index) {
    volatile int slots[8];
    slots[threadIdx.x == 3 ? index : 0] = 1;  // overrun_local
    out[threadIdx.x] = slots[0];
}

__device__ __noinline__ void add_one(int* place) { atomicAdd(place, 1); }

__global__ void overrun_in_a_call(int* values) {
    add_one(values + 100 * (threadIdx.x == 2));  // overrun_in_a_call
    values[0] = 0;
}

__global__ void fail_an_assertion(int limit) {
    assert(threadIdx.x < limit);  // fail_an_assertion
}

__global__ void wait_for_ever(volatile int* flag) {
    while (threadIdx.x == 40 && *flag == 0) continue;  // wait_for_ever
    __syncthreads();
    flag[1] = 1;
}

__global__ void count_for_ever(volatile int* flag) {
    for (unsigned long long turn = 0; *flag == 0; ++turn) flag[1] = turn;  // count_for_ever
}

int main(int, char** arguments) {
    const std::string mistake = arguments[1];
    int *values, *out, host[32] = {};
    cudaMalloc(&values, 100 * sizeof(int));
    cudaMalloc(&out, 32 * sizeof(int));
    cudaMemset(values, 0, 100 * sizeof(int));
    std::printf("before\n");

    if (mistake == "none") write_past_the_end<<<3, 32>>>(values);
    if (mistake == "write_past_the_end") write_past_the_end<<<4, 32>>>(values);
    if (mistake == "read_before_the_start") read_one<<<1, 32>>>(values, out);
    if (mistake == "read_freed") {
        cudaFree(values);
        copy<<<1, 32>>>(values, out);
    }
    if (mistake == "read_host_memory") copy<<<1, 32>>>(host, out);
    if (mistake == "read_null") copy<<<1, 32>>>(nullptr, out);
    if (mistake == "overrun_shared") overrun_shared<<<1, 32>>>(out, 2);
    if (mistake == "overrun_local") overrun_local<<<1, 32>>>(out, 1000);
    if (mistake == "overrun_in_a_call") overrun_in_a_call<<<1, 32>>>(values);
    if (mistake == "fail_an_assertion") fail_an_assertion<<<1, 32>>>(31);
    if (mistake == "wait_for_ever") wait_for_ever<<<1, 128>>>(values);
    if (mistake == "count_for_ever") count_for_ever<<<1, 1>>>(values);
    if (cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess) return 3;
    std::printf("after\n");
}
