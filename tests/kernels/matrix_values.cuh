// Inputs for matrix products. Integers give small whole numbers, whose sums are exact in any order.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "kernel.cuh"

// A prime just below the size of an input, so that no two rows of a matrix are alike.
constexpr int kInputs = 1021;

__device__ inline float number(const int* in, int index) { return in[index % kInputs] % 4; }

template <class T>
__device__ T number(const T* in, int index) {
    return in[index % kInputs];
}

__device__ inline int own_warp() { return rank_in_block() / 32; }
