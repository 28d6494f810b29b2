// An instruction, decoded once and then executed many times.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/types.h"

namespace emulator {

struct Instruction;
struct Wave;
class CodeObject;

// Places in a wave's file of scalar registers, above s0 to s105.
constexpr int kVcc = 106;
constexpr int kFirstTrapRegister = 108;
constexpr int kM0 = 124;
constexpr int kExec = 126;
constexpr int kDiscarded = 128;  // Receives what is written to `null`, or to a register with no effect here.
constexpr int kScalarRegisters = 130;

// Places in its file of vector registers, above v0 to v255.
constexpr int kFirstAccumulator = 256;
constexpr int kPermutedSource = 512;  // Two registers.
constexpr int kPendingResult = 514;
constexpr int kVectorRegisters = 515;

// A flat address inside one of these 4 GiB windows means the workgroup's LDS or the thread's scratch memory.
constexpr u64 kSharedAperture = u64{1} << 48;
constexpr u64 kPrivateAperture = u64{2} << 48;

// The part of a 32-bit register that an operand stands for.
enum class Part : u8 { Whole, Byte0, Byte1, Byte2, Byte3, LowHalf, HighHalf };

// A constant's bits depend on the type that the instruction reads it as.
struct Constant {
    enum Form : u8 { Integer, Literal, Float, Aperture };

    u32 as_32_bits = 0;
    u16 as_16_bits = 0;
    Form form = Integer;

    bool is_float() const { return form == Float; }
    u64 as_64_bits(bool is_signed) const;
    u64 as_double() const;
};

struct Operand {
    enum Kind : u8 { Absent, Vector, Scalar, Immediate, ConditionCode };

    Kind kind = Absent;
    Part part = Part::Whole;
    bool negate = false;
    bool absolute = false;
    bool sign_extend = false;
    u8 count = 1;
    u16 index = 0;
    Constant constant;

    static Operand vector(int index, int count = 1);
    static Operand scalar(int index);
    static Operand null();

    bool is_modified() const { return part != Part::Whole || negate || absolute; }
    bool overlaps(const Operand& other) const;
};

// The words after the operands, such as `offset:16` or `clamp`. Whoever gives one its effect takes it, and an
// instruction with one left over is refused.
class Modifiers {
public:
    void add(std::string_view name, std::string_view value);
    std::optional<std::string> take(std::string_view name);
    bool take_flag(std::string_view name) { return take(name).has_value(); }
    std::optional<i32> take_number(std::string_view name);
    // `op_sel:[0,1,1]` gives {0, 1, 1}, and an absent list gives {}.
    std::vector<int> take_list(std::string_view name);
    // The same list as bits, with the first element lowest.
    u32 take_bits(std::string_view name, u32 if_absent = 0);
    void discard_all() { remaining_.clear(); }
    std::optional<std::string> first_remaining() const;

private:
    std::vector<std::pair<std::string, std::string>> remaining_;
};

// What becomes of the rest of a register when a result fills only part of it.
enum class Rest : u8 { Zeroed, SignExtended, Kept };

enum class Space : u8 { Flat, Global, Scratch, Shared, Buffer };

struct MemoryAccess {
    Space space = Space::Global;
    u8 bytes = 0;
    bool has_index = false;   // For buffers: the address operand holds an index,
    bool has_offset = false;  // an offset, or both in that order.
    i32 offset = 0;
};

using Handler = void (*)(Wave&, const Instruction&);

// What every execution reads comes first, and is kept small: unrolled loops otherwise spend their time on
// cache misses.
struct alignas(64) Instruction {
    Handler execute = nullptr;
    // Looked up on first use, by whichever thread comes first.
    mutable const Instruction* following = nullptr;

    u8 operand_count = 0;
    u8 first_source = 1;
    bool clamp = false;
    Rest rest = Rest::Zeroed;
    f32 result_scale = 1;
    // Whatever else its family works out in advance, such as a comparison's relation.
    u64 detail = 0;
    // The simpler instructions that this one is made of, if any.
    std::vector<Instruction> steps;
    MemoryAccess memory;
    // Results come first, then sources.
    std::array<Operand, 6> operands;

    mutable const Instruction* branch_target = nullptr;
    // For a DPP instruction, the lane that each lane reads, or -1.
    std::vector<i8> source_lanes;
    // For an image instruction, the registers of its coordinates.
    std::vector<u16> listed_registers;

    CodeObject* code = nullptr;
    u64 address = 0;
    u32 size = 0;
    u32 first_word = 0;
    std::string mnemonic;
    std::string text;
    std::string refusal;
    Modifiers modifiers;

    const Operand& result() const { return operands[0]; }
    const Operand& source(int number) const { return operands[first_source + number]; }
    Operand& source(int number) { return operands[first_source + number]; }
    int source_count() const { return operand_count - first_source; }
    void append(const Operand& operand) { operands.at(operand_count++) = operand; }
};

}  // namespace emulator
