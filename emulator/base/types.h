// Short names for the types that the instruction set speaks of, and a few operations on their bits.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace emulator {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using f16 = _Float16;
using f32 = float;
using f64 = double;

// One bit for each lane of a wave.
using LaneMask = u64;
constexpr int kMaxLanes = 64;

struct Dim3 {
    u32 x = 0, y = 0, z = 0;

    u64 volume() const { return u64{x} * y * z; }
    // The position of an element when x varies fastest.
    Dim3 position_of(u64 index) const { return {u32(index % x), u32(index / x % y), u32(index / x / y)}; }
};

template <class T>
constexpr bool is_float = std::is_same_v<T, f16> || std::is_floating_point_v<T>;

template <class T>
constexpr int width_of = 8 * sizeof(T);

// The unsigned integer that is as large as T.
template <class T>
using Bits =
    std::conditional_t<sizeof(T) == 8, u64,
                       std::conditional_t<sizeof(T) == 4, u32, std::conditional_t<sizeof(T) == 2, u16, u8>>>;

template <class T>
constexpr Bits<T> kSignBit = Bits<T>{1} << (width_of<T> - 1);

template <class T>
Bits<T> bits_of(T value) {
    return std::bit_cast<Bits<T>>(value);
}

template <class T>
T from_bits(Bits<T> bits) {
    return std::bit_cast<T>(bits);
}

constexpr u64 low_bits(u32 count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }

constexpr u32 bit_field(u64 value, u32 first, u32 count) { return (value >> first) & low_bits(count); }

constexpr bool has_bit(u64 value, u32 index) { return (value >> index) & 1; }

constexpr i64 sign_extend(u64 value, u32 width) { return i64(value << (64 - width)) >> (64 - width); }

constexpr u64 join_words(u32 low, u32 high) { return u64{high} << 32 | low; }

constexpr u32 join_halves(u16 low, u16 high) { return u32{high} << 16 | low; }

constexpr u64 round_up(u64 value, u64 multiple) { return (value + multiple - 1) / multiple * multiple; }

// The emulated GPU shares the process's address space, so a GPU address is a pointer. It may be unaligned.
template <class T>
T load_from(u64 address) {
    T value;
    std::memcpy(&value, reinterpret_cast<const void*>(address), sizeof value);
    return value;
}

template <class T>
void store_to(u64 address, T value) {
    std::memcpy(reinterpret_cast<void*>(address), &value, sizeof value);
}

inline u64 address_of(const volatile void* pointer) { return reinterpret_cast<u64>(pointer); }

}  // namespace emulator
