// The 8-bit floats: fp8 has four bits of exponent, and bf8 has five.
#pragma once

#include "base/types.h"

namespace emulator {

enum class Float8 { Fp8, Bf8 };

// RDNA 4 has the OCP formats. CDNA 3 has older ones, with a larger bias, no infinity and no negative zero.
f32 float8_to_float(Float8 type, u8 bits);

// To nearest, ties to even. A value out of range gives infinity where there is one, and otherwise NaN.
u8 float_to_float8(Float8 type, f32 value);

}  // namespace emulator
