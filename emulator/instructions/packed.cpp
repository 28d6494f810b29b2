// Instructions on several small values in a register: packed arithmetic, mixed precision and dot products.
#include "instructions/compound.h"
#include "instructions/float8.h"
#include "instructions/lanewise.h"
#include "instructions/numbers.h"

namespace emulator {
namespace {

// Which element of each source goes into the low and the high result, and whether it is negated. One bit a
// source.
struct Selection {
    u32 takes_high[2];
    u32 negates[2];

    explicit Selection(Modifiers& modifiers)
        : takes_high{modifiers.take_bits("op_sel"), modifiers.take_bits("op_sel_hi", ~0u)},
          negates{modifiers.take_bits("neg_lo"), modifiers.take_bits("neg_hi")} {}
};

// An element is half of a register, or one register of a pair.
Operand element_of(Operand operand, bool is_high, bool is_pair) {
    if (!is_pair) {
        operand.part = is_high ? Part::HighHalf : Part::LowHalf;
    } else if (operand.kind != Operand::Immediate) {
        operand.index += is_high;
        operand.count = 1;
    } else if (is_high) {
        // A float constant is the low element alone.
        const Constant& constant = operand.constant;
        operand.constant.as_32_bits = constant.is_float() ? 0 : constant.as_64_bits(false) >> 32;
    }
    return operand;
}

Operand selected(const Instruction& instruction, const Selection& selection, int number, bool for_high,
                 bool is_pair = false) {
    Operand element =
        element_of(instruction.source(number), has_bit(selection.takes_high[for_high], number), is_pair);
    element.negate = has_bit(selection.negates[for_high], number);
    return element;
}

// A packed instruction is an ordinary one, once for each element.
Definition packed(const std::string& ordinary, bool is_pair = false) {
    return [=](Instruction& whole) {
        const Selection selection(whole.modifiers);
        const bool clamps = whole.modifiers.take_flag("clamp");
        const auto element = [&](bool is_high) {
            Instruction step;
            step.append(element_of(whole.result(), is_high, is_pair));
            for (int number = 0; number < whole.source_count(); ++number) {
                step.append(selected(whole, selection, number, is_high, is_pair));
            }
            if (clamps) step.modifiers.add("clamp", "");
            instruction_table().bind(ordinary, step);
            if (step.modifiers.first_remaining()) whole.modifiers.add("clamp", "");
            step.rest = Rest::Kept;
            return step;
        };
        run_together(whole, element(false), element(true));
    };
}

// The low result comes from the first source, and the high result from the second.
void define_move_pair(Instruction& whole) {
    const Selection selection(whole.modifiers);
    const auto element = [&](int number) {
        Instruction step;
        step.append(element_of(whole.result(), number, true));
        step.append(selected(whole, selection, number, false, true));
        instruction_table().bind("v_mov_b32", step);
        return step;
    };
    run_together(whole, element(0), element(1));
}

// A source of a mixed instruction is an f16 if it names a half, and otherwise an f32.
void read_mixed(Wave& wave, const Operand& operand, Lanes<f32>& values) {
    if (operand.part == Part::Whole) return gather_lanes(wave, operand, values);
    const Source<f16> halves(wave, operand);
    fill_lanes(wave, values.values, [&](size_t lane) { return halves[lane]; });
}

template <class Result>
void multiply_add_mixed(Wave& wave, const Instruction& instruction) {
    Lanes<f32> sources[3];
    for (int number = 0; number < 3; ++number) read_mixed(wave, instruction.source(number), sources[number]);
    const RoundingScope rounding(rounding_for<Result>(wave));
    Lanes<Result> results;
    fill_lanes(wave, results.values,
               [&](size_t lane) { return std::fma(sources[0][lane], sources[1][lane], sources[2][lane]); });
    write_result(wave, instruction, results);
}

Definition mixed(Handler handler, Part result_part) {
    return [=](Instruction& instruction) {
        const u32 is_high = instruction.modifiers.take_bits("op_sel"),
                  is_half = instruction.modifiers.take_bits("op_sel_hi");
        for (int number = 0; number < 3; ++number) {
            Operand& source = instruction.source(number);
            if (has_bit(is_half, number)) source = element_of(source, has_bit(is_high, number), false);
        }
        vector_definition(handler, true)(instruction);
        instruction.operands[0].part = result_part;
    };
}

// Spreads the two packed sources over four: the low elements, then the high ones. The addend comes last.
Definition dot_of_pairs(Definition definition, bool is_bf16) {
    return [=](Instruction& instruction) {
        const bool has_half_result =
            instruction.mnemonic.starts_with("v_dot2_f16") || instruction.mnemonic.starts_with("v_dot2_bf16");
        // There `op_sel` picks the halves of the addend and of the result.
        const u32 outer_halves = has_half_result ? instruction.modifiers.take_bits("op_sel") : 0;
        const Selection selection(instruction.modifiers);
        if (instruction.source_count() == 2) instruction.append(instruction.result());
        for (int number = 0; number < (has_half_result ? 3 : 2) && is_bf16; ++number) {
            Constant& constant = instruction.source(number).constant;
            if (constant.is_float()) constant.as_32_bits = constant.as_16_bits = constant.as_32_bits >> 16;
        }
        const auto element = [&](int number, bool is_high) {
            Operand operand = selected(instruction, selection, number, is_high);
            operand.negate ^= instruction.source(number).negate;
            return operand;
        };
        Operand result = instruction.result(), addend = instruction.source(2);
        addend.negate ^= has_bit(selection.negates[0], 2);
        if (has_bit(outer_halves, 2)) addend.part = Part::HighHalf;
        if (has_bit(outer_halves, 3)) result.part = Part::HighHalf;
        instruction.operands = {result,           element(0, false), element(1, false),
                                element(0, true), element(1, true),  addend};
        instruction.operand_count = 6;
        definition(instruction);
    };
}

f32 dot_of_floats(f32 a_low, f32 b_low, f32 a_high, f32 b_high, f32 addend) {
    return f64{a_low} * b_low + f64{a_high} * b_high + addend;
}

template <class A, class B, u32 kFieldBits>
i64 dot_of_integers(A a, B b) {
    i64 sum = 0;
    for (u32 first = 0; first < 32; first += kFieldBits) {
        sum += i64{extract_field(a, first, kFieldBits)} * extract_field(b, first, kFieldBits);
    }
    return sum;
}

template <class A, class B, class Sum, u32 kFieldBits>
Definition integer_dot() {
    return clampable<Sum>(
        [](A a, B b, Sum addend) { return dot_of_integers<A, B, kFieldBits>(a, b) + addend; });
}

// On RDNA, `neg_lo` says which sources are signed.
template <u32 kFieldBits>
void define_dot_of_any_signs(Instruction& instruction) {
    const Definition by_signs[] = {
        integer_dot<u32, u32, i32, kFieldBits>(), integer_dot<i32, u32, i32, kFieldBits>(),
        integer_dot<u32, i32, i32, kFieldBits>(), integer_dot<i32, i32, i32, kFieldBits>()};
    by_signs[instruction.modifiers.take_bits("neg_lo") % 4](instruction);
}

template <Float8 kA, Float8 kB>
Definition float8_dot() {
    return lanewise([](u32 a, u32 b, f32 sum) {
        for (u32 first = 0; first < 32; first += 8)
            sum += float8_to_float(kA, a >> first) * float8_to_float(kB, b >> first);
        return sum;
    });
}

void add_dot_products(InstructionTable& table) {
    table.add("v_dot2_f32_f16 v_dot2acc_f32_f16 v_dot2c_f32_f16",
              dot_of_pairs(lanewise([](f16 a, f16 b, f16 c, f16 d, f32 sum) {
                               return dot_of_floats(a, b, c, d, sum);
                           }),
                           false));
    table.add("v_dot2_f16_f16", dot_of_pairs(lanewise([](f16 a, f16 b, f16 c, f16 d, f16 sum) {
                                                 return f16(dot_of_floats(a, b, c, d, sum));
                                             }),
                                             false));
    constexpr auto widen = bf16_to_float;
    table.add("v_dot2_f32_bf16 v_dot2acc_f32_bf16",
              dot_of_pairs(lanewise([](u16 a, u16 b, u16 c, u16 d, f32 sum) {
                               return dot_of_floats(widen(a), widen(b), widen(c), widen(d), sum);
                           }),
                           true));
    table.add("v_dot2_bf16_bf16", dot_of_pairs(lanewise([](u16 a, u16 b, u16 c, u16 d, u16 sum) {
                                                   return float_to_bf16(dot_of_floats(
                                                       widen(a), widen(b), widen(c), widen(d), widen(sum)));
                                               }),
                                               true));

    table.add("v_dot2_u32_u16", integer_dot<u32, u32, u32, 16>());
    table.add("v_dot4_u32_u8", integer_dot<u32, u32, u32, 8>());
    table.add("v_dot8_u32_u4", integer_dot<u32, u32, u32, 4>());
    table.add("v_dot2_i32_i16", integer_dot<i32, i32, i32, 16>());
    table.add("v_dot4_i32_i8", integer_dot<i32, i32, i32, 8>());
    table.add("v_dot8_i32_i4", integer_dot<i32, i32, i32, 4>());
    table.add("v_dot2c_i32_i16", accumulating(integer_dot<i32, i32, i32, 16>()));
    table.add("v_dot4c_i32_i8", accumulating(integer_dot<i32, i32, i32, 8>()));
    table.add("v_dot8c_i32_i4", accumulating(integer_dot<i32, i32, i32, 4>()));
    table.add("v_dot4_i32_iu8", define_dot_of_any_signs<8>);
    table.add("v_dot8_i32_iu4", define_dot_of_any_signs<4>);
    table.add("v_dot4_f32_fp8_fp8", float8_dot<Float8::Fp8, Float8::Fp8>());
    table.add("v_dot4_f32_fp8_bf8", float8_dot<Float8::Fp8, Float8::Bf8>());
    table.add("v_dot4_f32_bf8_fp8", float8_dot<Float8::Bf8, Float8::Fp8>());
    table.add("v_dot4_f32_bf8_bf8", float8_dot<Float8::Bf8, Float8::Bf8>());
}

}  // namespace

void add_packed(InstructionTable& table) {
    for (const std::string name :
         {"add_f16",     "mul_f16",     "fma_f16",     "fmac_f16",    "min_f16",     "max_f16",
          "min_num_f16", "max_num_f16", "minimum_f16", "maximum_f16", "add_u16",     "add_i16",
          "sub_u16",     "sub_i16",     "mul_lo_u16",  "mad_u16",     "mad_i16",     "min_u16",
          "min_i16",     "max_u16",     "max_i16",     "lshlrev_b16", "lshrrev_b16", "ashrrev_i16"}) {
        table.add("v_pk_" + name, packed("v_" + name));
    }
    for (const std::string name : {"add_f32", "mul_f32", "fma_f32"})
        table.add("v_pk_" + name, packed("v_" + name, true));
    table.add("v_pk_mov_b32", define_move_pair);

    table.add("v_fma_mix_f32", mixed(multiply_add_mixed<f32>, Part::Whole));
    table.add("v_fma_mixlo_f16", mixed(multiply_add_mixed<f16>, Part::LowHalf));
    table.add("v_fma_mixhi_f16", mixed(multiply_add_mixed<f16>, Part::HighHalf));
    add_dot_products(table);
}

}  // namespace emulator
