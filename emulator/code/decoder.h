// From machine code to an Instruction that can be executed.
#pragma once

#include <span>

#include "code/instruction.h"

namespace emulator {

// An instruction that is not understood in every detail gets a handler that faults, so it does harm only if
// it is reached.
void decode(std::span<const u32> words, Instruction& instruction);

}  // namespace emulator
