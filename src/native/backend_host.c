/* The CPU's equivalents of backend_gpu.c and kernels.cu. */
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "error.h"
#include "ffi.h"

static bool select_host(int index) {
    (void)index;
    return true;
}

static void* allocate(size_t bytes) {
    size_t padded = ffi_aligned(bytes);
    void* memory = aligned_alloc(FFI_ALIGNMENT, padded);
    if (!memory) {
        fail("out of memory for %zu bytes", bytes);
        return NULL;
    }
    return memset(memory, 0, padded);
}

static bool copy(void* to, const void* from, size_t bytes) {
    memcpy(to, from, bytes);
    return true;
}

static bool gather(const GatherJob* job) {
    const int features = job->features;
    const float mean = job->mean, scale = job->scale;
    for (size_t slot = 0; slot < (size_t)job->batches; slot++) {
        for (size_t row = 0; row < (size_t)job->batch; row++) {
            size_t example = (size_t)job->indices[slot * job->batch + row];
            const uint8_t* restrict from = job->images + example * features;
            float* restrict to = job->batch_images + slot * job->image_stride + row * features;
            for (int i = 0; i < features; i++) to[i] = ((float)from[i] - mean) * scale;
            job->batch_labels[slot * job->label_stride + row] = job->labels[example];
        }
    }
    return true;
}

static bool count_correct(const CountJob* job) {
    for (int row = 0; row < job->rows; row++) {
        const float* logits = job->logits + (size_t)row * job->classes;
        int best = 0;
        for (int i = 1; i < job->classes; i++) {
            if (logits[i] > logits[best]) best = i;
        }
        *job->correct += best == job->labels[row];
    }
    return true;
}

const Backend host_backend = {select_host, allocate, free, copy, gather, count_correct};
