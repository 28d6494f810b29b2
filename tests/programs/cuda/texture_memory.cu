// Textures over linear and pitched device memory, and texture objects as integers.
#include "images.cuh"

template <class Texel>
READER(Fetch, tex1Dfetch<Texel>(texture, (int)place.x));
READER(Flat, tex2D<float>(texture, place.x, place.y));

struct Material {
    unsigned long long maps[2];
};

// The handle is the same for all threads in one read, and differs between them in the other.
__global__ void shade(Material material, float* out) {
    const cudaTextureObject_t own = material.maps[threadIdx.x % 2];
    float first;
    tex1Dfetch(&first, material.maps[0], 2);
    out[threadIdx.x] = first * 100 + tex1Dfetch<float>(own, threadIdx.x);
}

template <class Channel>
cudaResourceDesc linear(const DeviceVector<Channel>& memory, cudaChannelFormatDesc format) {
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear = {memory.data, format, memory.bytes()};
    return resource;
}

static void fetches() {
    const std::vector<float4> places = {at(0), at(2), at(3), at(-1), at(1000)};
    const DeviceVector<float> floats(counting<float>(16, 1));
    const DeviceVector<int> integers(counting<int>(8, -3));
    const DeviceVector<unsigned char> bytes(scattered<unsigned char>(16, 0, 255));
    show("float", sampled<Fetch<float>>(linear(floats, cudaCreateChannelDesc<float>()), {}, places));
    show("float4",
         sampled<Fetch<float4>, float4, float>(linear(floats, cudaCreateChannelDesc<float4>()), {}, places));
    show("int2",
         sampled<Fetch<int2>, int2, int>(linear(integers, cudaCreateChannelDesc<int2>()), {}, places));
    const cudaResourceDesc colours = linear(bytes, cudaCreateChannelDesc<uchar4>());
    show("uchar4", sampled<Fetch<uchar4>, uchar4, unsigned char>(colours, {}, places));
    cudaTextureDesc as_floats = {};
    as_floats.readMode = cudaReadModeNormalizedFloat;
    show_within(1e-6, "uchar4 as floats", sampled<Fetch<float4>, float4, float>(colours, as_floats, places));
}

static void handles() {
    const DeviceVector<float> small(counting<float>(4, 1)), large(counting<float>(4, 50)), out(4);
    const cudaResourceDesc resources[] = {linear(small, cudaCreateChannelDesc<float>()),
                                          linear(large, cudaCreateChannelDesc<float>())};
    const cudaTextureDesc description = sampler();
    Material material = {};
    for (int index : {0, 1})
        CHECK(cudaCreateTextureObject(&material.maps[index], &resources[index], &description, nullptr));
    shade<<<1, 4>>>(material, out.data);
    show("handles kept as integers", out.read());

    cudaResourceDesc resource;
    cudaTextureDesc kept;
    CHECK(cudaGetTextureObjectResourceDesc(&resource, material.maps[1]));
    CHECK(cudaGetTextureObjectTextureDesc(&kept, material.maps[1]));
    show("read back", resource.resType == cudaResourceTypeLinear, resource.res.linear.devPtr == large.data,
         resource.res.linear.sizeInBytes, kept.filterMode == cudaFilterModePoint);
    for (unsigned long long map : material.maps) CHECK(cudaDestroyTextureObject(map));
    show("destroying no texture", cudaDestroyTextureObject(0));
}

// CUDA needs a pitch to be a multiple of 32 bytes, and AMD's texture units a multiple of 256.
static void pitched(size_t pitch) {
    const DeviceVector<float> memory(scattered<float>(3 * pitch / sizeof(float), 1, 99));
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D = {memory.data, cudaCreateChannelDesc<float>(), 4, 3, pitch};
    const std::vector<float4> places = {at(0.5f, 0.5f), at(3.25f, 1.75f), at(1, 2), at(5, 1.5f), at(-1, 9)};
    show("pitch", pitch);
    show("  nearest", sampled<Flat>(resource, sampler(), places));
    show_within(FILTERED, "  filtered", sampled<Flat>(resource, sampler(cudaFilterModeLinear), places));
    show_within(FILTERED, "  filtered, normalised and wrapped",
                sampled<Flat>(resource, sampler(cudaFilterModeLinear, cudaAddressModeWrap, true),
                              {at(0.5f, 0.5f), at(0.0625f, 1.25f)}));
}

int main() {
    fetches();
    handles();
    pitched(32);
    pitched(512);
    return failed_calls;
}
