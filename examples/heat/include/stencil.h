#pragma once

#include <cuda_runtime.h>

// Spreads the heat on a size x size plate whose edges let none out. `scratch` is as large as `plate`.
cudaError_t diffuse(float* plate, float* scratch, int size, int double_steps);

// The heat on the whole plate, or a negative number if it cannot be measured.
float total_heat(const float* plate, int size);
