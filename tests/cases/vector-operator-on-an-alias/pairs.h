using Pair = float2;
struct Point { float x, y; };
