/* Reading one texel of a described texture, in any of CUDA's formats. */
#ifndef HIPIFY_RUNTIME_TEXTURES_TEXELS_H
#define HIPIFY_RUNTIME_TEXTURES_TEXELS_H

#include <hipify/runtime/textures/objects.h>

namespace hipify { namespace textures {

/* A channel holds a float's bits or a widened integer, as the texture's format and read mode decide. */
struct Texel {
    unsigned channels[4];

    __device__ static Texel of(uint4 bits) { return {{bits.x, bits.y, bits.z, bits.w}}; }
    __device__ float real(int index) const { return __builtin_bit_cast(float, channels[index]); }
    __device__ void set(int index, float value) { channels[index] = __builtin_bit_cast(unsigned, value); }

    __device__ void add(float weight, const Texel& other) {
        for (int index = 0; index < 4; ++index) set(index, real(index) + weight * other.real(index));
    }

    template <class T>
    __device__ T as() const {
        T value;
        store(&value);
        return value;
    }

private:
    __device__ void store(float* to, int index = 0) const { *to = real(index); }

    template <class Integer>
    __device__ void store(Integer* to, int index = 0) const {
        *to = (Integer)channels[index];
    }

    template <class Channel, unsigned count>
    __device__ void store(HIP_vector_type<Channel, count>* to) const {
        Channel parts[count];
        for (unsigned index = 0; index < count; ++index) store(&parts[index], (int)index);
        __builtin_memcpy((void*)to, parts, sizeof parts);
    }
};

__device__ inline bool is_described(unsigned long long handle) { return handle & 1; }

/* The mark is masked off. Were it subtracted, the compiler would fold that into the offset of a scalar load,
 * which drops the low bits of its base and of its offset separately, and so reads four bytes early. */
__device__ inline const hipifyPlainTexture& described_by(unsigned long long handle) {
    return *(const hipifyPlainTexture*)(const __attribute__((address_space(1)))
                                        hipifyPlainTexture*)(handle & ~7ull);
}

__device__ inline int clamped(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

__device__ inline char* row(const hipifyImage& image, int y, int z) {
    return image.data + ((size_t)z * (size_t)image.height + (size_t)y) * image.pitch;
}

__device__ inline bool reads_floats(const hipifyPlainTexture& texture) {
    const hipChannelFormatDesc& format = texture.levels[0].format;
    return format.f == hipChannelFormatKindFloat ||
           (texture.sampler.readMode == hipReadModeNormalizedFloat && format.x < 32);
}

__device__ inline float linear_from_srgb(float value) {
    return value <= 0.04045f ? value / 12.92f
                             : __builtin_exp2f(2.4f * __builtin_log2f((value + 0.055f) / 1.055f));
}

__device__ inline Texel load_from_memory(const hipifyPlainTexture& texture, const hipifyImage& image, int x,
                                         int y, int z) {
    const int bits = image.format.x;
    const bool is_signed = image.format.f == hipChannelFormatKindSigned;
    const char* first = row(image, y, z) + (size_t)x * (size_t)image.texel_bytes;
    Texel texel = {};
    for (int index = 0; index < 4 && index * bits < image.texel_bytes * 8; ++index) {
        const char* at = first + index * bits / 8;
        if (bits == 32) {
            __builtin_memcpy(&texel.channels[index], __builtin_assume_aligned(at, 4), 4);
            continue;
        }
        unsigned short narrow = *(const unsigned char*)at;
        if (bits == 16) __builtin_memcpy(&narrow, __builtin_assume_aligned(at, 2), 2);
        const int value = !is_signed ? narrow : bits == 8 ? (signed char)narrow : (short)narrow;
        if (image.format.f == hipChannelFormatKindFloat) {
            texel.set(index, (float)__builtin_bit_cast(_Float16, narrow));
        } else if (reads_floats(texture)) {
            const float fraction =
                __builtin_fmaxf((float)value / (float)((1 << (bits - is_signed)) - 1), -1.0f);
            const bool is_srgb = texture.sampler.sRGB && bits == 8 && !is_signed && index < 3;
            texel.set(index, is_srgb ? linear_from_srgb(fraction) : fraction);
        } else {
            texel.channels[index] = (unsigned)value;
        }
    }
    return texel;
}

#if !__HIP_NO_IMAGE_SUPPORT
/* Naming the second template parameter of HIP's functions tells them from those of functions.h. */
__device__ inline Texel load_through_hip(const hipifyPlainTexture& texture, int x, int y, int z) {
    const hipTextureObject_t object = (hipTextureObject_t)texture.hardware;
    const float across = (float)x + 0.5f, down = (float)y + 0.5f;
    switch (texture.hardware_type) {
        case hipTextureType1D: return Texel::of(tex1D<uint4, nullptr>(object, across));
        case hipTextureType2D: return Texel::of(tex2D<uint4, nullptr>(object, across, down));
        case hipTextureType3D: return Texel::of(tex3D<uint4, nullptr>(object, across, down, (float)z + 0.5f));
        case hipTextureType1DLayered: return Texel::of(tex1DLayered<uint4, nullptr>(object, across, z));
        default: return Texel::of(tex2DLayered<uint4, nullptr>(object, across, down, z));
    }
}
#endif

/* An index of -1 is the border. */
__device__ inline Texel load(const hipifyPlainTexture& texture, const hipifyImage& image, int x, int y,
                             int z) {
    if ((x | y | z) < 0) {
        Texel border;
        for (int index = 0; index < 4; ++index) border.set(index, texture.sampler.borderColor[index]);
        return border;
    }
#if !__HIP_NO_IMAGE_SUPPORT
    if (texture.hardware) return load_through_hip(texture, x, y, z);
#endif
    return load_from_memory(texture, image, x, y, z);
}

}}  // namespace hipify::textures

#endif
