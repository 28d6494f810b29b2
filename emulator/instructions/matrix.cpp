// Matrix multiply-add, D = A * B + C: WMMA on RDNA and MFMA on CDNA. Each matrix is spread over the registers
// of all lanes, and EXEC plays no part.
#include "base/messages.h"
#include "base/targets.h"
#include "instructions/float8.h"
#include "instructions/numbers.h"
#include "instructions/operands.h"
#include "instructions/table.h"

namespace emulator {
namespace {

enum class Element : u8 { F64, F32, Xf32, F16, Bf16, Fp8, Bf8, I32, I8, U8, I4, U4 };

int width_of_element(Element element) {
    switch (element) {
        case Element::F64: return 64;
        case Element::F32:
        case Element::Xf32:
        case Element::I32: return 32;
        case Element::F16:
        case Element::Bf16: return 16;
        case Element::I4:
        case Element::U4: return 4;
        default: return 8;
    }
}

// Every element, and every product of two narrow ones, is exact in a double.
f64 decode(Element element, u64 bits) {
    switch (element) {
        case Element::F64: return from_bits<f64>(bits);
        case Element::F32: return from_bits<f32>(bits);
        case Element::Xf32: return from_bits<f32>(bits & ~low_bits(13));
        case Element::F16: return f32(from_bits<f16>(bits));
        case Element::Bf16: return bf16_to_float(bits);
        case Element::Fp8: return float8_to_float(Float8::Fp8, bits);
        case Element::Bf8: return float8_to_float(Float8::Bf8, bits);
        case Element::U8:
        case Element::U4: return bits;
        default: return sign_extend(bits, width_of_element(element));
    }
}

u64 encode(Element element, f64 value, bool saturates) {
    switch (element) {
        case Element::F64: return bits_of(value);
        case Element::F16: return bits_of(round_from_double<f16>(value));
        case Element::Bf16: return float_to_bf16(value);
        case Element::I32: return saturates ? u32(to_integer<i32>(value)) : u32(i64(value));
        default: return bits_of(f32(value));
    }
}

// An element's lane, and its number among that lane's elements.
struct Place {
    int lane;
    int item;
};

// `blocks` separate products of an m-by-k matrix and a k-by-m matrix.
struct Shape {
    Element a, b, sum;
    u8 m, k, blocks;
    // MFMA can repeat some blocks of A, and rearrange the lanes of B. RDNA 3 can use the high halves of C and
    // D.
    u8 broadcast_bits : 3 = 0, broadcast_block : 4 = 0, uses_high_halves : 1 = 0;
    u8 b_pattern = 0;
};
static_assert(sizeof(Shape) == sizeof(Instruction::detail));

f64 read_element(Wave& wave, const Operand& operand, Element element, Place place) {
    const int width = width_of_element(element), first_bit = place.item * width;
    u64 bits;
    if (operand.kind == Operand::Vector) {
        const u32* word = wave.vgpr(operand.index + first_bit / 32) + place.lane;
        bits =
            width == 64 ? join_words(word[0], word[wave.lanes]) : bit_field(word[0], first_bit % 32, width);
    } else if (operand.constant.is_float() && element != Element::I32) {
        bits = encode(element, from_bits<f64>(operand.constant.as_double()), false);
    } else {
        bits = read_scalar<u64>(wave, operand) & low_bits(width);
    }
    const f64 value = operand.absolute ? std::fabs(decode(element, bits)) : decode(element, bits);
    return operand.negate ? -value : value;
}

void write_element(Wave& wave, const Operand& operand, int width, Place place, u64 bits) {
    const int first_bit = place.item * width;
    u32* word = wave.vgpr(operand.index + first_bit / 32) + place.lane;
    if (width == 64) word[wave.lanes] = bits >> 32;
    const u32 mask = low_bits(width) << first_bit % 32;
    word[0] = (word[0] & ~mask) | u32(bits) << first_bit % 32;
}

// A layout says where element `depth` of row `line` of A is (or of column `line` of B), and where a sum is.
struct MfmaLayout {
    static Place of_a(const Wave&, const Shape& shape, int block, int line, int depth) {
        const int repeated = block >> shape.broadcast_bits << shape.broadcast_bits | shape.broadcast_block;
        return of_factor(shape, repeated, line, depth);
    }
    static Place of_b(const Wave&, const Shape& shape, int block, int line, int depth) {
        Place place = of_factor(shape, block, line, depth);
        const int pattern = shape.b_pattern;
        if (pattern == 1 || pattern == 2) place.lane = place.lane % 32 + 32 * (pattern - 1);
        if (pattern == 3) place.lane = (place.lane + 16) % 64;
        if (pattern >= 4) place.lane = place.lane % 16 + 16 * (pattern - 4);
        return place;
    }
    // Columns go along the lanes. Rows go in short runs down the registers, and the runs fill the other lanes
    // first.
    static Place of_sum(const Wave&, const Shape& shape, int block, int row, int column) {
        if (shape.sum == Element::F64 && shape.blocks > 1) return {16 * row + 4 * block + column, 0};
        const int run_length = shape.sum == Element::F64 ? 1 : 4, runs_across = kMaxLanes / shape.m;
        const int run = (block * shape.m + row) / run_length;
        return {column + shape.m * (run % runs_across), run / runs_across * run_length + row % run_length};
    }

private:
    static Place of_factor(const Shape& shape, int block, int line, int depth) {
        const int per_lane = shape.m * shape.k * shape.blocks / kMaxLanes;
        return {line + shape.m * (block + shape.blocks * (depth / per_lane)), depth % per_lane};
    }
};

// A lane holds a whole row of A or column of B, and every group of 16 lanes must hold the same.
struct Rdna3Layout {
    static Place of_a(const Wave& wave, const Shape&, int, int line, int depth) {
        return {line + 16 * (line % (wave.lanes / 16)), depth};
    }
    static Place of_b(const Wave&, const Shape&, int, int line, int depth) { return {line, depth}; }
    static Place of_sum(const Wave& wave, const Shape& shape, int, int row, int column) {
        const int groups = wave.lanes / 16, word = row / groups;
        return {column + 16 * (row % groups),
                width_of_element(shape.sum) == 16 ? 2 * word + shape.uses_high_halves : word};
    }
};

// Two lanes share a row of A or a column of B. Any split that both have in common gives the same sums.
struct Rdna4Layout {
    static Place of_a(const Wave& wave, const Shape& shape, int, int line, int depth) {
        if (wave.lanes != 32) throw Fault{"unknown instruction: WMMA on 64 lanes is not emulated for RDNA 4"};
        return {line + 16 * (depth / (shape.k / 2)), depth % (shape.k / 2)};
    }
    static constexpr auto of_b = of_a;
    static Place of_sum(const Wave&, const Shape&, int, int row, int column) {
        return {column + 16 * (row / 8), row % 8};
    }
};

template <class Layout>
void multiply_add(Wave& wave, const Instruction& instruction) {
    constexpr int kMostSums = 2048, kLargestSide = 32;
    const auto shape = std::bit_cast<Shape>(instruction.detail);
    const int m = shape.m;
    // D may share registers with any source, so nothing is written before all is computed.
    f64 sums[kMostSums];
    for (int block = 0; block < shape.blocks; ++block) {
        f64* block_sums = sums + block * m * m;
        for (int row = 0; row < m; ++row) {
            for (int column = 0; column < m; ++column) {
                const Place place = Layout::of_sum(wave, shape, block, row, column);
                block_sums[row * m + column] = read_element(wave, instruction.source(2), shape.sum, place);
            }
        }
        for (int depth = 0; depth < shape.k; ++depth) {
            f64 b[kLargestSide];
            for (int column = 0; column < m; ++column) {
                b[column] = read_element(wave, instruction.source(1), shape.b,
                                         Layout::of_b(wave, shape, block, column, depth));
            }
            for (int row = 0; row < m; ++row) {
                const f64 a = read_element(wave, instruction.source(0), shape.a,
                                           Layout::of_a(wave, shape, block, row, depth));
                f64* row_sums = block_sums + row * m;
                for (int column = 0; column < m; ++column)
                    row_sums[column] = std::fma(a, b[column], row_sums[column]);
            }
        }
    }
    const f64* sum = sums;
    for (int block = 0; block < shape.blocks; ++block) {
        for (int row = 0; row < m; ++row) {
            for (int column = 0; column < m; ++column) {
                write_element(wave, instruction.result(), width_of_element(shape.sum),
                              Layout::of_sum(wave, shape, block, row, column),
                              encode(shape.sum, *sum++, instruction.clamp));
            }
        }
    }
}

Definition mfma(Shape shape) {
    return [shape](Instruction& instruction) {
        Modifiers& modifiers = instruction.modifiers;
        Shape chosen = shape;
        if (shape.sum == Element::F64) {
            const u32 negated = modifiers.take_bits("neg");
            for (int number = 0; number < 3; ++number)
                instruction.source(number).negate = has_bit(negated, number);
        } else {
            chosen.broadcast_bits = modifiers.take_number("cbsz").value_or(0);
            chosen.broadcast_block =
                modifiers.take_number("abid").value_or(0) & low_bits(chosen.broadcast_bits);
            chosen.b_pattern = modifiers.take_number("blgp").value_or(0);
        }
        instruction.detail = std::bit_cast<u64>(chosen);
        instruction.execute = multiply_add<MfmaLayout>;
    };
}

Definition wmma(Shape shape) {
    return [shape](Instruction& instruction) {
        Modifiers& modifiers = instruction.modifiers;
        Shape chosen = shape;
        const u32 low = modifiers.take_bits("neg_lo");
        if (shape.sum == Element::I32) {
            // For integers `neg_lo` means signed.
            const Element signed_kind = shape.a == Element::U8 ? Element::I8 : Element::I4;
            if (has_bit(low, 0)) chosen.a = signed_kind;
            if (has_bit(low, 1)) chosen.b = signed_kind;
            instruction.clamp = modifiers.take_flag("clamp");
        } else {
            const u32 high = modifiers.take_bits("neg_hi");
            if ((low ^ high) % 4) throw Fault{"negating every other element is not emulated"};
            for (int number = 0; number < 3; ++number)
                instruction.source(number).negate = has_bit(low, number);
            instruction.source(2).absolute = has_bit(high, 2);
        }
        const bool is_rdna3 = target().generation == Generation::Rdna3;
        if (is_rdna3) chosen.uses_high_halves = has_bit(modifiers.take_bits("op_sel"), 2);
        instruction.detail = std::bit_cast<u64>(chosen);
        instruction.execute = is_rdna3 ? multiply_add<Rdna3Layout> : multiply_add<Rdna4Layout>;
    };
}

// CDNA 2 writes v_mfma_f32_32x32x4f16 where CDNA 3 writes v_mfma_f32_32x32x4_2b_f16.
void add_mfma(InstructionTable& table, const char* sum_name, const char* name, const char* older_name,
              Shape shape) {
    const std::string start = format("v_mfma_%s_%dx%dx%d", sum_name, shape.m, shape.m, shape.k);
    if (name) table.add(start + (shape.blocks > 1 ? format("_%db_", shape.blocks) : "_") + name, mfma(shape));
    if (older_name) table.add(start + older_name, mfma(shape));
}

// The five shapes in which a lane holds `per_lane` elements of each factor.
void add_mfma_shapes(InstructionTable& table, const char* name, const char* older_name, Element factor,
                     u8 per_lane) {
    const Element sum = factor == Element::I8 ? Element::I32 : Element::F32;
    for (const auto [m, blocks] : {std::pair<u8, u8>{32, 2}, {16, 4}, {4, 16}, {32, 1}, {16, 1}}) {
        const u8 k = per_lane * kMaxLanes / (m * blocks);
        add_mfma(table, sum == Element::I32 ? "i32" : "f32", name, older_name,
                 {factor, factor, sum, m, k, blocks});
    }
}

}  // namespace

void add_matrix(InstructionTable& table) {
    using enum Element;
    add_mfma_shapes(table, "f32", "f32", F32, 1);
    add_mfma_shapes(table, "f16", "f16", F16, 4);
    add_mfma_shapes(table, "bf16", "bf16_1k", Bf16, 4);
    add_mfma_shapes(table, nullptr, "bf16", Bf16, 2);
    add_mfma_shapes(table, "i8", "i8", I8, 4);
    add_mfma(table, "i32", "i8", nullptr, {I8, I8, I32, 16, 32, 1});
    add_mfma(table, "i32", "i8", nullptr, {I8, I8, I32, 32, 16, 1});
    add_mfma(table, "f32", "xf32", nullptr, {Xf32, Xf32, F32, 16, 8, 1});
    add_mfma(table, "f32", "xf32", nullptr, {Xf32, Xf32, F32, 32, 4, 1});
    add_mfma(table, "f64", "f64", "f64", {F64, F64, F64, 16, 4, 1});
    add_mfma(table, "f64", "f64", "f64", {F64, F64, F64, 4, 4, 4});

    table.add("v_wmma_f32_16x16x16_f16", wmma({F16, F16, F32, 16, 16, 1}));
    table.add("v_wmma_f32_16x16x16_bf16", wmma({Bf16, Bf16, F32, 16, 16, 1}));
    table.add("v_wmma_f16_16x16x16_f16", wmma({F16, F16, F16, 16, 16, 1}));
    table.add("v_wmma_bf16_16x16x16_bf16", wmma({Bf16, Bf16, Bf16, 16, 16, 1}));
    table.add("v_wmma_i32_16x16x16_iu8", wmma({U8, U8, I32, 16, 16, 1}));
    table.add("v_wmma_i32_16x16x16_iu4", wmma({U4, U4, I32, 16, 16, 1}));
    table.add("v_wmma_i32_16x16x32_iu4", wmma({U4, U4, I32, 16, 32, 1}));

    for (const Element a : {Fp8, Bf8}) {
        for (const Element b : {Fp8, Bf8}) {
            const std::string types = format("%s_%s", a == Fp8 ? "fp8" : "bf8", b == Fp8 ? "fp8" : "bf8");
            add_mfma(table, "f32", types.c_str(), nullptr, {a, b, F32, 16, 32, 1});
            add_mfma(table, "f32", types.c_str(), nullptr, {a, b, F32, 32, 16, 1});
            table.add("v_wmma_f32_16x16x16_" + types, wmma({a, b, F32, 16, 16, 1}));
        }
    }
}

}  // namespace emulator
