#include <cstdio>
#include "types.h"
Brush::Brush(float red) : tip{red} {}
Colour pure(float red) { return {red}; }
int main() {
  Pixel pixel = {1, {2.f}};
  Colour assigned;
  assigned = {5.f};
  printf("%g %g %g %g %g\n", Brush(1).tip.w, Brush(1).rest.w, pure(4).w, pixel.colour.w, assigned.w);
}
