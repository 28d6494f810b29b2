#include "machine/images.h"

#include <algorithm>
#include <cmath>

#include "base/messages.h"

namespace emulator {
namespace {

// In a descriptor's fourth word, so that a handle which is no image is recognised.
constexpr u32 kImageMark = 0x1a6e;
constexpr int kUnnormalizedBit = 15, kLinearBit = 20;
constexpr int kAlpha = 3;

f32 srgb_to_linear(f32 value) {
    return value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
}

u32 decode_channel(ChannelType type, u32 stored, u32 width, bool is_alpha) {
    const f32 fraction = f32(stored) / low_bits(width);
    switch (type) {
        case ChannelType::Unsigned: return stored;
        case ChannelType::Signed: return sign_extend(stored, width);
        case ChannelType::UnsignedNormalized: return bits_of(fraction);
        case ChannelType::SignedNormalized:
            return bits_of(std::max(f32(sign_extend(stored, width)) / low_bits(width - 1), -1.0f));
        case ChannelType::Float: return width == 32 ? stored : bits_of(f32(from_bits<f16>(stored)));
        case ChannelType::Srgb: return bits_of(is_alpha ? fraction : srgb_to_linear(fraction));
    }
}

u32 encode_channel(ChannelType type, u32 value, u32 width) {
    const f32 real = from_bits<f32>(value), number = std::isnan(real) ? 0 : real;
    const i64 largest_signed = low_bits(width - 1);
    switch (type) {
        case ChannelType::Unsigned: return std::min<u64>(value, low_bits(width));
        case ChannelType::Signed: return std::clamp<i64>(i32(value), -largest_signed - 1, largest_signed);
        case ChannelType::UnsignedNormalized:
            return std::lrint(std::clamp(number, 0.0f, 1.0f) * low_bits(width));
        case ChannelType::SignedNormalized:
            return std::lrint(std::clamp(number, -1.0f, 1.0f) * largest_signed);
        case ChannelType::Float: return width == 32 ? value : bits_of(f16(real));
        case ChannelType::Srgb: throw Fault{"a write to an sRGB image is not emulated"};
    }
}

}  // namespace

Texel TexelFormat::read(u64 address) const {
    Texel texel{0, 0, 0, is_integer() ? 1 : bits_of(1.0f)};
    for (int channel = 0; channel < channels; ++channel) {
        u32 stored = 0;
        std::memcpy(&stored, reinterpret_cast<void*>(address + channel * channel_bytes), channel_bytes);
        texel[channel] = decode_channel(type, stored, 8 * channel_bytes, channel == kAlpha);
    }
    return texel;
}

void TexelFormat::write(u64 address, const Texel& texel) const {
    for (int channel = 0; channel < channels; ++channel) {
        const u32 stored = encode_channel(type, texel[channel], 8 * channel_bytes);
        std::memcpy(reinterpret_cast<void*>(address + channel * channel_bytes), &stored, channel_bytes);
    }
}

// The device library reads the height in word 2 and the depth in word 4.
void Image::pack(u32* words) const {
    words[0] = start;
    words[1] = start >> 32 | u32(format.type) << 16 | format.channel_bytes << 20 | format.channels << 24;
    words[2] = geometry == Geometry::Buffer ? size.x : (size.x - 1) | (size.y - 1) << 14;
    words[3] = kImageMark | u32(geometry) << 28;
    words[4] = size.z - 1;
    words[5] = row_bytes;
    words[6] = words[7] = 0;
}

Image Image::unpack(const u32* words) {
    if (u16(words[3]) != kImageMark) throw Fault{"the texture or surface object is not valid"};
    Image image{
        .start = join_words(words[0], u16(words[1])),
        .format = {ChannelType(bit_field(words[1], 16, 4)), u8(bit_field(words[1], 20, 4)),
                   u8(bit_field(words[1], 24, 4))},
        .geometry = Geometry(words[3] >> 28),
        .size = {words[2], 1, 1},
        .row_bytes = 0,
    };
    if (image.geometry != Geometry::Buffer) {
        image.size = {bit_field(words[2], 0, 14) + 1, bit_field(words[2], 14, 14) + 1, words[4] + 1};
        image.row_bytes = words[5];
    }
    return image;
}

// The device library reads both of the flags.
void Sampler::pack(u32* words) const {
    words[0] = u32(addressing[0]) | u32(addressing[1]) << 3 | u32(addressing[2]) << 6 |
               !is_normalized << kUnnormalizedBit;
    words[2] = is_linear << kLinearBit;
    words[1] = words[3] = 0;
}

Sampler Sampler::unpack(const u32* words) {
    const auto mode = [&](int axis) { return Addressing(bit_field(words[0], 3 * axis, 2)); };
    return {{mode(0), mode(1), mode(2)}, !has_bit(words[0], kUnnormalizedBit), has_bit(words[2], kLinearBit)};
}

}  // namespace emulator
