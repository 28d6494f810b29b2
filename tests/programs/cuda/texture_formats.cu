// Channel formats, read as they are stored and as normalised floats.
#include "images.cuh"

template <class Texel>
READER(Flat, tex2D<Texel>(texture, place.x, place.y));

static const std::vector<float4> centres = {at(0.5f, 0.5f), at(1.5f, 0.5f), at(0.5f, 1.5f), at(1.5f, 1.5f)};
static const cudaExtent two_by_two = {2, 2, 0};

template <class Texel, class Channel>
static void as_stored(const char* label, const std::vector<Channel>& channels) {
    const Array<Channel> array(channels, two_by_two, cudaArrayDefault, cudaCreateChannelDesc<Texel>());
    show(label, sampled<Flat<Texel>, Texel, Channel>(array.resource(), sampler(), centres));
}

template <class Floats, class Channel>
static void as_floats(const char* label, const std::vector<Channel>& channels, bool is_srgb = false) {
    const auto kind = std::is_signed_v<Channel> ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned;
    const Array<Channel> array(channels, two_by_two, cudaArrayDefault,
                               format_of<Channel>(channels.size() / 4, kind));
    cudaTextureDesc description = sampler();
    description.readMode = cudaReadModeNormalizedFloat;
    description.sRGB = is_srgb;
    show_within(is_srgb ? 4e-3 : 1e-4, label,
                sampled<Flat<Floats>, Floats, float>(array.resource(), description, centres));
    description.filterMode = cudaFilterModeLinear;
    show_within(
        FILTERED, "  filtered",
        sampled<Flat<Floats>, Floats, float>(array.resource(), description, {at(1, 1), at(0.75f, 0.5f)}));
}

static void halves() {
    // 1.5, -2, the largest half and the smallest normal one.
    const Array<unsigned short> array({0x3e00, 0xc000, 0x7bff, 0x0400}, two_by_two, cudaArrayDefault,
                                      cudaCreateChannelDescHalf());
    show("half", sampled<Flat<float>>(array.resource(), sampler(), centres));
    show_within(FILTERED, "  filtered",
                sampled<Flat<float>>(array.resource(), sampler(cudaFilterModeLinear), {at(1, 0.5f)}));
}

static void read_as_another_type() {
    const Array<float> array(counting<float>(8, 1), two_by_two, cudaArrayDefault,
                             cudaCreateChannelDesc<float2>());
    show("float2 read as float", sampled<Flat<float>>(array.resource(), sampler(), centres));
    show("float2 read as int", sampled<Flat<int>, int>(array.resource(), sampler(), centres));
}

int main() {
    as_stored<signed char, signed char>("signed char", {-128, -1, 0, 127});
    as_stored<uchar4, unsigned char>("uchar4", scattered<unsigned char>(16, 0, 255));
    as_stored<short2, short>("short2", scattered<short>(8, -32768, 32767));
    as_stored<unsigned short, unsigned short>("unsigned short", {0, 1, 40000, 65535});
    as_stored<int, int>("int", {-2147483647, -1, 16777217, 2147483647});
    as_stored<uint4, unsigned>("uint4", scattered<unsigned>(16, -1000, 1000));
    as_stored<float2, float>("float2", {0.1f, -0.0f, 1e30f, 1e-30f, 5, 6, 7, 8});
    as_floats<float, unsigned char>("unsigned char as float", {0, 51, 128, 255});
    as_floats<float, signed char>("signed char as float", {-128, -127, 64, 127});
    as_floats<float2, unsigned short>("ushort2 as floats", scattered<unsigned short>(8, 0, 65535));
    as_floats<float4, short>("short4 as floats", scattered<short>(16, -32768, 32767));
    as_floats<float4, unsigned char>("sRGB", scattered<unsigned char>(16, 0, 255), true);
    halves();
    read_as_another_type();
    return failed_calls;
}
