#include "zoo.h"
namespace zoo {
constexpr int total() { return cub::Sum + cub::WarpReduce{2}.n + cuda::atomic<int>{4}.value + cuda::ptx::version; }
}
static_assert(zoo::total() == 10 && zoo::cub::Sum == 1, "");
