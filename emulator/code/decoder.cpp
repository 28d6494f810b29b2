#include "code/decoder.h"

#include "base/messages.h"
#include "code/comgr.h"
#include "code/parser.h"
#include "instructions/compound.h"
#include "instructions/dpp.h"
#include "instructions/table.h"

namespace emulator {
namespace {

constexpr std::string_view kDualSeparator = " :: ";

// Newer compilers fill the unused source fields of a VOP3 instruction with the constant 0, and older
// disassemblers insist on zero bits there. So those fields are cleared, last first, until it decodes.
std::optional<Disassembly> disassemble_any_vintage(std::span<const u32> original) {
    constexpr u32 kVop3Prefix = 0b110101, kSourceBits = 9, kConstantZero = 0x80;
    std::vector<u32> words(original.begin(), original.end());
    auto result = disassemble(words);
    if (words.size() < 2 || words[0] >> 26 != kVop3Prefix) return result;
    for (int source = 2; source >= 0 && !result; --source) {
        if (bit_field(words[1], source * kSourceBits, kSourceBits) != kConstantZero) break;
        words[1] &= ~(low_bits(kSourceBits) << source * kSourceBits);
        result = disassemble(words);
    }
    return result;
}

void give_meaning(Instruction& instruction) {
    instruction_table().bind(instruction.mnemonic, instruction);
    apply_dpp(instruction);
    if (const auto modifier = instruction.modifiers.first_remaining()) {
        throw Fault{"'" + *modifier + "' is not emulated for this instruction"};
    }
}

// One half of `v_dual_mul_f32 ... :: v_dual_mov_b32 ...` is the ordinary instruction of that name.
Instruction decode_dual_half(std::string_view text) {
    Instruction half;
    parse_assembly("v_" + std::string(text.substr(std::strlen("v_dual_"))), half);
    if (half.mnemonic == "v_cndmask_b32") half.append(Operand::scalar(kVcc));
    give_meaning(half);
    return half;
}

void refuse(Wave&, const Instruction& instruction) { throw Fault{instruction.refusal}; }

}  // namespace

void decode(std::span<const u32> words, Instruction& instruction) {
    instruction.first_word = words.empty() ? 0 : words[0];
    instruction.size = sizeof(u32);
    try {
        const auto disassembly = disassemble_any_vintage(words);
        if (!disassembly) {
            instruction.text = format(".long %#010x", instruction.first_word);
            throw Fault{"it is not valid machine code for this GPU"};
        }
        instruction.size = disassembly->size;
        const std::string_view text = instruction.text = disassembly->text;
        if (const size_t middle = text.find(kDualSeparator); middle != text.npos) {
            run_together(instruction, decode_dual_half(text.substr(0, middle)),
                         decode_dual_half(text.substr(middle + kDualSeparator.size())));
        } else {
            parse_assembly(text, instruction);
            give_meaning(instruction);
        }
    } catch (const Fault& fault) {
        instruction.refusal = "unknown instruction: " + fault.what;
        instruction.execute = refuse;
    }
}

}  // namespace emulator
