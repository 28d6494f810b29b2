// The driver API's devices, contexts and memory.
// libraries: cuda
#include "driver.cuh"

__global__ void negate(int* values) { values[threadIdx.x] = -values[threadIdx.x]; }

static int attribute(CUdevice device, CUdevice_attribute which) {
    int value = -1;
    CHECK(cuDeviceGetAttribute(&value, which, device));
    return value;
}

static void contexts(CUdevice device) {
    CUcontext primary, own, current, popped;
    CUdevice found = -1;
    unsigned flags;
    CHECK(cuDevicePrimaryCtxSetFlags(device, CU_CTX_SCHED_BLOCKING_SYNC));
    CHECK(cuDevicePrimaryCtxRetain(&primary, device));
    CHECK(cuCtxSetCurrent(primary));
    CHECK(cuCtxGetFlags(&flags));
    show("the primary context keeps its flags", (flags & CU_CTX_SCHED_MASK) == CU_CTX_SCHED_BLOCKING_SYNC);
    CHECK(cuCtxCreate(&own, nullptr, 0, device));
    CHECK(cuCtxPopCurrent(&popped));
    CHECK(cuCtxGetCurrent(&current));
    CHECK(cuCtxGetDevice(&found));
    show("popping a new context", popped == own, current == primary, found);
    CHECK(cuCtxPushCurrent(own));
    CHECK(cuCtxSynchronize());
    CHECK(cuCtxPopCurrent(nullptr));
    CHECK(cuCtxDestroy(own));
}

static void linear_memory() {
    CUdeviceptr memory, base;
    size_t bytes;
    CUstream stream;
    CHECK(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
    CHECK(cuMemAlloc(&memory, 8 * sizeof(int)));
    CHECK(cuMemsetD32(memory, 7, 8));
    CHECK(cuMemsetD16(memory + 4, 1, 2));
    CHECK(cuMemsetD8Async(memory + 8, 2, 1, stream));
    CHECK(cuMemcpyHtoDAsync(memory + 12, counting<int>(2, 30).data(), 8, stream));
    CHECK(cuMemcpyDtoD(memory + 20, memory + 8, 8));
    CHECK(cuMemcpy(memory + 28, memory + 16, 4));
    negate<<<1, 2, 0, stream>>>((int*)memory);  // The runtime shares the primary context.
    show("fills and copies at offsets", read_integers(memory, 8));

    CHECK(cuStreamWriteValue32(stream, memory, 55, 0));
    CHECK(cuStreamSynchronize(stream));
    show("written by a stream", read_integers(memory, 1));

    CUmemorytype type;
    CHECK(cuMemGetAddressRange(&base, &bytes, memory + 12));
    CHECK(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, memory));
    show("what an address belongs to", base == memory, bytes, type == CU_MEMORYTYPE_DEVICE);
    CHECK(cuMemFree(memory));
    CHECK(cuStreamDestroy(stream));
}

static void pitched_and_host_memory() {
    int* host;
    CUdeviceptr rows, mapped;
    size_t pitch;
    CHECK(
        cuMemHostAlloc((void**)&host, 6 * sizeof(int), CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP));
    CHECK(cuMemHostGetDevicePointer(&mapped, host, 0));
    for (int index = 0; index < 6; ++index) host[index] = index + 1;
    negate<<<1, 6>>>((int*)mapped);
    CHECK(cuCtxSynchronize());
    CHECK(cuMemAllocPitch(&rows, &pitch, 2 * sizeof(int), 2, sizeof(int)));
    CUDA_MEMCPY2D copy = {};
    copy.srcMemoryType = CU_MEMORYTYPE_HOST, copy.srcHost = host, copy.srcPitch = 3 * sizeof(int),
    copy.srcXInBytes = sizeof(int);
    copy.dstMemoryType = CU_MEMORYTYPE_DEVICE, copy.dstDevice = rows, copy.dstPitch = pitch;
    copy.WidthInBytes = 2 * sizeof(int), copy.Height = 2;
    CHECK(cuMemcpy2D(&copy));
    show("a rectangle", read_integers(rows, 2), read_integers(rows + pitch, 2));
    CHECK(cuMemFree(rows));
    CHECK(cuMemFreeHost(host));
}

int main() {
    CUdevice device;
    const char* text = "";
    CHECK(cuInit(0));
    CHECK(cuDeviceGet(&device, 0));
    show("attributes", attribute(device, CU_DEVICE_ATTRIBUTE_WARP_SIZE),
         attribute(device, CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING),
         attribute(device, CU_DEVICE_ATTRIBUTE_TCC_DRIVER),
         attribute(device, CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH) > 0,
         attribute(device, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH) > 0);
    contexts(device);
    linear_memory();
    pitched_and_host_memory();
    CHECK(cuGetErrorString(CUDA_ERROR_OUT_OF_MEMORY, &text));
    show("errors", cuDeviceGet(&device, 99) == CUDA_ERROR_INVALID_DEVICE, text);
    CHECK(cuDevicePrimaryCtxRelease(0));
    return failed_calls;
}
