#include "code/instruction.h"

#include <cstdlib>

namespace emulator {

u64 Constant::as_64_bits(bool is_signed) const {
    if (form == Float || form == Aperture) return as_double();
    return form == Integer || is_signed ? sign_extend(as_32_bits, 32) : as_32_bits;
}

u64 Constant::as_double() const {
    // The one float constant that is not exact in 32 bits.
    constexpr u32 kInverseOfTwoPi = 0x3e22f983;
    if (form == Float) {
        return as_32_bits == kInverseOfTwoPi ? 0x3fc45f306dc9c882 : bits_of(f64{from_bits<f32>(as_32_bits)});
    }
    if (form == Aperture) return u64{as_16_bits} << 48;
    return form == Literal ? u64{as_32_bits} << 32 : sign_extend(as_32_bits, 32);
}

Operand Operand::vector(int index, int count) {
    return {.kind = Vector, .count = u8(count), .index = u16(index)};
}

Operand Operand::scalar(int index) { return {.kind = Scalar, .index = u16(index)}; }

// It reads as zero, and what is written to it is lost.
Operand Operand::null() { return {.kind = Immediate, .index = kDiscarded}; }

bool Operand::overlaps(const Operand& other) const {
    if (kind != Vector || other.kind != Vector) return false;
    if (part != Part::Whole && other.part != Part::Whole && part != other.part) return false;
    return index < other.index + other.count && other.index < index + count;
}

void Modifiers::add(std::string_view name, std::string_view value) { remaining_.emplace_back(name, value); }

std::optional<std::string> Modifiers::take(std::string_view name) {
    for (auto entry = remaining_.begin(); entry != remaining_.end(); ++entry) {
        if (entry->first == name) {
            std::string value = entry->second;
            remaining_.erase(entry);
            return value;
        }
    }
    return std::nullopt;
}

std::optional<i32> Modifiers::take_number(std::string_view name) {
    const auto value = take(name);
    if (!value) return std::nullopt;
    return std::strtol(value->c_str(), nullptr, 0);
}

std::vector<int> Modifiers::take_list(std::string_view name) {
    std::vector<int> digits;
    for (char character : take(name).value_or("")) {
        if (character >= '0' && character <= '9') digits.push_back(character - '0');
    }
    return digits;
}

u32 Modifiers::take_bits(std::string_view name, u32 if_absent) {
    const std::vector<int> digits = take_list(name);
    if (digits.empty()) return if_absent;
    u32 bits = 0;
    for (size_t place = 0; place < digits.size(); ++place) bits |= digits[place] << place;
    return bits;
}

std::optional<std::string> Modifiers::first_remaining() const {
    if (remaining_.empty()) return std::nullopt;
    return remaining_.front().first;
}

}  // namespace emulator
