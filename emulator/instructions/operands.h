// Reading sources and writing results, with the modifiers and the floating-point modes that apply to them.
#pragma once

#include "machine/wave.h"

namespace emulator {

// Room for one value of each lane.
template <class T>
struct alignas(64) Lanes {
    T values[kMaxLanes];

    T& operator[](size_t lane) { return values[lane]; }
    const T& operator[](size_t lane) const { return values[lane]; }
};

template <class T>
T flush_denormal(T value) {
    if constexpr (is_float<T>) {
        constexpr Bits<T> exponent_mask = std::bit_cast<Bits<T>>(T(__builtin_inff()));
        return bits_of(value) & exponent_mask ? value : from_bits<T>(bits_of(value) & kSignBit<T>);
    }
    return value;
}

// The bits of a scalar register or a constant, without any modifier.
template <class T>
T read_scalar(const Wave& wave, const Operand& operand) {
    if (operand.kind == Operand::Scalar) {
        return from_bits<T>(sizeof(T) == 8 ? wave.sgpr_pair(operand.index) : wave.sgprs[operand.index]);
    }
    if (operand.kind == Operand::ConditionCode) return from_bits<T>(wave.scc);
    const Constant& constant = operand.constant;
    if constexpr (sizeof(T) == 2) return from_bits<T>(constant.as_16_bits);
    if constexpr (sizeof(T) == 4) return from_bits<T>(constant.as_32_bits);
    if constexpr (is_float<T>) return from_bits<T>(constant.as_double());
    return from_bits<T>(constant.as_64_bits(std::is_signed_v<T>));
}

template <class T>
void write_scalar(Wave& wave, const Operand& operand, T value) {
    const u64 bits = bits_of(value);
    wave.sgprs[operand.index] = bits;
    if constexpr (sizeof(T) == 8) wave.sgprs[operand.index + 1] = bits >> 32;
}

inline LaneMask read_mask(const Wave& wave, const Operand& operand) {
    return wave.lanes == 32 ? read_scalar<u32>(wave, operand) : read_scalar<u64>(wave, operand);
}

// Inactive lanes get a zero.
inline void write_mask(Wave& wave, const Operand& operand, LaneMask mask) {
    wave.set_mask(operand.index, mask & wave.exec());
}

template <class T>
void gather_lanes(Wave& wave, const Operand& operand, Lanes<T>& values);

// A source's value in every lane. It points into the register file where it can, and otherwise into itself.
template <class T>
class Source {
public:
    Source(Wave& wave, const Operand& operand) : values_(buffer_.values) {
        if (sizeof(T) == 4 && operand.kind == Operand::Vector && !operand.is_modified() &&
            !wave.mode.flushes_sources<T>()) {
            values_ = reinterpret_cast<const T*>(wave.vgpr(operand.index));
        } else {
            gather_lanes(wave, operand, buffer_);
        }
    }
    Source(const Source&) = delete;

    T operator[](size_t lane) const { return values_[lane]; }

private:
    const T* values_;
    Lanes<T> buffer_;
};

// Copies the lanes of `mask` into one register.
void write_register(Wave& wave, int index, const u32* values, LaneMask mask);

// True if an instruction's results can go into its register as they are, with no call to write_result.
template <class T>
bool can_write_directly(const Wave& wave, const Instruction& instruction) {
    return sizeof(T) == 4 && instruction.result().part == Part::Whole && wave.exec() == wave.all_lanes() &&
           !(is_float<T> &&
             (instruction.clamp || instruction.result_scale != 1 || wave.mode.flushes_results<T>()));
}

// Writes the active lanes to the instruction's result. It may change `values`.
template <class T>
void write_result(Wave& wave, const Instruction& instruction, Lanes<T>& values);

// While one lives, the host rounds as the GPU's mode says.
class RoundingScope {
public:
    explicit RoundingScope(u32 mode) : mode_(mode) {
        if (mode_) [[unlikely]]
            set_host_rounding(mode_);
    }
    ~RoundingScope() {
        if (mode_) [[unlikely]]
            set_host_rounding(0);
    }

private:
    static void set_host_rounding(u32 mode);

    const u32 mode_;
};

// The rounding mode of an operation on these types.
template <class... Types>
u32 rounding_for(const Wave& wave) {
    if constexpr (((is_float<Types> && sizeof(Types) != 4) || ...)) return wave.mode.rounding<f64>();
    return (is_float<Types> || ...) ? wave.mode.rounding<f32>() : 0;
}

}  // namespace emulator
