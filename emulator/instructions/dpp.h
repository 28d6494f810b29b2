// DPP ("data-parallel primitives") lets a vector instruction take its first source from another lane.
#pragma once

#include "code/instruction.h"

namespace emulator {

// Does nothing to an instruction that has no DPP modifier.
void apply_dpp(Instruction& instruction);

}  // namespace emulator
