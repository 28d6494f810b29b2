// Reads one line of the disassembler's output.
#pragma once

#include <string_view>

#include "code/instruction.h"

namespace emulator {

// Fills in the mnemonic, the operands and the modifiers. It knows no instruction's meaning.
void parse_assembly(std::string_view text, Instruction& instruction);

}  // namespace emulator
