namespace tiling {
struct Shape { static constexpr int warpSize = 8; };
using Base = Shape;
struct Plan : Base { constexpr int warps(int n) const; };
}
