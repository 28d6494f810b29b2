#include "span.h"
__host__ __device__ int Span::length() const { return last - first; }
__global__ void measure(Span s, int* out) { *out = s.length(); }
