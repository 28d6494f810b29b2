// Every address mode with every filter, in texels and in normalised coordinates, on 1D and 2D arrays.
#include <string>

#include "images.cuh"

READER(Row, tex1D<float>(texture, place.x));
READER(Flat, tex2D<float>(texture, place.x, place.y));
READER(Colour, tex2D<float4>(texture, place.x, place.y));

static const struct {
    const char* name;
    cudaTextureAddressMode mode;
} modes[] = {{"clamp", cudaAddressModeClamp},
             {"wrap", cudaAddressModeWrap},
             {"mirror", cudaAddressModeMirror},
             {"border", cudaAddressModeBorder}};

// Four texels across and two down.
static std::vector<float4> places(bool is_normalised) {
    std::vector<float4> places = {at(-5.25f, 0.5f), at(-0.25f, 1.5f), at(0, 0),           at(1.5f, 0.75f),
                                  at(1.6f, 1.3f),   at(2, 1),         at(3.875f, -0.75f), at(4, 2),
                                  at(5.25f, 2.5f),  at(10.5f, -3.25f)};
    for (float4& place : places) {
        if (is_normalised) place.x /= 4, place.y /= 2;
    }
    return places;
}

template <class Reader>
static void each_sampler(const char* shape, const Array<float>& array) {
    for (const auto& [name, mode] : modes) {
        for (bool is_normalised : {false, true}) {
            const std::string label =
                std::string(shape) + ", " + name + (is_normalised ? ", normalised" : "");
            const auto read = [&, mode = mode](cudaTextureFilterMode filter) {
                return sampled<Reader>(array.resource(), sampler(filter, mode, is_normalised),
                                       places(is_normalised));
            };
            show(label.c_str(), read(cudaFilterModePoint));
            show_within(FILTERED, (label + ", filtered").c_str(), read(cudaFilterModeLinear));
        }
    }
}

int main() {
    const Array<float> row({10, 20, 40, 80}, {4, 0, 0}), flat(scattered<float>(8, 10, 99), {4, 2, 0});
    each_sampler<Row>("1D", row);
    each_sampler<Flat>("2D", flat);
    show("far outside", sampled<Row>(row.resource(), sampler(), {at(1e20f), at(-1e20f)}));

    cudaTextureDesc mixed = sampler(cudaFilterModePoint, cudaAddressModeWrap, true);
    mixed.addressMode[1] = cudaAddressModeClamp;
    show("wrapped across and clamped down", sampled<Flat>(flat.resource(), mixed, places(true)));
    mixed = sampler(cudaFilterModeLinear, cudaAddressModeClamp);
    mixed.addressMode[1] = cudaAddressModeBorder;
    show_within(FILTERED, "clamped across with a border below",
                sampled<Flat>(flat.resource(), mixed, places(false)));

    cudaTextureDesc bordered = sampler(cudaFilterModePoint, cudaAddressModeBorder);
    std::copy_n(counting<float>(4, -8).begin(), 4, bordered.borderColor);
    show("a border colour", sampled<Flat>(flat.resource(), bordered, places(false)));
    bordered.filterMode = cudaFilterModeLinear;
    show_within(FILTERED, "a border colour in 1D, filtered",
                sampled<Row>(row.resource(), bordered, places(false)));
    const Array<float> colours(counting<float>(8, 1), {2, 1, 0}, cudaArrayDefault,
                               cudaCreateChannelDesc<float4>());
    show_within(FILTERED, "a border of four channels",
                sampled<Colour, float4, float>(colours.resource(), bordered, {at(-3, 0.5f), at(2, 0.5f)}));

    const Array<float> wide(counting<float>(20000), {20000, 0, 0});
    show("wider than AMD's texture units allow",
         sampled<Row>(wide.resource(), sampler(), {at(0.5f), at(19998.5f), at(30000)}));

    cudaTextureDesc tuned = sampler(cudaFilterModeLinear);
    tuned.maxAnisotropy = 1;
    tuned.maxMipmapLevelClamp = 99;
    show_within(FILTERED, "settings that only mipmaps use",
                sampled<Flat>(flat.resource(), tuned, places(false)));
    return failed_calls;
}
