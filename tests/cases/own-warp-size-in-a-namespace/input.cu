namespace small { constexpr int warpSize = 4; constexpr int half() { return warpSize / 2; } }
struct Config { enum { warpSize = 16 }; static constexpr int twice = 2 * warpSize; };
template <int warpSize> constexpr int rounded(int n) { return n / warpSize * warpSize; }
constexpr int brought_in() { using small::warpSize; return warpSize; }
static_assert(small::half() == 2 && Config::twice == 32 && rounded<10>(25) == 20 && brought_in() == 4, "");
__global__ void lanes(int* out) { *out = warpSize + small::warpSize; }
