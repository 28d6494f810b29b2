#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

// Divides each row by its root mean square, and multiplies it by `weight`.
template <class Scalar>
void normalize_rows(const Scalar* x, const Scalar* weight, Scalar* y, int rows, int columns, float epsilon,
                    cudaStream_t stream);

// Adds to `counts` how many elements of each row are above `limit`.
template <class Scalar>
void count_above_in_rows(const Scalar* x, int64_t* counts, int rows, int columns, float limit,
                         cudaStream_t stream);
