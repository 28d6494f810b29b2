namespace maths {
struct float4 { float v; constexpr float4(float all) : v(all) {} };
}
