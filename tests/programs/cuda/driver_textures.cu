// Arrays, textures and surfaces made by the driver API, and used by the runtime's kernels.
// libraries: cuda
#include "driver.cuh"

__global__ void sample(CUtexObject texture, float scale, float* out) {
    out[threadIdx.x] = tex2D<float>(texture, (threadIdx.x - 0.75f) * scale, 1.5f * scale);
}
__global__ void fetch(CUtexObject texture, float* out) {
    out[threadIdx.x] = tex1Dfetch<int>(texture, threadIdx.x);
}
__global__ void brighten(CUsurfObject surface) { surf2Dwrite<unsigned char>(255, surface, 1, 1); }

static CUDA_RESOURCE_DESC resource_of(CUarray array) {
    CUDA_RESOURCE_DESC resource = {};
    resource.resType = CU_RESOURCE_TYPE_ARRAY;
    resource.res.array.hArray = array;
    return resource;
}

static void upload(CUarray array, const void* texels, size_t row_bytes) {
    CUDA_MEMCPY2D copy = {};
    copy.srcMemoryType = CU_MEMORYTYPE_HOST, copy.srcHost = texels, copy.srcPitch = row_bytes;
    copy.dstMemoryType = CU_MEMORYTYPE_ARRAY, copy.dstArray = array;
    copy.WidthInBytes = row_bytes, copy.Height = 2;
    CHECK(cuMemcpy2D(&copy));
}

static void show_samples(const char* label, CUarray array, const CUDA_TEXTURE_DESC& sampler, float scale) {
    const CUDA_RESOURCE_DESC resource = resource_of(array);
    DeviceVector<float> out(4);
    CUtexObject texture = 0;
    CHECK(cuTexObjectCreate(&texture, &resource, &sampler, nullptr));
    if (texture) sample<<<1, 4>>>(texture, scale, out.data);
    show_within(1.0 / 128, label, out.read());
    CHECK(cuTexObjectDestroy(texture));
}

static void floats() {
    CUDA_ARRAY_DESCRIPTOR shape = {2, 2, CU_AD_FORMAT_FLOAT, 1}, kept = {};
    CUarray array;
    CHECK(cuArrayCreate(&array, &shape));
    upload(array, counting<float>(4, 10).data(), 2 * sizeof(float));
    CHECK(cuArrayGetDescriptor(&kept, array));
    show("described", kept.Width, kept.Height, kept.Format == CU_AD_FORMAT_FLOAT, kept.NumChannels);
    CUDA_TEXTURE_DESC sampler = {};
    sampler.filterMode = CU_TR_FILTER_MODE_LINEAR;
    sampler.flags = CU_TRSF_NORMALIZED_COORDINATES;
    show_samples("wrapped and filtered", array, sampler, 0.5f);
    CHECK(cuArrayDestroy(array));
}

static void bytes_through_a_surface() {
    const CUDA_ARRAY3D_DESCRIPTOR shape = {2, 2, 0, CU_AD_FORMAT_UNSIGNED_INT8, 1, CUDA_ARRAY3D_SURFACE_LDST};
    std::vector<unsigned char> texels = {10, 20, 51, 40};
    CUarray array;
    CUsurfObject surface;
    CHECK(cuArray3DCreate(&array, &shape));
    upload(array, texels.data(), 2);
    const CUDA_RESOURCE_DESC resource = resource_of(array);
    CHECK(cuSurfObjectCreate(&surface, &resource));
    brighten<<<1, 1>>>(surface);
    CUDA_TEXTURE_DESC sampler = {};
    sampler.addressMode[0] = sampler.addressMode[1] = CU_TR_ADDRESS_MODE_BORDER;
    show_samples("bytes read as floats by default", array, sampler, 1);

    CUDA_MEMCPY3D copy = {};
    copy.srcMemoryType = CU_MEMORYTYPE_ARRAY, copy.srcArray = array, copy.srcY = 1;
    copy.dstMemoryType = CU_MEMORYTYPE_HOST, copy.dstHost = texels.data(), copy.dstPitch = 2,
    copy.dstHeight = 2;
    copy.WidthInBytes = 2, copy.Height = 1, copy.Depth = 1;
    CHECK(cuMemcpy3D(&copy));
    show("the second row over the first", texels);
    CHECK(cuSurfObjectDestroy(surface));
    CHECK(cuArrayDestroy(array));
}

static void linear_memory() {
    const DeviceVector<int> memory(counting<int>(3, -1));
    DeviceVector<float> out(4);
    CUDA_RESOURCE_DESC resource = {};
    resource.resType = CU_RESOURCE_TYPE_LINEAR;
    resource.res.linear = {(CUdeviceptr)memory.data, CU_AD_FORMAT_SIGNED_INT32, 1, memory.bytes()};
    CUDA_TEXTURE_DESC sampler = {};
    sampler.flags = CU_TRSF_READ_AS_INTEGER;
    CUtexObject texture = 0;
    CHECK(cuTexObjectCreate(&texture, &resource, &sampler, nullptr));
    if (texture) fetch<<<1, 4>>>(texture, out.data);
    show("linear memory", out.read());
    CHECK(cuTexObjectDestroy(texture));
}

int main() {
    CHECK(cudaSetDevice(0));
    floats();
    bytes_through_a_surface();
    linear_memory();
    return failed_calls;
}
