#include "number.h"
__device__ inline cuComplex operator*(cuComplex a, cuComplex b) { return {a.r * b.i}; }
constexpr cuComplex z{2};
static_assert(z.i == 2, "");
