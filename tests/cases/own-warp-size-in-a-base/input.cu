#include "tiling.h"
using namespace tiling;
constexpr int Plan::warps(int n) const { return n / warpSize; }
static_assert(Plan{}.warps(64) == 8, "");
__global__ void lanes(int* out) { *out = warpSize; }
