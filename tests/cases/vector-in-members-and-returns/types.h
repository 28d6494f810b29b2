typedef float4 Colour;
struct Pixel { int id; Colour colour; };
struct Brush { Colour tip; Colour rest{3.f}; Brush(float red); };
