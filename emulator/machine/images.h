// Images (textures and surfaces) and samplers: their descriptors, and what a texel holds.
//
// The runtime writes a descriptor and an instruction reads it, and both are ours, so the layout is our own.
// Only the fields that AMD's device library reads for itself are where the hardware has them.
#pragma once

#include <array>

#include "base/types.h"

namespace emulator {

enum class Geometry : u8 { Buffer, Line, LineArray, Plane, PlaneArray, Volume };

enum class ChannelType : u8 { Unsigned, Signed, UnsignedNormalized, SignedNormalized, Float, Srgb };

// Red, green, blue and alpha as a kernel sees them: integers, or the bits of floats.
using Texel = std::array<u32, 4>;

struct TexelFormat {
    ChannelType type;
    u8 channel_bytes;
    u8 channels;

    u32 bytes() const { return channel_bytes * channels; }
    bool is_integer() const { return type == ChannelType::Unsigned || type == ChannelType::Signed; }
    Texel read(u64 address) const;
    void write(u64 address, const Texel& texel) const;
};

struct Image {
    static constexpr int kDescriptorWords = 8;

    u64 start;
    TexelFormat format;
    Geometry geometry;
    Dim3 size;  // z counts the layers of an array.
    u32 row_bytes;

    // A buffer's descriptor is only the first four words.
    void pack(u32* words) const;
    static Image unpack(const u32* words);

    u64 bytes() const { return u64{row_bytes} * size.y * size.z; }
    bool contains(Dim3 at) const { return at.x < size.x && at.y < size.y && at.z < size.z; }
    u64 address_at(Dim3 at) const {
        return start + (u64{at.z} * size.y + at.y) * row_bytes + u64{at.x} * format.bytes();
    }
};

enum class Addressing : u8 { Wrap, Mirror, Clamp, Border };

struct Sampler {
    static constexpr int kDescriptorWords = 4;

    std::array<Addressing, 3> addressing;
    bool is_normalized;
    bool is_linear;

    void pack(u32* words) const;
    static Sampler unpack(const u32* words);
};

}  // namespace emulator
