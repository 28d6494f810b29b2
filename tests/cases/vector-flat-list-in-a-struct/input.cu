#include <cstdio>
#define TWO 2
constexpr float seven = 7;
struct Ray { float3 from; int id; float2 span[TWO]; };
Ray rays[] = {1, 2, 3, 4, 5, 6, seven, 8, 9, -TWO * 5};
int2 grid[2][2] = {1, 2, 3, 4, 5};
int main() {
  printf("%d %g %g %g %g ", rays[0].id, rays[0].span[1].x, rays[1].from.x, rays[1].from.y, rays[1].from.z);
  printf("%d %d\n", grid[0][1].y, grid[1][0].x + grid[1][0].y);
}
