// Hardware registers, floating-point modes, clocks and messages.
#include <atomic>

#include "base/targets.h"
#include "instructions/operands.h"
#include "instructions/table.h"
#include "machine/workgroup.h"

namespace emulator {
namespace {

// Time is virtual. It leaps whenever a kernel looks at it, so that a loop which waits for it is soon over.
constexpr u64 kCyclesPerReading = 1000;
constexpr u64 kCyclesPerRealTimeTick = 10;
std::atomic<u64> cycles = 0;

u64 read_cycles() { return cycles += kCyclesPerReading; }

enum HardwareRegister {
    kMode = 1,
    kCdnaHardwareId = 4,
    kApertures = 15,
    kCdnaChiplet = 20,
    kRdnaHardwareId = 23,
    kCyclesLow = 29,
    kCyclesHigh = 30,
};

// Which bits of which register an instruction names.
struct Field {
    u32 id, first, width;

    explicit Field(const Instruction& instruction)
        : id(bit_field(instruction.first_word, 0, 6)),
          first(bit_field(instruction.first_word, 6, 5)),
          width(bit_field(instruction.first_word, 11, 5) + 1) {}
};

u32 hardware_register(const Wave& wave, u32 id) {
    const Generation generation = target().generation;
    if (id == kMode) return wave.mode.bits;
    if (id == kApertures && generation != Generation::Rdna4)
        return join_halves(kPrivateAperture >> 48, kSharedAperture >> 48);
    // Every wave says that it is on the first compute unit.
    if (target().is_cdna() ? id == kCdnaHardwareId || id == kCdnaChiplet : id == kRdnaHardwareId) return 0;
    if (id == kCyclesLow && generation == Generation::Rdna3) return bit_field(read_cycles(), 0, 20);
    if (id == kCyclesLow && generation == Generation::Rdna4) return read_cycles();
    if (id == kCyclesHigh && generation == Generation::Rdna4) return cycles >> 32;
    throw Fault{format("unknown instruction: hardware register %u is not emulated", id)};
}

void get_register(Wave& wave, const Instruction& instruction) {
    const Field field(instruction);
    write_scalar(wave, instruction.result(),
                 bit_field(hardware_register(wave, field.id), field.first, field.width));
}

void set_mode_bits(Wave& wave, u32 first, u32 width, u32 value) {
    const u32 mask = low_bits(width) << first;
    wave.mode.bits = (wave.mode.bits & ~mask) | (value << first & mask);
    if (has_bit(wave.mode.bits, FloatMode::kSaturatesHalvesBit)) {
        throw Fault{"unknown instruction: the mode in which f16 results saturate is not emulated"};
    }
}

void set_register(Wave& wave, const Instruction& instruction) {
    const Field field(instruction);
    if (field.id != kMode)
        throw Fault{format("unknown instruction: hardware register %u cannot be set", field.id)};
    const Operand& value = instruction.operands[instruction.operand_count - 1];
    set_mode_bits(wave, field.first, field.width, read_scalar<u32>(wave, value));
}

void send_message(Wave& wave, const Instruction& instruction) {
    constexpr u32 kInterrupt = 1, kReleaseVgprs = 3;
    const u32 message = u8(instruction.first_word);
    if (message == kInterrupt) return wave.workgroup->launch().interrupt_host(wave.sgprs[kM0]);
    if (message != kReleaseVgprs || target().is_cdna())
        throw Fault{"unknown instruction: this message is not emulated"};
}

template <class T>
void ask_by_message(Wave& wave, const Instruction& instruction) {
    constexpr u32 kRealTime = 0x83;
    if (u8(instruction.first_word) != kRealTime)
        throw Fault{"unknown instruction: this message is not emulated"};
    write_scalar(wave, instruction.result(), T(read_cycles() / kCyclesPerRealTimeTick));
}

// The disassembler spells these operands out, and the handlers read them from the first word instead.
Definition with_symbolic_operand(const char* name, Handler handler) {
    return [=](Instruction& instruction) {
        instruction.modifiers.take(name);
        instruction.execute = handler;
    };
}

}  // namespace

void add_wave_state(InstructionTable& table) {
    table.add("s_getreg_b32", with_symbolic_operand("hwreg", get_register));
    table.add("s_setreg_b32 s_setreg_imm32_b32", with_symbolic_operand("hwreg", set_register));
    table.add("s_round_mode", [](Wave& wave, const Instruction& instruction) {
        set_mode_bits(wave, 0, 4, instruction.first_word);
    });
    table.add("s_denorm_mode", [](Wave& wave, const Instruction& instruction) {
        set_mode_bits(wave, 4, 4, instruction.first_word);
    });

    table.add("s_sendmsg", with_symbolic_operand("sendmsg", send_message));
    table.add("s_sendmsg_rtn_b32", with_symbolic_operand("sendmsg", ask_by_message<u32>));
    table.add("s_sendmsg_rtn_b64", with_symbolic_operand("sendmsg", ask_by_message<u64>));
    table.add("s_memtime", [](Wave& wave, const Instruction& instruction) {
        write_scalar(wave, instruction.result(), read_cycles());
    });
    table.add("s_memrealtime", [](Wave& wave, const Instruction& instruction) {
        write_scalar(wave, instruction.result(), read_cycles() / kCyclesPerRealTimeTick);
    });
    table.add("s_sleep s_sleep_var", [](Wave& wave, const Instruction& instruction) {
        cycles += 64 * bit_field(read_scalar<u32>(wave, instruction.operands[0]), 0, 7);
        wave.state = Wave::State::Sleeping;
    });
}

}  // namespace emulator
