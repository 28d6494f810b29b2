// The meaning of each mnemonic. To add an instruction, add a line to its family's file in this folder.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "code/instruction.h"

namespace emulator {

// Gives a parsed instruction its handler, and takes the modifiers that the handler honours. It throws Fault
// for a form that is not emulated.
using Definition = std::function<void(Instruction&)>;

// For a handler that honours no modifiers.
Definition plain(Handler handler);

class InstructionTable {
public:
    // `names` are separated by spaces, since one operation often has a different name in each generation.
    void add(std::string_view names, const Definition& definition);
    void add(std::string_view names, Handler handler) { add(names, plain(handler)); }
    // The same, with `suffix` in the place of each `*`.
    void add(std::string_view names, std::string_view suffix, const Definition& definition);
    void add(std::string_view names, std::string_view suffix, Handler handler) {
        add(names, suffix, plain(handler));
    }

    // Gives `instruction` the meaning of `mnemonic`.
    void bind(const std::string& mnemonic, Instruction& instruction) const;

private:
    std::unordered_map<std::string, Definition> definitions_;
};

const InstructionTable& instruction_table();

void add_scalar_arithmetic(InstructionTable& table);
void add_control_flow(InstructionTable& table);
void add_wave_state(InstructionTable& table);
void add_vector_integer(InstructionTable& table);
void add_vector_bits(InstructionTable& table);
void add_floating_point(InstructionTable& table);
void add_conversions(InstructionTable& table);
void add_comparisons(InstructionTable& table);
void add_packed(InstructionTable& table);
void add_cross_lane(InstructionTable& table);
void add_matrix(InstructionTable& table);
void add_loads_and_stores(InstructionTable& table);
void add_atomics(InstructionTable& table);
void add_textures(InstructionTable& table);

}  // namespace emulator
