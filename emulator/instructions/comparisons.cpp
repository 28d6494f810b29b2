// Comparisons. A vector one gives a mask of lanes, and its v_cmpx form puts that mask in EXEC.
#include "base/targets.h"
#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

// A relation is the set of outcomes for which it holds.
enum Outcome : u32 { kLess = 1, kEqual = 2, kGreater = 4, kUnordered = 8 };
constexpr u32 kOrdered = kLess | kEqual | kGreater, kAny = kOrdered | kUnordered;

struct Relation {
    const char* name;
    u32 outcomes;
};

constexpr Relation kRelations[] = {
    {"f", 0},
    {"t", kAny},
    {"tru", kAny},
    {"lt", kLess},
    {"eq", kEqual},
    {"le", kLess | kEqual},
    {"gt", kGreater},
    {"ge", kGreater | kEqual},
    {"lg", kLess | kGreater},
    {"ne", kLess | kGreater},
    {"o", kOrdered},
    {"u", kUnordered},
    {"nlt", kAny - kLess},
    {"neq", kAny - kEqual},
    {"nle", kAny - kLess - kEqual},
    {"ngt", kAny - kGreater},
    {"nge", kAny - kGreater - kEqual},
    {"nlg", kAny - kLess - kGreater},
};

template <class T>
bool holds(u32 outcomes, T a, T b) {
    const u32 outcome = a < b ? kLess : a == b ? kEqual : a > b ? kGreater : kUnordered;
    return outcomes & outcome;
}

// The bit of v_cmp_class's mask that stands for a value's kind.
template <class T>
u32 class_of(Bits<T> bits) {
    enum { kSignallingNan = 0, kQuietNan = 1, kNegativeZero = 5, kPositiveZero = 6 };
    const Bits<T> magnitude = bits & ~kSignBit<T>;
    if (magnitude > kInfinityBits<T>) return magnitude & kQuietBit<T> ? kQuietNan : kSignallingNan;
    // From each zero outwards come denormals, normal numbers and infinity.
    const u32 distance =
        (magnitude != 0) + (magnitude >> kFractionBits<T> != 0) + (magnitude == kInfinityBits<T>);
    return bits & kSignBit<T> ? kNegativeZero - distance : kPositiveZero + distance;
}

// `detail` holds the outcomes, and this bit for a v_cmpx.
constexpr int kWritesExecBit = 4;

void deliver(Wave& wave, const Instruction& instruction, LaneMask mask) {
    mask &= wave.exec();
    wave.set_mask(instruction.result().index, mask);
    if (has_bit(instruction.detail, kWritesExecBit)) wave.set_mask(kExec, mask);
}

template <class T>
void compare_lanes(Wave& wave, const Instruction& instruction) {
    const Source<T> a(wave, instruction.source(0)), b(wave, instruction.source(1));
    const u32 outcomes = instruction.detail;
    deliver(wave, instruction,
            lanes_where(wave, [&](size_t lane) { return holds(outcomes, a[lane], b[lane]); }));
}

template <class T>
void classify_lanes(Wave& wave, const Instruction& instruction) {
    // Read as bits, so that a denormal is not flushed first.
    const Operand& value = instruction.source(0);
    Lanes<Bits<T>> bits;
    if (value.kind == Operand::Immediate && !value.is_modified()) {
        std::ranges::fill(bits.values, bits_of(read_scalar<T>(wave, value)));
    } else {
        gather_lanes(wave, value, bits);
    }
    const Source<u32> classes(wave, instruction.source(1));
    deliver(wave, instruction,
            lanes_where(wave, [&](size_t lane) { return has_bit(classes[lane], class_of<T>(bits[lane])); }));
}

template <class T>
void compare_scalars(Wave& wave, const Instruction& instruction) {
    const auto read = [&](int number) {
        const T value = read_scalar<T>(wave, instruction.operands[number]);
        return wave.mode.flushes_sources<T>() ? flush_denormal(value) : value;
    };
    wave.scc = holds(instruction.detail, read(0), read(1));
}

void add_vector_comparison(InstructionTable& table, const std::string& name, u32 outcomes, Handler handler) {
    table.add("v_cmp_" + name + " v_cmpx_" + name, [=](Instruction& instruction) {
        const bool writes_exec = instruction.mnemonic.starts_with("v_cmpx");
        // On RDNA a v_cmpx has no other result.
        if (writes_exec && !target().is_cdna()) {
            instruction.operands = {Operand::null(), instruction.operands[0], instruction.operands[1]};
            instruction.operand_count = 3;
        }
        vector_definition(handler, false)(instruction);
        instruction.detail = outcomes | writes_exec << kWritesExecBit;
    });
}

void add_scalar_comparison(InstructionTable& table, const std::string& name, u32 outcomes, Handler handler) {
    table.add("s_cmp_" + name + " s_cmpk_" + name, [=](Instruction& instruction) {
        if (instruction.mnemonic.starts_with("s_cmpk")) {
            const bool is_signed = instruction.mnemonic.ends_with("i32");
            instruction.operands[1].constant.as_32_bits =
                is_signed ? i16(instruction.first_word) : u16(instruction.first_word);
        }
        instruction.execute = handler;
        instruction.detail = outcomes;
    });
}

template <class T>
void add_for_type(InstructionTable& table, const std::string& type) {
    for (const Relation& relation : kRelations) {
        const std::string name = relation.name + ("_" + type);
        add_vector_comparison(table, name, relation.outcomes, compare_lanes<T>);
        add_scalar_comparison(table, name, relation.outcomes, compare_scalars<T>);
    }
    if constexpr (is_float<T>) add_vector_comparison(table, "class_" + type, 0, classify_lanes<T>);
}

}  // namespace

void add_comparisons(InstructionTable& table) {
    add_for_type<u16>(table, "u16");
    add_for_type<i16>(table, "i16");
    add_for_type<f16>(table, "f16");
    add_for_type<u32>(table, "u32");
    add_for_type<i32>(table, "i32");
    add_for_type<f32>(table, "f32");
    add_for_type<u64>(table, "u64");
    add_for_type<i64>(table, "i64");
    add_for_type<f64>(table, "f64");
}

}  // namespace emulator
