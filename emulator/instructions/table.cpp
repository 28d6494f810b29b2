#include "instructions/table.h"

#include "base/messages.h"

namespace emulator {

Definition plain(Handler handler) {
    return [handler](Instruction& instruction) { instruction.execute = handler; };
}

void InstructionTable::add(std::string_view names, const Definition& definition) {
    while (!names.empty()) {
        const std::string name(names.substr(0, names.find(' ')));
        names.remove_prefix(std::min(name.size() + 1, names.size()));
        if (!definitions_.emplace(name, definition).second) end_run(name + " is defined twice");
    }
}

void InstructionTable::add(std::string_view names, std::string_view suffix, const Definition& definition) {
    std::string expanded(names);
    for (size_t star; (star = expanded.find('*')) != expanded.npos;) expanded.replace(star, 1, suffix);
    add(expanded, definition);
}

void InstructionTable::bind(const std::string& mnemonic, Instruction& instruction) const {
    const auto entry = definitions_.find(mnemonic);
    if (entry == definitions_.end()) throw Fault{mnemonic + " is not emulated"};
    entry->second(instruction);
}

const InstructionTable& instruction_table() {
    static const InstructionTable complete = [] {
        InstructionTable table;
        for (auto add_family :
             {add_scalar_arithmetic, add_control_flow, add_wave_state, add_vector_integer, add_vector_bits,
              add_floating_point, add_conversions, add_comparisons, add_packed, add_cross_lane, add_matrix,
              add_loads_and_stores, add_atomics, add_textures}) {
            add_family(table);
        }
        return table;
    }();
    return complete;
}

}  // namespace emulator
