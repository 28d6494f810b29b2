#include <cstdint>
#include <type_traits>

__host__ __device__ int clamp(uint16_t count, signed char step) {
  static_assert(std::is_same<decltype(min(count, count)), int>::value, "two narrow operands");
  return min(1024, count) + max(count, 1) + min(step, count) + max(step, step) + min(2u, unsigned(count));
}

__global__ void apply(uint16_t* counts) {
  static_assert(std::is_same<decltype(max(*counts, *counts)), int>::value, "in device code too");
  *counts = clamp(*counts, 3) + min(*counts, 7);
}
