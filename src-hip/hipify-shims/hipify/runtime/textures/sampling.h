/* What a texture unit does, in plain loads and arithmetic, by the rules of CUDA's programming guide. */
#ifndef HIPIFY_RUNTIME_TEXTURES_SAMPLING_H
#define HIPIFY_RUNTIME_TEXTURES_SAMPLING_H

#include <hipify/runtime/textures/texels.h>

/* Where there are texture units this code is seldom reached, and it stays out of the kernels' way. */
#if __HIP_NO_IMAGE_SUPPORT
#define HIPIFY_SAMPLER __device__ inline
#else
#define HIPIFY_SAMPLER __device__ inline __attribute__((noinline))
#endif

namespace hipify { namespace textures {

/* Where to sample. What is not a volume has layers, of which a plain 1D or 2D texture has one. */
struct Place {
    enum Shape { flat, volume, cube } shape;
    float x, y, z;
    int layer;
};

/* NVIDIA's GPUs sample a row as an image at y = 0, which blends in a border on that axis. With layers they do
 * not. */
__device__ inline Place in_row(float x) { return {Place::flat, x, 0, 0, 0}; }
__device__ inline Place in_row(float x, int layer) { return {Place::flat, x, 0.5f, 0, layer}; }
__device__ inline Place in_image(float x, float y, int layer = 0) { return {Place::flat, x, y, 0, layer}; }
__device__ inline Place in_volume(float x, float y, float z) { return {Place::volume, x, y, z, 0}; }
__device__ inline Place in_cube(float x, float y, float z, int layer = 0) {
    return {Place::cube, x, y, z, layer};
}

/* The two texels beside a coordinate, and the second one's weight. */
struct Neighbours {
    int first, second;
    float weight;

    __device__ int index(bool is_second) const { return is_second ? second : first; }
    __device__ float share(bool is_second) const { return is_second ? weight : 1 - weight; }
};

__device__ inline Neighbours only(int index) { return {index, index, 0}; }

/* The hardware's weights have eight fractional bits. */
__device__ inline float as_weight(float fraction) { return __builtin_floorf(fraction * 256 + 0.5f) / 256; }

__device__ inline int addressed(int index, int size, hipTextureAddressMode mode, bool is_normalised) {
    if ((unsigned)index < (unsigned)size) return index;
    if (mode == hipAddressModeBorder) return -1;
    /* Wrapping and mirroring need normalised coordinates. */
    if (mode == hipAddressModeClamp || !is_normalised) return clamped(index, size);
    const int period = mode == hipAddressModeMirror ? 2 * size : size;
    const int within = (index % period + period) % period;
    return within < size ? within : period - 1 - within;
}

__device__ inline Neighbours neighbours(float coordinate, int size, hipTextureAddressMode mode,
                                        bool is_normalised, bool is_filtered) {
    const float scaled =
        (is_normalised ? coordinate * (float)size : coordinate) - (is_filtered ? 0.5f : 0.0f);
    const float position = __builtin_fminf(__builtin_fmaxf(scaled, -0x1p30f), 0x1p30f);
    const float below = __builtin_floorf(position);
    const int first = addressed((int)below, size, mode, is_normalised);
    if (!is_filtered) return only(first);
    return {first, addressed((int)below + 1, size, mode, is_normalised), as_weight(position - below)};
}

__device__ inline bool is_filtered(const hipifyPlainTexture& texture) {
    return texture.sampler.filterMode == hipFilterModeLinear && reads_floats(texture);
}

__device__ inline Neighbours along(const hipifyPlainTexture& texture, int axis, float coordinate, int size,
                                   bool blends) {
    return neighbours(coordinate, size, texture.sampler.addressMode[axis], texture.sampler.normalizedCoords,
                      blends);
}

__device__ inline Texel blend(const hipifyPlainTexture& texture, const hipifyImage& image, Neighbours x,
                              Neighbours y, Neighbours z) {
    Texel sum = {};
#pragma nounroll
    for (int corner = 0; corner < (z.weight == 0 ? 4 : 8); ++corner) {
        const bool i = corner & 1, j = corner & 2, k = corner & 4;
        const float weight = x.share(i) * y.share(j) * z.share(k);
        if (weight == 0) continue;
        const Texel texel = load(texture, image, x.index(i), y.index(j), z.index(k));
        /* Integers come this way too, and must not meet arithmetic on floats. */
        if (weight == 1) return texel;
        sum.add(weight, texel);
    }
    return sum;
}

/* The longest component of a direction picks the face, and the other two are a place on it. */
__device__ inline Texel sample_cube(const hipifyPlainTexture& texture, const hipifyImage& image, Place to) {
    const float a = __builtin_fabsf(to.x), b = __builtin_fabsf(to.y), c = __builtin_fabsf(to.z);
    const int axis = a > b && a > c ? 0 : b > c ? 1 : 2;
    const float major = axis == 0 ? to.x : axis == 1 ? to.y : to.z, length = __builtin_fabsf(major);
    const float s = axis == 0 ? -to.z / major : axis == 1 ? to.x / length : to.x / major;
    const float t = axis == 1 ? to.z / major : -to.y / length;
    const int face = clamped(to.layer, image.depth / 6) * 6 + axis * 2 + (major < 0);
    const bool blends = is_filtered(texture);
    return blend(texture, image, neighbours((s + 1) / 2, image.width, hipAddressModeClamp, true, blends),
                 neighbours((t + 1) / 2, image.width, hipAddressModeClamp, true, blends), only(face));
}

HIPIFY_SAMPLER Texel sample(unsigned long long handle, Place place, int level = 0) {
    const hipifyPlainTexture& texture = described_by(handle);
    const hipifyImage& image = texture.levels[level];
    if (place.shape == Place::cube) return sample_cube(texture, image, place);
    const bool blends = is_filtered(texture);
    return blend(texture, image, along(texture, 0, place.x, image.width, blends),
                 along(texture, 1, place.y, image.height, blends),
                 place.shape == Place::volume ? along(texture, 2, place.z, image.depth, blends)
                                              : only(clamped(place.layer, image.depth)));
}

HIPIFY_SAMPLER Texel sample_at_level(unsigned long long handle, Place place, float asked) {
    const hipifyPlainTexture& texture = described_by(handle);
    const hipTextureDesc& sampler = texture.sampler;
    const float allowed =
        __builtin_fminf(__builtin_fmaxf(asked + sampler.mipmapLevelBias, sampler.minMipmapLevelClamp),
                        sampler.maxMipmapLevelClamp);
    const float level = __builtin_fminf(__builtin_fmaxf(allowed, 0), (float)(texture.level_count - 1));
    const bool blends = sampler.mipmapFilterMode == hipFilterModeLinear && reads_floats(texture);
    const int finer = (int)(blends ? level : level + 0.5f);
    const float weight = blends ? as_weight(level - (float)finer) : 0;
    const Texel texel = sample(handle, place, finer);
    if (weight == 0) return texel;
    Texel sum = {};
    sum.add(1 - weight, texel);
    sum.add(weight, sample(handle, place, finer + 1));
    return sum;
}

/* The level at which the longer of two steps is one texel long. */
__device__ inline Texel sample_by_gradients(unsigned long long handle, Place place, Place across,
                                            Place down) {
    const hipifyImage& image = described_by(handle).levels[0];
    const auto squared_length = [&](Place step) {
        const float x = step.x * (float)image.width, y = step.y * (float)image.height,
                    z = step.z * (float)image.depth;
        return x * x + y * y + z * z;
    };
    return sample_at_level(
        handle, place, __builtin_log2f(__builtin_fmaxf(squared_length(across), squared_length(down))) / 2);
}

HIPIFY_SAMPLER Texel fetch(unsigned long long handle, int x) {
    const hipifyPlainTexture& texture = described_by(handle);
    const hipifyImage& image = texture.levels[0];
    return (unsigned)x < (unsigned)image.width ? load_from_memory(texture, image, x, 0, 0) : Texel{};
}

/* One channel of the four texels that filtering would blend, anticlockwise from the lower left. */
HIPIFY_SAMPLER Texel gather(unsigned long long handle, float x, float y, int channel) {
    const hipifyPlainTexture& texture = described_by(handle);
    const hipifyImage& image = texture.levels[0];
    const Neighbours across = along(texture, 0, x, image.width, true),
                     down = along(texture, 1, y, image.height, true);
    Texel four;
#pragma nounroll
    for (int corner = 0; corner < 4; ++corner) {
        const Texel texel =
            load(texture, image, across.index(corner == 1 || corner == 2), down.index(corner < 2), 0);
        four.channels[corner] = texel.channels[channel & 3];
    }
    return four;
}

#if !__HIP_NO_IMAGE_SUPPORT
/* HIP's tex2Dgather gives the channel before the one asked for, so this calls what it calls. */
__device__ inline Texel gather_through_hip(hipTextureObject_t object, float x, float y, int channel) {
    const auto image = (__attribute__((address_space(4))) unsigned*)object,
               sampler = image + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
    const float2::Native_vec_ at = {x, y};
    return __builtin_bit_cast(Texel, channel == 0   ? __ockl_image_gather4r_2D(image, sampler, at)
                                     : channel == 1 ? __ockl_image_gather4g_2D(image, sampler, at)
                                     : channel == 2 ? __ockl_image_gather4b_2D(image, sampler, at)
                                                    : __ockl_image_gather4a_2D(image, sampler, at));
}
#endif

}}  // namespace hipify::textures

#undef HIPIFY_SAMPLER

#endif
