#include "kernels.h"

constexpr int WARP_LANES = 32;
constexpr int BLOCK_THREADS = 128;

// One block for each example: x is its row and y its batch.
__global__ void gather_batches(GatherJob job) {
    const size_t row = blockIdx.x, slot = blockIdx.y;
    const size_t example = job.indices[slot * job.batch + row];
    const uint8_t* from = job.images + example * job.features;
    float* to = job.batch_images + slot * job.image_stride + row * job.features;
    for (int i = threadIdx.x; i < job.features; i += blockDim.x) to[i] = (from[i] - job.mean) * job.scale;
    if (threadIdx.x == 0) job.batch_labels[slot * job.label_stride + row] = job.labels[example];
}

// One thread for each row, in blocks of whole warps. Threads past the last row stay for the shuffles.
__global__ void count_correct(CountJob job) {
    const int row = blockIdx.x * blockDim.x + threadIdx.x;
    int correct = 0;
    if (row < job.rows) {
        const float* logits = job.logits + (size_t)row * job.classes;
        int best = 0;
        for (int i = 1; i < job.classes; i++) {
            if (logits[i] > logits[best]) best = i;
        }
        correct = best == job.labels[row];
    }
    for (int offset = WARP_LANES / 2; offset > 0; offset /= 2) {
        correct += __shfl_down_sync(0xffffffff, correct, offset);
    }
    if (threadIdx.x % WARP_LANES == 0) atomicAdd(job.correct, correct);
}

cudaError_t load_kernels(void) {
    cudaFuncAttributes attributes;
    return cudaFuncGetAttributes(&attributes, gather_batches);
}

cudaError_t launch_gather(const GatherJob* job) {
    gather_batches<<<dim3(job->batch, job->batches), BLOCK_THREADS>>>(*job);
    return cudaGetLastError();
}

cudaError_t launch_count_correct(const CountJob* job) {
    count_correct<<<(job->rows + BLOCK_THREADS - 1) / BLOCK_THREADS, BLOCK_THREADS>>>(*job);
    return cudaGetLastError();
}
