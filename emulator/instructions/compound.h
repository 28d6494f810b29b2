// Instructions that are made of simpler ones.
#pragma once

#include "code/instruction.h"

namespace emulator {

// The handler that executes an instruction's steps in order.
void run_steps(Wave& wave, const Instruction& instruction);

// Makes `whole` do two things at once: both read their sources before either writes its result.
void run_together(Instruction& whole, Instruction first, Instruction second);

}  // namespace emulator
