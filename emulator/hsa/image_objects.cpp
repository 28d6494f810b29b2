// Creating images and samplers. A handle is the address of a descriptor that kernels read.
#include <hsa/hsa_ext_image.h>

#include <optional>

#include "base/memory_map.h"
#include "hsa/api.h"
#include "machine/images.h"

using namespace emulator;

namespace {

// Rows are aligned as on the hardware, whose alignment HIP counts on.
constexpr u32 kRowAlignment = 256;
const auto kUnsupportedFormat = hsa_status_t(HSA_EXT_STATUS_ERROR_IMAGE_FORMAT_UNSUPPORTED);

// The device library reads the words after the hardware's.
struct ImageObject {
    u32 descriptor[Image::kDescriptorWords];
    u32 channel_type;
    u32 channel_order;
    u32 width;
    u32 unused;
};

struct SamplerObject {
    u32 descriptor[Sampler::kDescriptorWords];
    u32 unused[4];
};

std::optional<TexelFormat> format_of(hsa_ext_image_format_t format) {
    u8 channels = 0;
    switch (format.channel_order) {
        case HSA_EXT_IMAGE_CHANNEL_ORDER_R: channels = 1; break;
        case HSA_EXT_IMAGE_CHANNEL_ORDER_RG: channels = 2; break;
        case HSA_EXT_IMAGE_CHANNEL_ORDER_RGBA: channels = 4; break;
        case HSA_EXT_IMAGE_CHANNEL_ORDER_SRGBA:
            if (format.channel_type == HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT8)
                return TexelFormat{ChannelType::Srgb, 1, 4};
            [[fallthrough]];
        default: return std::nullopt;
    }
    using enum ChannelType;
    switch (format.channel_type) {
        case HSA_EXT_IMAGE_CHANNEL_TYPE_SNORM_INT8: return TexelFormat{SignedNormalized, 1, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_SNORM_INT16: return TexelFormat{SignedNormalized, 2, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT8: return TexelFormat{UnsignedNormalized, 1, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT16: return TexelFormat{UnsignedNormalized, 2, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT8: return TexelFormat{Signed, 1, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT16: return TexelFormat{Signed, 2, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT32: return TexelFormat{Signed, 4, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8: return TexelFormat{Unsigned, 1, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16: return TexelFormat{Unsigned, 2, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32: return TexelFormat{Unsigned, 4, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_HALF_FLOAT: return TexelFormat{Float, 2, channels};
        case HSA_EXT_IMAGE_CHANNEL_TYPE_FLOAT: return TexelFormat{Float, 4, channels};
        default: return std::nullopt;
    }
}

// Rows are as short as they may be unless `row_bytes` is given.
std::optional<Image> image_of(const hsa_ext_image_descriptor_t& description, const void* data,
                              u32 row_bytes) {
    const auto format = format_of(description.format);
    if (!format) return std::nullopt;
    const u32 width = description.width, height = description.height;
    const u32 depth = description.depth, layers = description.array_size;
    const auto with = [&](Geometry geometry, Dim3 size) {
        return Image{address_of(data), *format, geometry, size,
                     row_bytes ? row_bytes : u32(round_up(width * format->bytes(), kRowAlignment))};
    };
    switch (description.geometry) {
        case HSA_EXT_IMAGE_GEOMETRY_1DB: return with(Geometry::Buffer, {width, 1, 1});
        case HSA_EXT_IMAGE_GEOMETRY_1D: return with(Geometry::Line, {width, 1, 1});
        case HSA_EXT_IMAGE_GEOMETRY_1DA: return with(Geometry::LineArray, {width, 1, layers});
        case HSA_EXT_IMAGE_GEOMETRY_2D: return with(Geometry::Plane, {width, height, 1});
        case HSA_EXT_IMAGE_GEOMETRY_2DA: return with(Geometry::PlaneArray, {width, height, layers});
        case HSA_EXT_IMAGE_GEOMETRY_3D: return with(Geometry::Volume, {width, height, depth});
        default: return std::nullopt;
    }
}

template <class T>
hsa_status_t publish(const T& object, u64& handle) {
    handle = allocate_memory(sizeof object, MemoryKind::Runtime);
    return handle ? answer(reinterpret_cast<void*>(handle), object) : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t withdraw(u64 handle) {
    return free_memory(handle) ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

Addressing addressing_of(hsa_ext_sampler_addressing_mode32_t mode) {
    switch (mode) {
        case HSA_EXT_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE: return Addressing::Clamp;
        case HSA_EXT_SAMPLER_ADDRESSING_MODE_CLAMP_TO_BORDER: return Addressing::Border;
        case HSA_EXT_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT: return Addressing::Mirror;
        default: return Addressing::Wrap;
    }
}

}  // namespace

hsa_status_t hsa_ext_image_data_get_info(hsa_agent_t, const hsa_ext_image_descriptor_t* description,
                                         hsa_access_permission_t, hsa_ext_image_data_info_t* info) {
    const auto image = image_of(*description, nullptr, 0);
    return image ? answer(info, hsa_ext_image_data_info_t{image->bytes(), kRowAlignment})
                 : kUnsupportedFormat;
}

hsa_status_t hsa_ext_image_create_with_layout(hsa_agent_t, const hsa_ext_image_descriptor_t* description,
                                              const void* data, hsa_access_permission_t,
                                              hsa_ext_image_data_layout_t, size_t row_bytes, size_t,
                                              hsa_ext_image_t* handle) {
    const auto image = image_of(*description, data, row_bytes);
    if (!image) return kUnsupportedFormat;
    ImageObject object{
        {}, description->format.channel_type, description->format.channel_order, image->size.x};
    image->pack(object.descriptor);
    return publish(object, handle->handle);
}

hsa_status_t hsa_ext_image_create(hsa_agent_t agent, const hsa_ext_image_descriptor_t* description,
                                  const void* data, hsa_access_permission_t access, hsa_ext_image_t* handle) {
    return hsa_ext_image_create_with_layout(agent, description, data, access,
                                            HSA_EXT_IMAGE_DATA_LAYOUT_LINEAR, 0, 0, handle);
}

hsa_status_t hsa_ext_image_destroy(hsa_agent_t, hsa_ext_image_t image) { return withdraw(image.handle); }

hsa_status_t hsa_ext_sampler_create_v2(hsa_agent_t, const hsa_ext_sampler_descriptor_v2_t* description,
                                       hsa_ext_sampler_t* handle) {
    const auto& modes = description->address_modes;
    const Sampler sampler{{addressing_of(modes[0]), addressing_of(modes[1]), addressing_of(modes[2])},
                          description->coordinate_mode == HSA_EXT_SAMPLER_COORDINATE_MODE_NORMALIZED,
                          description->filter_mode == HSA_EXT_SAMPLER_FILTER_MODE_LINEAR};
    SamplerObject object{};
    sampler.pack(object.descriptor);
    return publish(object, handle->handle);
}

hsa_status_t hsa_ext_sampler_create(hsa_agent_t agent, const hsa_ext_sampler_descriptor_t* description,
                                    hsa_ext_sampler_t* handle) {
    const auto mode = description->address_mode;
    const hsa_ext_sampler_descriptor_v2_t for_each_axis{
        description->coordinate_mode, description->filter_mode, {mode, mode, mode}};
    return hsa_ext_sampler_create_v2(agent, &for_each_axis, handle);
}

hsa_status_t hsa_ext_sampler_destroy(hsa_agent_t, hsa_ext_sampler_t sampler) {
    return withdraw(sampler.handle);
}
