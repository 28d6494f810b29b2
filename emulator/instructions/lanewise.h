// Turns a function of one lane's values into a vector instruction, or into a scalar one:
//
//     table.add("v_add_f32", lanewise([](f32 a, f32 b) { return a + b; }));
//
// The function's types say how the sources are read and how the result is written.
#pragma once

#include <algorithm>
#include <limits>
#include <tuple>

#include "instructions/operands.h"
#include "instructions/table.h"

namespace emulator {

// Takes the modifiers that pick a part of each register, and those that scale or clamp a float result.
Definition vector_definition(Handler handler, bool has_float_result, int first_source = 1);

// For an instruction such as v_fmac_f32, whose result is also its last source.
Definition accumulating(Definition definition);

// Picks `saturating` if the instruction has the `clamp` modifier.
Definition with_clamp(Definition wrapping, Definition saturating);

template <class Operation, class Signature = decltype(&Operation::operator())>
struct Lifted;

template <class Operation, class Result, class... Sources>
struct Lifted<Operation, Result (Operation::*)(Sources...) const> {
    static constexpr bool kHasFloatResult = is_float<Result>;

    static void on_lanes(Wave& wave, const Instruction& instruction) {
        [&]<size_t... number>(std::index_sequence<number...>) {
            compute(wave, instruction, Source<Sources>(wave, instruction.source(number))...);
        }(std::index_sequence_for<Sources...>{});
    }

    static void on_scalars(Wave& wave, const Instruction& instruction) {
        const RoundingScope rounding(rounding_for<Result, Sources...>(wave));
        [&]<size_t... number>(std::index_sequence<number...>) {
            const Result result = Operation{}(scalar_source<Sources>(wave, instruction.source(number))...);
            write_scalar(wave, instruction.result(),
                         wave.mode.flushes_results<Result>() ? flush_denormal(result) : result);
        }(std::index_sequence_for<Sources...>{});
    }

    template <class Narrow>
    static constexpr auto wrapped = [](Sources... sources) { return Narrow(Operation{}(sources...)); };

    template <class Narrow>
    static constexpr auto saturated = [](Sources... sources) {
        using Limits = std::numeric_limits<Narrow>;
        return Narrow(std::clamp<Result>(Operation{}(sources...), Limits::min(), Limits::max()));
    };

private:
    [[gnu::always_inline]] static void compute(Wave& wave, const Instruction& instruction,
                                               const Source<Sources>&... sources) {
        const RoundingScope rounding(rounding_for<Result, Sources...>(wave));
        const bool is_direct = can_write_directly<Result>(wave, instruction);
        Lanes<Result> buffer;
        Result* results =
            is_direct ? reinterpret_cast<Result*>(wave.vgpr(instruction.result().index)) : buffer.values;
        fill_lanes(wave, results, [&](size_t lane) { return Operation{}(sources[lane]...); });
        if (!is_direct) write_result(wave, instruction, buffer);
    }

    template <class T>
    static T scalar_source(const Wave& wave, const Operand& operand) {
        Bits<T> bits = bits_of(read_scalar<T>(wave, operand));
        if constexpr (is_float<T>) {
            if (operand.absolute) bits &= ~kSignBit<T>;
            if (operand.negate) bits ^= kSignBit<T>;
        }
        return wave.mode.flushes_sources<T>() ? flush_denormal(from_bits<T>(bits)) : from_bits<T>(bits);
    }
};

template <class Operation>
Definition lanewise(Operation) {
    return vector_definition(Lifted<Operation>::on_lanes, Lifted<Operation>::kHasFloatResult);
}

// The operation returns its exact result in an i64. That wraps around to fit a Narrow, or with `clamp`
// saturates.
template <class Narrow, class Operation>
Definition clampable(Operation) {
    return with_clamp(lanewise(Lifted<Operation>::template wrapped<Narrow>),
                      lanewise(Lifted<Operation>::template saturated<Narrow>));
}

// A scalar instruction that leaves SCC alone.
template <class Operation>
Definition scalar(Operation) {
    return plain(Lifted<Operation>::on_scalars);
}

}  // namespace emulator
