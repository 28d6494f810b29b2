#define API
#define BOTH __host__ __device__
#ifdef PACKED
struct API __align__(4) Plan {
#else
struct API Plan {
#endif
  BOTH constexpr int warps(int n) const noexcept { return n / warpSize; }
#define LAST_LANE (warpSize - 1)
  BOTH constexpr int last() const { return LAST_LANE; }
  int warpSize;
};
static_assert(Plan{8}.warps(64) == 8 && Plan{8}.last() == 7, "");
