#include "instructions/operands.h"

#include <cfenv>

namespace emulator {
namespace {

struct Field {
    u32 shift;
    u32 width;
};

// A 16-bit value that names no part is in the low half.
template <class T>
Field field_of(Part part) {
    switch (part) {
        case Part::Whole: return {0, width_of<T>};
        case Part::LowHalf: return {0, 16};
        case Part::HighHalf: return {16, 16};
        default: return {8 * (u32(part) - u32(Part::Byte0)), 8};
    }
}

u32 extract(u32 word, Field field, bool is_signed) {
    const u32 at_top = word << (32 - field.shift - field.width);
    return is_signed ? i32(at_top) >> (32 - field.width) : at_top >> (32 - field.width);
}

template <class T>
void gather_bits(Wave& wave, const Operand& operand, Lanes<T>& values) {
    const Field field = field_of<T>(operand.part);
    const bool is_signed = operand.sign_extend;
    if (operand.kind != Operand::Vector) {
        T value = read_scalar<T>(wave, operand);
        if (operand.part != Part::Whole) {
            const bool is_narrow_float = operand.constant.is_float() && is_float<T> && sizeof(T) == 2;
            const u32 word = is_narrow_float ? operand.constant.as_16_bits : read_scalar<u32>(wave, operand);
            value = from_bits<T>(extract(word, field, is_signed));
        }
        return fill_lanes(wave, values.values, [&](size_t lane) { return value; });
    }
    const u32* words = wave.vgpr(operand.index);
    if constexpr (sizeof(T) == 8) {
        const u32* high = wave.vgpr(operand.index + 1);
        fill_lanes(wave, values.values,
                   [&](size_t lane) { return from_bits<T>(join_words(words[lane], high[lane])); });
    } else {
        fill_lanes(wave, values.values,
                   [&](size_t lane) { return from_bits<T>(extract(words[lane], field, is_signed)); });
    }
}

template <class T>
void apply_result_modifiers(const Wave& wave, const Instruction& instruction, Lanes<T>& values) {
    if (instruction.result_scale != 1) {
        const T scale = instruction.result_scale;
        fill_lanes(wave, values.values, [&](size_t lane) { return values[lane] * scale; });
    }
    if (instruction.clamp) {
        const bool keeps_nan = !wave.mode.clamps_nan_to_zero();
        fill_lanes(wave, values.values, [&](size_t lane) {
            const T value = values[lane];
            return value > 1 ? T(1) : value > 0 || (keeps_nan && value != value) ? value : T(0);
        });
    }
    if (wave.mode.flushes_results<T>()) {
        fill_lanes(wave, values.values, [&](size_t lane) { return flush_denormal(values[lane]); });
    }
}

template <class T>
void write_part(Wave& wave, const Instruction& instruction, const Lanes<T>& values) {
    const int index = instruction.result().index;
    const Field field = field_of<T>(instruction.result().part);
    const bool extends_sign = instruction.rest == Rest::SignExtended;
    const u32 kept = instruction.rest == Rest::Kept ? ~(low_bits(field.width) << field.shift) : 0;
    const u32* old = wave.vgpr(index);
    Lanes<u32> words;
    fill_lanes(wave, words.values, [&](size_t lane) {
        const u32 value = extract(bits_of(values[lane]), {0, field.width}, extends_sign);
        return value << field.shift | (old[lane] & kept);
    });
    write_register(wave, index, words.values, wave.exec());
}

}  // namespace

template <class T>
void gather_lanes(Wave& wave, const Operand& operand, Lanes<T>& values) {
    gather_bits(wave, operand, values);
    if (operand.absolute || operand.negate) {
        const Bits<T> cleared = operand.absolute ? kSignBit<T> : 0,
                      flipped = operand.negate ? kSignBit<T> : 0;
        fill_lanes(wave, values.values,
                   [&](size_t lane) { return from_bits<T>((bits_of(values[lane]) & ~cleared) ^ flipped); });
    }
    if (wave.mode.flushes_sources<T>()) {
        fill_lanes(wave, values.values, [&](size_t lane) { return flush_denormal(values[lane]); });
    }
}

void write_register(Wave& wave, int index, const u32* values, LaneMask mask) {
    u32* words = wave.vgpr(index);
    if (mask == wave.all_lanes()) return fill_lanes(wave, words, [&](size_t lane) { return values[lane]; });
    fill_lanes(wave, words, mask, [&](size_t lane, bool is_active) {
        const u32 fresh = values[lane], old = words[lane];
        return is_active ? fresh : old;
    });
}

template <class T>
void write_result(Wave& wave, const Instruction& instruction, Lanes<T>& values) {
    if constexpr (is_float<T>) apply_result_modifiers(wave, instruction, values);
    const Operand& result = instruction.result();
    if constexpr (sizeof(T) == 8) {
        Lanes<u32> low, high;
        fill_lanes(wave, low.values, [&](size_t lane) { return bits_of(values[lane]); });
        fill_lanes(wave, high.values, [&](size_t lane) { return bits_of(values[lane]) >> 32; });
        write_register(wave, result.index, low.values, wave.exec());
        write_register(wave, result.index + 1, high.values, wave.exec());
    } else if (sizeof(T) == 4 && result.part == Part::Whole) {
        write_register(wave, result.index, reinterpret_cast<const u32*>(values.values), wave.exec());
    } else {
        write_part(wave, instruction, values);
    }
}

void RoundingScope::set_host_rounding(u32 mode) {
    constexpr int kHostModes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    std::fesetround(kHostModes[mode]);
}

#define INSTANTIATE(T)                                            \
    template void gather_lanes(Wave&, const Operand&, Lanes<T>&); \
    template void write_result(Wave&, const Instruction&, Lanes<T>&)

INSTANTIATE(u16);
INSTANTIATE(i16);
INSTANTIATE(f16);
INSTANTIATE(u32);
INSTANTIATE(i32);
INSTANTIATE(f32);
INSTANTIATE(u64);
INSTANTIATE(i64);
INSTANTIATE(f64);

}  // namespace emulator
