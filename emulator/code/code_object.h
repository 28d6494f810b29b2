// An ELF file of GPU code, loaded into memory.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "code/instruction.h"

namespace emulator {

struct Symbol {
    u64 address = 0;
    u64 size = 0;
    bool is_kernel = false;
};

using Symbols = std::map<std::string, Symbol>;

class CodeObject {
public:
    static bool is_elf_file(std::span<const u8> file);
    static bool is_for_this_target(std::span<const u8> file);
    // The loaded code object that holds an address, if any.
    static CodeObject* containing(u64 address);

    // `external` supplies the symbols that the file leaves undefined. Throws Fault if it cannot be loaded.
    CodeObject(std::span<const u8> file, const Symbols& external);
    ~CodeObject();

    const Symbols& symbols() const { return symbols_; }
    bool contains(u64 address) const { return address - base_ < size_; }
    u64 offset_of(u64 address) const { return address - base_; }
    // AMD's libraries count on what the hardware does past the end of LDS: it reads zero and writes nothing.
    // That is no mistake of the program's, and nothing that its author could fix.
    bool is_from_amd_library() const { return is_from_amd_library_; }

    const Instruction& instruction_at(u64 address);
    std::string kernel_name(u64 descriptor_address) const;
    std::vector<std::string> source_lines_at(u64 address) const;

private:
    void load_segments();
    void read_sections(const Symbols& external);

    std::vector<u8> file_;
    u64 base_ = 0;
    u64 size_ = 0;
    bool is_from_amd_library_;
    Symbols symbols_;
    std::mutex decoding_;
    std::map<u64, Instruction> instructions_;
};

}  // namespace emulator
