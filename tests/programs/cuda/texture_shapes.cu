// Volumes, layers, cube maps, gathers and mipmaps.
#include "images.cuh"

READER(Flat, tex2D<float>(texture, place.x, place.y));
READER(Volume, tex3D<float>(texture, place.x, place.y, place.z));
READER(RowInLayer, tex1DLayered<float>(texture, place.x, (int)place.w));
READER(FlatInLayer, tex2DLayered<float>(texture, place.x, place.y, (int)place.w));
READER(Cube, texCubemap<float>(texture, place.x, place.y, place.z));
READER(CubeInLayer, texCubemapLayered<float>(texture, place.x, place.y, place.z, (int)place.w));
READER(Gather, tex2Dgather<float4>(texture, place.x, place.y, (int)place.w));
READER(FlatAtLevel, tex2DLod<float>(texture, place.x, place.y, place.w));
READER(VolumeAtLevel, tex3DLod<float>(texture, place.x, place.y, place.z, place.w));
READER(LayerAtLevel, tex2DLayeredLod<float>(texture, place.x, place.y, (int)place.z, place.w));
READER(FlatByGradient,
       tex2DGrad<float>(texture, place.x, place.y, make_float2(place.z, 0), make_float2(0, place.w)));

static const cudaTextureDesc nearest = sampler(), filtered = sampler(cudaFilterModeLinear);

static void volumes_and_layers() {
    const std::vector<float> texels = scattered<float>(24, 10, 99);
    const std::vector<float4> places = {at(0.5f, 0.5f, 0.5f, 0), at(3.5f, 1.5f, 2.5f, 2), at(1, 1, 1, 1),
                                        at(2.25f, 0.75f, 1.875f, 1), at(-1, 0.5f, 7, 7)};
    const Array<float> volume(texels, {4, 2, 3}), layers(texels, {4, 2, 3}, cudaArrayLayered),
        rows(texels, {8, 0, 3}, cudaArrayLayered);
    show("3D", sampled<Volume>(volume.resource(), nearest, places));
    show_within(FILTERED, "  filtered", sampled<Volume>(volume.resource(), filtered, places));
    show("2D layers", sampled<FlatInLayer>(layers.resource(), nearest, places));
    show_within(FILTERED, "  filtered", sampled<FlatInLayer>(layers.resource(), filtered, places));
    show("1D layers", sampled<RowInLayer>(rows.resource(), nearest, places));
    show_within(FILTERED, "  filtered", sampled<RowInLayer>(rows.resource(), filtered, places));

    cudaTextureDesc mixed = filtered;
    mixed.addressMode[0] = mixed.addressMode[2] = cudaAddressModeBorder;
    mixed.borderColor[0] = -50;
    show_within(FILTERED, "3D with a border on two axes", sampled<Volume>(volume.resource(), mixed, places));
    show_within(FILTERED, "2D layers with a border", sampled<FlatInLayer>(layers.resource(), mixed, places));
    show_within(FILTERED, "1D layers with a border", sampled<RowInLayer>(rows.resource(), mixed, places));
    show_within(
        FILTERED, "1D layers with a border on every axis",
        sampled<RowInLayer>(rows.resource(), sampler(cudaFilterModeLinear, cudaAddressModeBorder), places));
}

static void cubes() {
    const Array<float> cube(counting<float>(24), {2, 2, 6}, cudaArrayCubemap);
    const Array<float> cubes(counting<float>(48), {2, 2, 12}, cudaArrayCubemap | cudaArrayLayered);
    const std::vector<float4> directions = {at(4, 1, -1.5f, 0),  at(-4, 1, -1.5f, 1), at(1, 4, -1.5f, 0),
                                            at(1, -4, -1.5f, 1), at(1, -1.5f, 4, 0),  at(1, -1.5f, -4, 1)};
    const cudaTextureDesc point = sampler(cudaFilterModePoint, cudaAddressModeClamp, true);
    show("cube", sampled<Cube>(cube.resource(), point, directions));
    show_within(FILTERED, "  filtered",
                sampled<Cube>(cube.resource(), sampler(cudaFilterModeLinear, cudaAddressModeClamp, true),
                              directions));
    show("layers of cubes", sampled<CubeInLayer>(cubes.resource(), point, directions));
}

static void gathers() {
    const Array<float> colours(counting<float>(24), {3, 2, 0}, cudaArrayTextureGather,
                               cudaCreateChannelDesc<float4>());
    show("each channel gathered", sampled<Gather, float4, float>(colours.resource(), nearest,
                                                                 {at(1, 1, 0, 0), at(1, 1, 0, 1),
                                                                  at(2.25f, 0.75f, 0, 2), at(3, 0, 0, 3)}));
}

// Level n holds numbers from 100 n.
struct Mipmap {
    cudaResourceDesc resource = {};

    Mipmap(cudaExtent extent, unsigned flags = cudaArrayDefault) {
        const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
        resource.resType = cudaResourceTypeMipmappedArray;
        CHECK(cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, extent, 3, flags));
        std::vector<size_t> sizes;
        for (int level = 0; level < 3; ++level) {
            cudaArray_t array;
            CHECK(cudaGetMipmappedArrayLevel(&array, resource.res.mipmap.mipmap, level));
            CHECK(cudaArrayGetInfo(nullptr, &extent, nullptr, array));
            copy_array(array, counting<float>(64, 100 * level).data(), cudaMemcpyHostToDevice);
            sizes.insert(sizes.end(), {extent.width, extent.height, extent.depth});
        }
        show("sizes of the levels", sizes);
    }
    ~Mipmap() { CHECK(cudaFreeMipmappedArray(resource.res.mipmap.mipmap)); }
};

static void mipmaps() {
    const Mipmap flat({4, 4, 0}), volume({4, 2, 4}), layers({4, 2, 2}, cudaArrayLayered);
    const std::vector<float4> places = {at(0.3f, 0.6f, 0, 0),     at(0.3f, 0.6f, 0, 1),
                                        at(0.8f, 0.1f, 1, 0.25f), at(0.8f, 0.1f, 1, 1.75f),
                                        at(0.3f, 0.6f, 0, 9),     at(0.3f, 0.6f, 0, -1)};
    cudaTextureDesc description = sampler(cudaFilterModePoint, cudaAddressModeClamp, true);
    show("no level but the first is allowed", sampled<FlatAtLevel>(flat.resource, description, places));
    description.maxMipmapLevelClamp = 2;
    show("the nearest level", sampled<FlatAtLevel>(flat.resource, description, places));
    show("no level named", sampled<Flat>(flat.resource, description, places));
    show("levels of a volume", sampled<VolumeAtLevel>(volume.resource, description, places));
    show("levels of layers", sampled<LayerAtLevel>(layers.resource, description, places));
    show("levels by gradient", sampled<FlatByGradient>(flat.resource, description,
                                                       {at(0.3f, 0.6f, 0.25f, 0.25f),
                                                        at(0.3f, 0.6f, 0.5f, 0.1f), at(0.3f, 0.6f, 0, 1)}));
    description.filterMode = description.mipmapFilterMode = cudaFilterModeLinear;
    show_within(FILTERED, "between levels", sampled<FlatAtLevel>(flat.resource, description, places));
    description.mipmapLevelBias = 0.5f;
    description.minMipmapLevelClamp = 0.25f;
    show_within(FILTERED, "with a bias and a least level",
                sampled<FlatAtLevel>(flat.resource, description, places));

    const Array<float> single(counting<float>(16), {4, 4, 0});
    show("levels of an array that has one",
         sampled<FlatAtLevel>(single.resource(), sampler(cudaFilterModePoint, cudaAddressModeClamp, true),
                              places));
}

int main() {
    volumes_and_layers();
    cubes();
    gathers();
    mipmaps();
    return failed_calls;
}
