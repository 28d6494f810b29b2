/* What a texture unit does, in plain loads and arithmetic, by the rules of CUDA's programming guide. */
#ifndef HIPIFY_RUNTIME_TEXTURES_SAMPLING_H
#define HIPIFY_RUNTIME_TEXTURES_SAMPLING_H

#include <hipify/runtime/textures/objects.h>

namespace hipify_textures {

/* A channel holds a float's bits or a widened integer, as the texture's format and read mode decide. */
struct Texel {
    unsigned channels[4];

    __host__ __device__ float real(int index) const { return __builtin_bit_cast(float, channels[index]); }
    __host__ __device__ void set(int index, float value) { channels[index] = __builtin_bit_cast(unsigned, value); }

    template <class T>
    __host__ __device__ T as() const {
        T value;
        store(&value);
        return value;
    }

private:
    __host__ __device__ void store(float *to, int index = 0) const { *to = real(index); }

    template <class Integer>
    __host__ __device__ void store(Integer *to, int index = 0) const {
        *to = (Integer)channels[index];
    }

    template <class Channel, unsigned count>
    __host__ __device__ void store(HIP_vector_type<Channel, count> *to) const {
        Channel parts[count];
        for (unsigned index = 0; index < count; ++index) store(&parts[index], (int)index);
        __builtin_memcpy((void *)to, parts, sizeof parts);
    }
};

__host__ __device__ inline const hipifyPlainTexture &described_by(const void *handle) {
    return *(const hipifyPlainTexture *)((const char *)handle - 1);
}

__host__ __device__ inline int clamped(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

__host__ __device__ inline char *row(const hipifyImage &image, int y, int z) {
    return image.data + ((size_t)z * (size_t)image.height + (size_t)y) * image.pitch;
}

__host__ __device__ inline bool reads_floats(const hipifyPlainTexture &texture) {
    const hipChannelFormatDesc &format = texture.image.format;
    return format.f == hipChannelFormatKindFloat ||
           (texture.sampler.readMode == hipReadModeNormalizedFloat && format.x < 32);
}

/* An index of -1 is the border. */
__host__ __device__ inline Texel load(const hipifyPlainTexture &texture, int x, int y, int z) {
    const hipifyImage &image = texture.image;
    const int bits = image.format.x;
    const bool is_signed = image.format.f == hipChannelFormatKindSigned;
    Texel texel = {};
    for (int index = 0; index < 4 && index * bits < image.texel_bytes * 8; ++index) {
        unsigned &channel = texel.channels[index];
        if ((x | y | z) < 0) {
            texel.set(index, texture.sampler.borderColor[index]);
            continue;
        }
        const char *at = row(image, y, z) + (size_t)x * (size_t)image.texel_bytes + index * bits / 8;
        if (bits == 32) {
            __builtin_memcpy(&channel, __builtin_assume_aligned(at, 4), 4);
            continue;
        }
        unsigned short narrow = *(const unsigned char *)at;
        if (bits == 16) __builtin_memcpy(&narrow, __builtin_assume_aligned(at, 2), 2);
        const int value = !is_signed ? narrow : bits == 8 ? (signed char)narrow : (short)narrow;
        channel = (unsigned)value;
        if (image.format.f == hipChannelFormatKindFloat)
            texel.set(index, (float)__builtin_bit_cast(_Float16, narrow));
        else if (reads_floats(texture))
            texel.set(index, __builtin_fmaxf((float)value / (float)((1 << (bits - is_signed)) - 1), -1.0f));
    }
    return texel;
}

/* The two texels beside a coordinate, and the second one's weight. */
struct Neighbours {
    int indices[2];
    float weight;
};

__host__ __device__ inline int addressed(int index, int size, hipTextureAddressMode mode, bool is_normalised) {
    if (mode == hipAddressModeBorder) return (unsigned)index < (unsigned)size ? index : -1;
    /* Wrapping and mirroring need normalised coordinates. */
    if (mode == hipAddressModeClamp || !is_normalised) return clamped(index, size);
    const int period = mode == hipAddressModeMirror ? 2 * size : size;
    const int within = (index % period + period) % period;
    return within < size ? within : period - 1 - within;
}

__host__ __device__ inline Neighbours neighbours(float coordinate, int size, hipTextureAddressMode mode,
                                                 bool is_normalised, bool is_filtered) {
    const float scaled = (is_normalised ? coordinate * (float)size : coordinate) - (is_filtered ? 0.5f : 0.0f);
    const float position = __builtin_fminf(__builtin_fmaxf(scaled, -0x1p30f), 0x1p30f);
    const float first = __builtin_floorf(position);
    /* The hardware's weights have eight fractional bits. */
    const float weight = is_filtered ? __builtin_floorf((position - first) * 256 + 0.5f) / 256 : 0;
    return {{addressed((int)first, size, mode, is_normalised), addressed((int)first + 1, size, mode, is_normalised)},
            weight};
}

__host__ __device__ inline bool is_filtered(const hipifyPlainTexture &texture) {
    return texture.sampler.filterMode == hipFilterModeLinear && reads_floats(texture);
}

__host__ __device__ inline Neighbours along(const hipifyPlainTexture &texture, int axis, float coordinate, bool blends) {
    const int size = axis == 0 ? texture.image.width : axis == 1 ? texture.image.height : texture.image.depth;
    return neighbours(coordinate, size, texture.sampler.addressMode[axis], texture.sampler.normalizedCoords, blends);
}

__host__ __device__ inline Neighbours only(int index) { return {{index, index}, 0}; }

__host__ __device__ inline Texel blend(const hipifyPlainTexture &texture, Neighbours x, Neighbours y, Neighbours z) {
    if (!is_filtered(texture)) return load(texture, x.indices[0], y.indices[0], z.indices[0]);
    Texel sum = {};
    for (int corner = 0; corner < 8; ++corner) {
        const int i = corner & 1, j = corner >> 1 & 1, k = corner >> 2;
        const float weight = (i ? x.weight : 1 - x.weight) * (j ? y.weight : 1 - y.weight) * (k ? z.weight : 1 - z.weight);
        if (weight == 0) continue;
        const Texel texel = load(texture, x.indices[i], y.indices[j], z.indices[k]);
        for (int index = 0; index < 4; ++index) sum.set(index, sum.real(index) + weight * texel.real(index));
    }
    return sum;
}

/* Coordinates beyond the first `axes` are not read. With fewer than three, `layer` picks the slice. */
__host__ __device__ inline Texel sample(const void *handle, int axes, float x, float y, float z, int layer) {
    const hipifyPlainTexture &texture = described_by(handle);
    const bool blends = is_filtered(texture);
    return blend(texture, along(texture, 0, x, blends), axes > 1 ? along(texture, 1, y, blends) : only(0),
                 axes > 2 ? along(texture, 2, z, blends) : only(clamped(layer, texture.image.depth)));
}

__host__ __device__ inline Texel fetch(const void *handle, int x) {
    const hipifyPlainTexture &texture = described_by(handle);
    return (unsigned)x < (unsigned)texture.image.width ? load(texture, x, 0, 0) : Texel{};
}

__host__ __device__ inline Texel sample_cube(const void *handle, float x, float y, float z, int layer) {
    const hipifyPlainTexture &texture = described_by(handle);
    const float a = __builtin_fabsf(x), b = __builtin_fabsf(y), c = __builtin_fabsf(z);
    const int axis = a > b && a > c ? 0 : b > c ? 1 : 2;
    const float major = axis == 0 ? x : axis == 1 ? y : z, length = __builtin_fabsf(major);
    const float s = axis == 0 ? -z / major : axis == 1 ? x / length : x / major;
    const float t = axis == 1 ? z / major : -y / length;
    const int face = clamped(layer, texture.image.depth / 6) * 6 + axis * 2 + (major < 0);
    const int size = texture.image.width;
    return blend(texture, neighbours((s + 1) / 2, size, hipAddressModeClamp, true, is_filtered(texture)),
                 neighbours((t + 1) / 2, size, hipAddressModeClamp, true, is_filtered(texture)), only(face));
}

/* One channel of the four texels that filtering would blend, anticlockwise from the lower left. */
__host__ __device__ inline Texel gather(const void *handle, float x, float y, int channel) {
    const hipifyPlainTexture &texture = described_by(handle);
    const Neighbours across = along(texture, 0, x, true), down = along(texture, 1, y, true);
    Texel four;
    for (int corner = 0; corner < 4; ++corner) {
        const Texel texel = load(texture, across.indices[corner == 1 || corner == 2], down.indices[corner < 2], 0);
        four.channels[corner] = texel.channels[channel & 3];
    }
    return four;
}

/* Where a surface keeps a value of `bytes` bytes, `x` bytes into a row. Null if it is to be left out. */
__host__ __device__ inline char *surface_address(const void *handle, int bytes, int x, int y, int z,
                                                 hipSurfaceBoundaryMode mode) {
    const hipifyImage &image = described_by(handle).image;
    const int inside_x = clamped(x, image.width * image.texel_bytes - bytes + 1);
    const int inside_y = clamped(y, image.height), inside_z = clamped(z, image.depth);
    if ((inside_x != x || inside_y != y || inside_z != z) && mode != hipBoundaryModeClamp) {
        if (mode == hipBoundaryModeTrap) __builtin_trap();
        return nullptr;
    }
    return row(image, inside_y, inside_z) + inside_x;
}

}  // namespace hipify_textures

#endif
