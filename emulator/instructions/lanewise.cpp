#include "instructions/lanewise.h"

#include "base/targets.h"

namespace emulator {
namespace {

// SDWA ("sub-dword addressing") names a part as BYTE_0 to BYTE_3, WORD_0, WORD_1 or DWORD.
void take_part(Modifiers& modifiers, const char* name, Operand& operand) {
    const auto value = modifiers.take(name);
    if (!value || value == "DWORD") return;
    operand.part =
        Part(u32(value->starts_with("BYTE") ? Part::Byte0 : Part::LowHalf) + (value->back() - '0'));
}

void take_sdwa(Instruction& instruction) {
    Modifiers& modifiers = instruction.modifiers;
    take_part(modifiers, "dst_sel", instruction.operands[0]);
    take_part(modifiers, "src0_sel", instruction.source(0));
    take_part(modifiers, "src1_sel", instruction.source(1));
    const auto rest = modifiers.take("dst_unused");
    instruction.rest = rest == "UNUSED_PRESERVE" ? Rest::Kept
                       : rest == "UNUSED_SEXT"   ? Rest::SignExtended
                                                 : Rest::Zeroed;
}

// `op_sel` has a flag for each source's high half, and a last one for the result's.
void take_halves(Instruction& instruction) {
    const std::vector<int> is_high = instruction.modifiers.take_list("op_sel");
    for (size_t place = 0; place < is_high.size(); ++place) {
        Operand& operand = place + 1 < is_high.size() ? instruction.source(place) : instruction.operands[0];
        if (is_high[place]) operand.part = Part::HighHalf;
    }
}

// On CDNA, the 16-bit instructions that are older than `op_sel` clear the result's other half.
bool keeps_other_half(const Instruction& instruction) {
    if (!target().is_cdna()) return true;
    const std::string& name = instruction.mnemonic;
    for (const char* older : {"legacy", "v_mac_", "v_madak_", "v_madmk_"}) {
        if (name.find(older) != name.npos) return false;
    }
    return instruction.source_count() == 3 || name == "v_add_i16" || name == "v_sub_i16";
}

}  // namespace

Definition vector_definition(Handler handler, bool has_float_result, int first_source) {
    return [=](Instruction& instruction) {
        Modifiers& modifiers = instruction.modifiers;
        instruction.execute = handler;
        instruction.first_source = first_source;
        if (modifiers.take_flag("sdwa")) {
            take_sdwa(instruction);
        } else {
            take_halves(instruction);
            instruction.rest = keeps_other_half(instruction) ? Rest::Kept : Rest::Zeroed;
        }
        if (has_float_result) {
            instruction.clamp = modifiers.take_flag("clamp");
            instruction.result_scale =
                f32(modifiers.take_number("mul").value_or(1)) / modifiers.take_number("div").value_or(1);
        }
    };
}

Definition accumulating(Definition definition) {
    return [definition](Instruction& instruction) {
        definition(instruction);
        instruction.append(instruction.result());
    };
}

Definition with_clamp(Definition wrapping, Definition saturating) {
    return [=](Instruction& instruction) {
        (instruction.modifiers.take_flag("clamp") ? saturating : wrapping)(instruction);
    };
}

}  // namespace emulator
