// Expected values follow from "Texture Fetching" in CUDA's programming guide.
#include <cuda_runtime.h>
#include <hipify/runtime/textures/sampling.h>

#include "fake_hip.h"

using namespace hipify_textures;

static const cudaChannelFormatDesc one_float = {32, 0, 0, 0, cudaChannelFormatKindFloat};

// An array and a texture on it.
struct Texture {
    cudaArray_t array;
    cudaTextureObject_t object;
    cudaResourceDesc resource = {};

    Texture(void *texels, cudaChannelFormatDesc format, cudaExtent extent, cudaTextureDesc sampler) {
        const size_t row_bytes = extent.width * (format.x + format.y + format.z + format.w) / 8;
        SUCCEEDS(cudaMalloc3DArray(&array, &format, extent));
        cudaMemcpy3DParms copy = {};
        copy.srcPtr = make_cudaPitchedPtr(texels, row_bytes, extent.width, extent.height);
        copy.dstArray = array;
        copy.extent = extent;
        SUCCEEDS(cudaMemcpy3D(&copy));
        resource.res.array.array = array;
        SUCCEEDS(cudaCreateTextureObject(&object, &resource, &sampler, nullptr));
    }
    ~Texture() {
        SUCCEEDS(cudaDestroyTextureObject(object));
        SUCCEEDS(cudaFreeArray(array));
    }
    float at(float x) const { return sample(object, 1, x, 0, 0, 0).as<float>(); }
};

static cudaTextureDesc sampler(cudaTextureAddressMode mode, cudaTextureFilterMode filter, bool is_normalised) {
    cudaTextureDesc description = {};
    description.addressMode[0] = description.addressMode[1] = description.addressMode[2] = mode;
    description.filterMode = filter;
    description.normalizedCoords = is_normalised;
    description.borderColor[0] = -5;
    return description;
}

static float along_a_row(float x, cudaTextureAddressMode mode, cudaTextureFilterMode filter, bool is_normalised) {
    float texels[] = {10, 20, 30, 40};
    return Texture(texels, one_float, {4, 1, 1}, sampler(mode, filter, is_normalised)).at(x);
}

static void addressing_and_filtering() {
    const auto point = cudaFilterModePoint, linear = cudaFilterModeLinear;
    assert(along_a_row(1.99f, cudaAddressModeClamp, point, false) == 20);
    assert(along_a_row(1e20f, cudaAddressModeClamp, point, false) == 40);
    assert(along_a_row(-0.1f, cudaAddressModeBorder, point, false) == -5);
    assert(along_a_row(5, cudaAddressModeWrap, point, false) == 40);
    assert(along_a_row(1.3f, cudaAddressModeWrap, point, true) == 20);
    assert(along_a_row(-0.1f, cudaAddressModeWrap, point, true) == 40);
    assert(along_a_row(1.3f, cudaAddressModeMirror, point, true) == 30);
    assert(along_a_row(1.5f, cudaAddressModeClamp, linear, false) == 20);
    assert(along_a_row(1.75f, cudaAddressModeClamp, linear, false) == 22.5f);
    assert(along_a_row(1.6f, cudaAddressModeClamp, linear, false) == 20 + 10 * 26 / 256.0f);
    assert(along_a_row(0, cudaAddressModeWrap, linear, true) == 25);
    assert(along_a_row(4, cudaAddressModeBorder, linear, false) == 17.5f);
}

static void volumes_layers_and_cubes() {
    float texels[24];
    for (int index = 0; index < 24; ++index) texels[index] = index;
    const Texture blended(texels, one_float, {2, 2, 6}, sampler(cudaAddressModeClamp, cudaFilterModeLinear, false));
    assert(sample(blended.object, 3, 1, 1, 1, 0).as<float>() == 3.5f);
    assert(sample(blended.object, 2, 1, 0.5f, 0, 2).as<float>() == 8.5f);
    assert(sample(blended.object, 2, 0.5f, 0.5f, 0, 99).as<float>() == 20);
    const float4 four = gather(blended.object, 1, 1, 0).as<float4>();
    assert(four.x == 2 && four.y == 3 && four.z == 1 && four.w == 0);

    // Each direction leads to s > 0 and t < 0 on its face, which is the face's second texel.
    const Texture cube(texels, one_float, {2, 2, 6}, sampler(cudaAddressModeClamp, cudaFilterModePoint, true));
    const float directions[6][3] = {{2, 1, -1}, {-2, 1, 1}, {1, 2, -1}, {1, -2, 1}, {1, 1, 2}, {-1, 1, -2}};
    for (int face = 0; face < 6; ++face) {
        const float *to = directions[face];
        assert(sample_cube(cube.object, to[0], to[1], to[2], 0).as<float>() == face * 4 + 1);
    }
}

static void formats() {
    cudaTextureDesc as_stored = sampler(cudaAddressModeClamp, cudaFilterModePoint, false), as_float = as_stored;
    as_float.readMode = cudaReadModeNormalizedFloat;
    unsigned char bytes[] = {0, 51, 128, 255};
    const cudaChannelFormatDesc rgba = {8, 8, 8, 8, cudaChannelFormatKindUnsigned};
    const uchar4 stored = sample(Texture(bytes, rgba, {1, 1, 1}, as_stored).object, 1, 0, 0, 0, 0).as<uchar4>();
    const float4 scaled = sample(Texture(bytes, rgba, {1, 1, 1}, as_float).object, 1, 0, 0, 0, 0).as<float4>();
    assert(stored.y == 51 && stored.w == 255 && scaled.y == 0.2f && scaled.w == 1);
    short lowest = -32768, one_and_a_half = 0x3e00;
    assert(Texture(&lowest, {16, 0, 0, 0, cudaChannelFormatKindSigned}, {1, 1, 1}, as_float).at(0) == -1);
    assert(Texture(&one_and_a_half, {16, 0, 0, 0, cudaChannelFormatKindFloat}, {1, 1, 1}, as_stored).at(0) == 1.5f);
}

static void linear_and_pitched_memory() {
    float memory[] = {1, 2, 0, 0, 3, 4, 0, 0};
    const cudaTextureDesc nearest = sampler(cudaAddressModeClamp, cudaFilterModePoint, false);
    cudaTextureObject_t texture;
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {memory, one_float, 5 * sizeof(float)};
    SUCCEEDS(cudaCreateTextureObject(&texture, &resource, &nearest, nullptr));
    assert(fetch(texture, 4).as<float>() == 3 && fetch(texture, 5).as<float>() == 0);
    SUCCEEDS(cudaDestroyTextureObject(texture));
    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D = {memory, one_float, 2, 2, 4 * sizeof(float)};
    SUCCEEDS(cudaCreateTextureObject(&texture, &resource, &nearest, nullptr));
    assert(sample(texture, 2, 9, 1, 0, 0).as<float>() == 4);
    SUCCEEDS(cudaDestroyTextureObject(texture));
}

static void surfaces_and_copies() {
    float texels[] = {1, 2, 3, 4}, column[2];
    const Texture square(texels, one_float, {2, 2, 1}, {});
    cudaSurfaceObject_t surface;
    SUCCEEDS(cudaCreateSurfaceObject(&surface, &square.resource));
    *(float *)surface_address(surface, 4, 4, 0, 0, cudaBoundaryModeTrap) = 7;
    assert(!surface_address(surface, 4, 8, 0, 0, cudaBoundaryModeZero));
    assert(*(float *)surface_address(surface, 4, 8, 5, 0, cudaBoundaryModeClamp) == 4);
    SUCCEEDS(cudaMemcpy2DFromArray(column, 4, square.array, 4, 0, 4, 2, cudaMemcpyDeviceToHost));
    assert(column[0] == 7 && column[1] == 4);
    assert(cudaMemcpy2DToArray(square.array, 4, 1, column, 4, 4, 2, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
    SUCCEEDS(cudaDestroySurfaceObject(surface));
}

static void other_gpus_use_their_hardware() {
    fake_architecture = "gfx1100";
    cudaArray_t array;
    cudaTextureObject_t texture;
    REACHES_HIP_AS(cudaMallocArray(&array, &one_float, 16), "hardware array 16");
    REACHES_HIP_AS(cudaMemcpy2DToArray(array, 0, 0, "", 4, 4, 1, cudaMemcpyDefault), "copy to hardware array");
    REACHES_HIP_AS(cudaCreateTextureObject(&texture, nullptr, nullptr, nullptr), "hardware texture");
    REACHES_HIP_AS(cudaDestroyTextureObject(texture), "destroy hardware texture");
    REACHES_HIP_AS(cudaFreeArray(array), "free hardware array");
}

int main() {
    addressing_and_filtering();
    volumes_layers_and_cubes();
    formats();
    linear_and_pitched_memory();
    surfaces_and_copies();
    other_gpus_use_their_hardware();
    return fake_live_allocations;
}
