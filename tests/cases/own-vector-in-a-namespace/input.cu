#include "maths.h"
namespace maths {
constexpr float4 one{1.f};
__device__ inline float4 operator*(float4 a, float4 b) { return {a.v * b.v}; }
}
__device__ float4 first{1.f};
