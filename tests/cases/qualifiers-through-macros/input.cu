#include <cstdio>
#include "box.h"
namespace geometry {
template <class T> Box<T>::Box(T side) : side(side) {}
template <class T> T Box<T>::area() const { return side * side; }
template <class T> T Box<T>::area(const char* label) const { return puts(label); }
}
__device__ int geometry::twice(int n) { return 2 * n; }
__global__ void measure(int* out) { *out = geometry::twice(geometry::Box<int>(3).area()); }
