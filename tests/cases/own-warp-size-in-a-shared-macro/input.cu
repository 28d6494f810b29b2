#define WARPS(n) ((n) / warpSize)
struct Plan { int warpSize; int warps() const { return WARPS(64); } };
__global__ void count(int* out) { *out = WARPS(blockDim.x); }
