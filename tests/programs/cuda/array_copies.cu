// Copies to, from and between arrays, with and without the surface flag, which decides how AMD GPUs store
// one.
#include "images.cuh"

static const size_t texel = sizeof(short);

static void rectangles(unsigned flags) {
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<short>();
    std::vector<short> zeros(12), patch = counting<short>(6, 1), whole(12), corner(4);
    cudaArray_t array;
    CHECK(cudaMallocArray(&array, &format, 4, 3, flags));
    CHECK(cudaMemcpy2DToArray(array, 0, 0, zeros.data(), 4 * texel, 4 * texel, 3, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpy2DToArrayAsync(array, texel, 1, patch.data(), 3 * texel, 2 * texel, 2,
                                   cudaMemcpyHostToDevice));
    const DeviceVector<short> on_device(counting<short>(3, 70));
    CHECK(
        cudaMemcpy2DToArray(array, 3 * texel, 0, on_device.data, texel, texel, 3, cudaMemcpyDeviceToDevice));
    CHECK(cudaMemcpy2DFromArray(whole.data(), 4 * texel, array, 0, 0, 4 * texel, 3, cudaMemcpyDeviceToHost));
    CHECK(cudaMemcpy2DFromArrayAsync(corner.data(), 2 * texel, array, 2 * texel, 1, 2 * texel, 2,
                                     cudaMemcpyDeviceToHost));
    CHECK(cudaDeviceSynchronize());
    show("  rectangles", whole, corner);
    show("  past the edge", cudaMemcpy2DToArray(array, 3 * texel, 0, patch.data(), 2 * texel, 2 * texel, 1,
                                                cudaMemcpyHostToDevice));
    cudaGetLastError();

    CHECK(cudaMemcpyToArray(array, 0, 0, counting<short>(12, 20).data(), 12 * texel, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpyToArray(array, 3 * texel, 0, patch.data(), 6 * texel, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpyFromArray(whole.data(), array, 0, 0, 12 * texel, cudaMemcpyDeviceToHost));
    CHECK(cudaMemcpyFromArray(corner.data(), array, 2 * texel, 1, 4 * texel, cudaMemcpyDeviceToHost));
    show("  runs that go on in the next row", whole, corner);

    cudaChannelFormatDesc kept;
    cudaExtent extent;
    unsigned kept_flags;
    CHECK(cudaGetChannelDesc(&kept, array));
    CHECK(cudaArrayGetInfo(nullptr, &extent, &kept_flags, array));
    show("  described", kept.x, kept.y, kept.f == cudaChannelFormatKindSigned, extent.width, extent.height,
         extent.depth, kept_flags == flags);
    CHECK(cudaFreeArray(array));
}

static void between_arrays(unsigned from_flags, unsigned to_flags) {
    const Array<short> from(counting<short>(6, 1), {3, 2, 0}, from_flags),
        to(std::vector<short>(6), {3, 2, 0}, to_flags);
    CHECK(cudaMemcpy2DArrayToArray(to.handle, 0, 0, from.handle, texel, 0, 2 * texel, 2));
    show("  between 2D arrays", to.read());

    const Array<short> source(counting<short>(12, 1), {3, 2, 2}, from_flags),
        target(std::vector<short>(12), {3, 2, 2}, to_flags);
    cudaMemcpy3DParms copy = {};
    copy.srcArray = source.handle, copy.srcPos = make_cudaPos(1, 1, 0);
    copy.dstArray = target.handle, copy.dstPos = make_cudaPos(0, 0, 0);
    copy.extent = make_cudaExtent(2, 1, 2);
    copy.kind = cudaMemcpyDeviceToDevice;
    CHECK(cudaMemcpy3DAsync(&copy));
    show("  between 3D arrays", target.read());
}

int main() {
    const unsigned both[] = {cudaArrayDefault, cudaArraySurfaceLoadStore};
    for (unsigned flags : both) {
        show("for surfaces", flags != 0);
        rectangles(flags);
        for (unsigned other : both) between_arrays(flags, other);
    }
    show("freeing no array", cudaFreeArray(nullptr));
    return failed_calls;
}
