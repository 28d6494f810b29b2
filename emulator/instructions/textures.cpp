// Instructions that read, write and sample images. An image has a single level, since HIP has no mipmaps on
// Linux.
#include <cmath>

#include "base/messages.h"
#include "instructions/addressing.h"
#include "instructions/lanewise.h"
#include "machine/images.h"

namespace emulator {
namespace {

// Which registers hold which coordinates, in the instruction's `detail`.
struct Form {
    u8 channels;  // One bit each.
    u8 skipped;   // Registers before the coordinates, for each coordinate that has gradients.
    bool names_geometry;
    Geometry geometry;
    bool is_unnormalized;
    u8 unused[3];
};

Form form_of(const Instruction& instruction) { return std::bit_cast<Form>(instruction.detail); }

Image image_of(const Wave& wave, const Instruction& instruction) {
    return Image::unpack(wave.sgprs + instruction.operands[kBase].index);
}

// The axes that are filtered. A layer is not.
int axes_of(Geometry geometry) {
    return geometry == Geometry::Volume                                      ? 3
           : geometry == Geometry::Plane || geometry == Geometry::PlaneArray ? 2
                                                                             : 1;
}

// x, y and z or the layer, as the bits in the registers. RDNA names the geometry, and CDNA takes the image's.
std::array<u32, 3> coordinates_of(Wave& wave, const Instruction& instruction, const Image& image, int lane) {
    const Form form = form_of(instruction);
    const Geometry geometry = form.names_geometry ? form.geometry : image.geometry;
    size_t next = form.skipped * axes_of(geometry);
    const auto take = [&] {
        const auto& listed = instruction.listed_registers;
        const size_t number = next++;
        return wave.vgpr(listed.empty() ? instruction.operands[kAddress].index + number
                                        : listed.at(number))[lane];
    };
    std::array<u32, 3> coordinates{};
    for (int axis = 0; axis < axes_of(geometry); ++axis) coordinates[axis] = take();
    if (geometry == Geometry::LineArray || geometry == Geometry::PlaneArray) coordinates[2] = take();
    // The image ignores a coordinate that it does not have.
    if (axes_of(image.geometry) == 1) coordinates[1] = 0;
    if (image.geometry == Geometry::Line || image.geometry == Geometry::Plane) coordinates[2] = 0;
    return coordinates;
}

Texel read_texel(Wave& wave, const Instruction& instruction, const Image& image, Dim3 at, int lane) {
    if (!image.contains(at)) return {};
    check_global(wave, instruction, image.address_at(at), image.format.bytes(), lane);
    return image.format.read(image.address_at(at));
}

void deliver(Wave& wave, const Instruction& instruction, u32 channels, const Texel& texel, int lane) {
    int index = instruction.result().index;
    for_each_lane(channels, [&](int channel) { wave.vgpr(index++)[lane] = texel[channel]; });
}

Dim3 position_of(Wave& wave, const Instruction& instruction, const Image& image, int lane) {
    const auto [x, y, z] = coordinates_of(wave, instruction, image, lane);
    return {x, y, z};
}

void load_texel(Wave& wave, const Instruction& instruction) {
    const Image image = image_of(wave, instruction);
    for_each_lane(wave.exec(), [&](int lane) {
        const Texel texel =
            read_texel(wave, instruction, image, position_of(wave, instruction, image, lane), lane);
        deliver(wave, instruction, form_of(instruction).channels, texel, lane);
    });
}

void store_texel(Wave& wave, const Instruction& instruction) {
    const Image image = image_of(wave, instruction);
    for_each_lane(wave.exec(), [&](int lane) {
        const Dim3 at = position_of(wave, instruction, image, lane);
        if (!image.contains(at)) return;
        Texel texel{};
        int index = instruction.operands[kData].index;
        for_each_lane(form_of(instruction).channels,
                      [&](int channel) { texel[channel] = wave.vgpr(index++)[lane]; });
        check_global(wave, instruction, image.address_at(at), image.format.bytes(), lane);
        image.format.write(image.address_at(at), texel);
    });
}

// The two texels on one axis that a sample lies between, and the second one's weight.
struct Span {
    u32 texels[2];
    f32 weight;
};

// Gives a texel outside the image for the border.
u32 address_texel(i64 texel, i64 size, Addressing addressing) {
    const auto modulo = [](i64 value, i64 period) { return (value % period + period) % period; };
    switch (addressing) {
        case Addressing::Wrap: return modulo(texel, size);
        case Addressing::Mirror: return std::min(modulo(texel, 2 * size), modulo(-1 - texel, 2 * size));
        case Addressing::Clamp: return std::clamp<i64>(texel, 0, size - 1);
        case Addressing::Border: return std::clamp<i64>(texel, -1, size);
    }
}

// The hardware works in fixed point, with eight bits for the place between two texels.
Span span_on_axis(f32 coordinate, u32 size, const Sampler& sampler, int axis) {
    constexpr int kFractionBits = 8, kSteps = 1 << kFractionBits;
    const f64 in_texels = std::isnan(coordinate) ? 0 : f64{coordinate} * (sampler.is_normalized ? size : 1);
    const i64 fixed =
        std::llround(std::clamp(in_texels, -1e12, 1e12) * kSteps) - (sampler.is_linear ? kSteps / 2 : 0);
    const i64 first = fixed >> kFractionBits;
    return {{address_texel(first, size, sampler.addressing[axis]),
             address_texel(first + 1, size, sampler.addressing[axis])},
            sampler.is_linear ? f32(fixed & (kSteps - 1)) / kSteps : 0};
}

std::array<Span, 3> footprint_of(Wave& wave, const Instruction& instruction, const Image& image,
                                 const Sampler& sampler, int lane) {
    const auto coordinates = coordinates_of(wave, instruction, image, lane);
    const u32 sizes[] = {image.size.x, image.size.y, image.size.z};
    std::array<Span, 3> spans{};
    const f32 layer = std::rint(from_bits<f32>(coordinates[2]));
    spans[2].texels[0] = layer > 0 ? std::min<f32>(layer, image.size.z - 1) : 0;
    for (int axis = 0; axis < axes_of(image.geometry); ++axis) {
        spans[axis] = span_on_axis(from_bits<f32>(coordinates[axis]), sizes[axis], sampler, axis);
    }
    return spans;
}

Sampler sampler_of(const Wave& wave, const Instruction& instruction) {
    Sampler sampler = Sampler::unpack(wave.sgprs + instruction.operands[kScalarOffset].index);
    sampler.is_normalized &= !form_of(instruction).is_unnormalized;
    return sampler;
}

Texel filter(Wave& wave, const Instruction& instruction, const Image& image, const std::array<Span, 3>& spans,
             int lane) {
    std::array<f64, 4> sums{};
    for (int corner = 0; corner < 8; ++corner) {
        f64 weight = 1;
        for (int axis = 0; axis < 3; ++axis)
            weight *= has_bit(corner, axis) ? spans[axis].weight : 1 - spans[axis].weight;
        if (weight == 0) continue;
        const Dim3 at{spans[0].texels[has_bit(corner, 0)], spans[1].texels[has_bit(corner, 1)],
                      spans[2].texels[has_bit(corner, 2)]};
        const Texel texel = read_texel(wave, instruction, image, at, lane);
        if (weight == 1 || image.format.is_integer()) return texel;
        for (int channel = 0; channel < 4; ++channel)
            sums[channel] += weight * from_bits<f32>(texel[channel]);
    }
    return {bits_of(f32(sums[0])), bits_of(f32(sums[1])), bits_of(f32(sums[2])), bits_of(f32(sums[3]))};
}

void sample(Wave& wave, const Instruction& instruction) {
    const Image image = image_of(wave, instruction);
    const Sampler sampler = sampler_of(wave, instruction);
    for_each_lane(wave.exec(), [&](int lane) {
        const Texel texel =
            filter(wave, instruction, image, footprint_of(wave, instruction, image, sampler, lane), lane);
        deliver(wave, instruction, form_of(instruction).channels, texel, lane);
    });
}

// One channel of the four texels that a linear filter would blend, anticlockwise from the lower left.
void gather(Wave& wave, const Instruction& instruction) {
    const Image image = image_of(wave, instruction);
    Sampler sampler = sampler_of(wave, instruction);
    sampler.is_linear = true;
    const int channel = std::countr_zero(form_of(instruction).channels);
    for_each_lane(wave.exec(), [&](int lane) {
        const auto spans = footprint_of(wave, instruction, image, sampler, lane);
        const auto corner = [&](int x, int y) {
            return read_texel(wave, instruction, image,
                              {spans[0].texels[x], spans[1].texels[y], spans[2].texels[0]}, lane)[channel];
        };
        deliver(wave, instruction, 0b1111, {corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)}, lane);
    });
}

Geometry geometry_named(const std::string& name) {
    if (name == "SQ_RSRC_IMG_1D") return Geometry::Line;
    if (name == "SQ_RSRC_IMG_2D") return Geometry::Plane;
    if (name == "SQ_RSRC_IMG_3D") return Geometry::Volume;
    if (name == "SQ_RSRC_IMG_1D_ARRAY") return Geometry::LineArray;
    if (name == "SQ_RSRC_IMG_2D_ARRAY" || name == "SQ_RSRC_IMG_CUBE") return Geometry::PlaneArray;
    throw Fault{name + " is not emulated"};
}

// The operands are in the order of a buffer instruction's, with the sampler last.
Definition on_image(Handler handler, u8 gradients = 0) {
    return [=](Instruction& instruction) {
        Modifiers& modifiers = instruction.modifiers;
        const bool is_store = handler == store_texel;
        arrange_operands(instruction, Space::Buffer, 0, {.result = !is_store, .data = is_store});
        const auto geometry = modifiers.take("dim");
        modifiers.take("da");
        instruction.detail = std::bit_cast<u64>(
            Form{u8(modifiers.take_number("dmask").value_or(1)), gradients, geometry.has_value(),
                 geometry ? geometry_named(*geometry) : Geometry::Line, modifiers.take_flag("unorm")});
        instruction.execute = handler;
    };
}

// A one-dimensional image over linear memory is read by buffer instructions, with the texel as the index.
Definition on_buffer_image(Handler handler, int channels) {
    return [=](Instruction& instruction) {
        const bool is_store = handler == store_texel;
        arrange_operands(instruction, Space::Buffer, 0, {.result = !is_store, .data = is_store});
        const MemoryAccess& access = instruction.memory;
        if (!access.has_index || access.offset) throw Fault{"a formatted access by offset is not emulated"};
        instruction.detail = std::bit_cast<u64>(Form{u8(low_bits(channels)), 0, true, Geometry::Line});
        instruction.execute = handler;
    };
}

// The face of a cube map that a direction points at, and the place on that face.
struct CubeHit {
    f32 face, s, t, major;
};

CubeHit hit_cube(f32 x, f32 y, f32 z) {
    using std::fabs;
    if (fabs(z) >= fabs(x) && fabs(z) >= fabs(y)) return z < 0 ? CubeHit{5, -x, -y, z} : CubeHit{4, x, -y, z};
    if (fabs(y) >= fabs(x)) return y < 0 ? CubeHit{3, x, -z, y} : CubeHit{2, x, z, y};
    return x < 0 ? CubeHit{1, z, -y, x} : CubeHit{0, -z, -y, x};
}

}  // namespace

void add_textures(InstructionTable& table) {
    table.add("image_load image_load_mip", on_image(load_texel));
    table.add("image_store image_store_mip", on_image(store_texel));
    table.add("image_sample image_sample_lz image_sample_l", on_image(sample));
    table.add("image_sample_d", on_image(sample, 2));
    table.add("image_gather4 image_gather4_lz image_gather4_l", on_image(gather));
    for (int channels = 1; channels <= 4; ++channels) {
        const std::string_view letters("xyzw", channels);
        table.add("buffer_load_format_*", letters, on_buffer_image(load_texel, channels));
        table.add("buffer_store_format_*", letters, on_buffer_image(store_texel, channels));
    }
    table.add("v_cubeid_f32", lanewise([](f32 x, f32 y, f32 z) { return hit_cube(x, y, z).face; }));
    table.add("v_cubesc_f32", lanewise([](f32 x, f32 y, f32 z) { return hit_cube(x, y, z).s; }));
    table.add("v_cubetc_f32", lanewise([](f32 x, f32 y, f32 z) { return hit_cube(x, y, z).t; }));
    table.add("v_cubema_f32", lanewise([](f32 x, f32 y, f32 z) { return 2 * hit_cube(x, y, z).major; }));
}

}  // namespace emulator
