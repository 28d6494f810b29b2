// The two services that come from ROCm's code object manager: disassembly and source lines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/types.h"

namespace emulator {

struct Disassembly {
    std::string text;
    u32 size;
};

// The instruction at the start of `words`, if they hold one for the emulated GPU.
std::optional<Disassembly> disassemble(std::span<const u32> words);

// "function at file:line:column" for an address in an ELF file, then for each call that it was inlined into.
// There are none if the file was compiled without -g.
std::vector<std::string> source_lines(std::span<const u8> elf_file, u64 address);

}  // namespace emulator
