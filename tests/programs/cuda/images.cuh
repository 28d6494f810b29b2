// What the texture and surface programs share: arrays, samplers, and a kernel that reads at given places.
#pragma once

#include <algorithm>

#include "show.cuh"

// Filtering weights have eight fractional bits, and GPUs may round the last one either way.
constexpr double FILTERED = 1.0 / 128;

template <class Channel>
cudaChannelFormatDesc format_of(int channels, cudaChannelFormatKind kind) {
    const int bits = 8 * sizeof(Channel);
    return cudaCreateChannelDesc(bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0,
                                 channels > 2 ? bits : 0, kind);
}

// Copies a whole array to or from the host.
inline void copy_array(cudaArray_t array, void* host, cudaMemcpyKind kind) {
    cudaChannelFormatDesc format;
    cudaMemcpy3DParms copy = {};
    CHECK(cudaArrayGetInfo(&format, &copy.extent, nullptr, array));
    copy.extent.height = std::max<size_t>(copy.extent.height, 1);
    copy.extent.depth = std::max<size_t>(copy.extent.depth, 1);
    const size_t row_bytes = copy.extent.width * (format.x + format.y + format.z + format.w) / 8;
    const bool is_upload = kind == cudaMemcpyHostToDevice;
    (is_upload ? copy.dstArray : copy.srcArray) = array;
    (is_upload ? copy.srcPtr : copy.dstPtr) =
        make_cudaPitchedPtr(host, row_bytes, copy.extent.width, copy.extent.height);
    copy.kind = kind;
    CHECK(cudaMemcpy3D(&copy));
}

template <class Channel>
struct Array {
    cudaArray_t handle = nullptr;
    size_t size;

    Array(std::vector<Channel> texels, cudaExtent extent, unsigned flags = cudaArrayDefault,
          cudaChannelFormatDesc format = cudaCreateChannelDesc<Channel>())
        : size(texels.size()) {
        CHECK(cudaMalloc3DArray(&handle, &format, extent, flags));
        copy_array(handle, texels.data(), cudaMemcpyHostToDevice);
    }
    Array(const Array&) = delete;
    ~Array() { CHECK(cudaFreeArray(handle)); }

    cudaResourceDesc resource() const {
        cudaResourceDesc resource = {};
        resource.resType = cudaResourceTypeArray;
        resource.res.array.array = handle;
        return resource;
    }
    std::vector<Channel> read() const {
        std::vector<Channel> texels(size);
        copy_array(handle, texels.data(), cudaMemcpyDeviceToHost);
        return texels;
    }
};

inline cudaTextureDesc sampler(cudaTextureFilterMode filter = cudaFilterModePoint,
                               cudaTextureAddressMode mode = cudaAddressModeClamp,
                               bool is_normalised = false) {
    cudaTextureDesc description = {};
    description.addressMode[0] = description.addressMode[1] = description.addressMode[2] = mode;
    description.filterMode = filter;
    description.normalizedCoords = is_normalised;
    return description;
}

template <class Texel, class Reader>
__global__ void read_places(cudaTextureObject_t texture, const float4* places, Texel* texels) {
    texels[threadIdx.x] = Reader()(texture, places[threadIdx.x]);
}

// The channels of what a Reader gives at each place. A Reader is a device functor of a texture and a float4.
template <class Reader, class Texel = float, class Channel = Texel>
std::vector<Channel> sampled(cudaResourceDesc resource, cudaTextureDesc description,
                             const std::vector<float4>& places) {
    cudaTextureObject_t texture = 0;
    DeviceVector<float4> on_device(places);
    DeviceVector<Channel> channels(places.size() * sizeof(Texel) / sizeof(Channel));
    CHECK(cudaCreateTextureObject(&texture, &resource, &description, nullptr));
    if (texture)
        read_places<Texel, Reader><<<1, places.size()>>>(texture, on_device.data, (Texel*)channels.data);
    const std::vector<Channel> result = channels.read();
    CHECK(cudaDestroyTextureObject(texture));
    return result;
}

inline float4 at(float x, float y = 0, float z = 0, float w = 0) { return make_float4(x, y, z, w); }

#define READER(name, ...)                                                                                   \
    struct name {                                                                                           \
        __device__ auto operator()(cudaTextureObject_t texture, float4 place) const { return __VA_ARGS__; } \
    }
