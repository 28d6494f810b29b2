#include "pairs.h"
__device__ Pair& operator+=(Pair& a, const Pair& b) { a.x += b.x; a.y += b.y; return a; }
inline __device__ Point operator-(Point p) { return {-p.x, -p.y}; }
__global__ void add(Pair* p) { p[0] += p[1]; }
