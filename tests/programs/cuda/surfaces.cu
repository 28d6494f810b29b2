// Reading and writing arrays from kernels. A surface is addressed in bytes, whatever the array's format.
#include "images.cuh"

READER(Flat, tex2D<float>(texture, place.x, place.y));

template <class Channel>
struct Surface : Array<Channel> {
    cudaSurfaceObject_t object = 0;

    Surface(size_t count, cudaExtent extent, unsigned flags = 0,
            cudaChannelFormatDesc format = cudaCreateChannelDesc<Channel>())
        : Array<Channel>(counting<Channel>(count, 1), extent, flags | cudaArraySurfaceLoadStore, format) {
        const cudaResourceDesc resource = this->resource();
        CHECK(cudaCreateSurfaceObject(&object, &resource));
    }
    ~Surface() { CHECK(cudaDestroySurfaceObject(object)); }
};

__global__ void transpose(cudaSurfaceObject_t to, cudaSurfaceObject_t from) {
    float value;
    surf2Dread(&value, from, threadIdx.x * sizeof(float), threadIdx.y);
    surf2Dwrite(value, to, threadIdx.y * sizeof(float), threadIdx.x);
}

// Negates one texel of each.
__global__ void each_shape(cudaSurfaceObject_t row, cudaSurfaceObject_t volume, cudaSurfaceObject_t rows,
                           cudaSurfaceObject_t layers, cudaSurfaceObject_t cube, cudaSurfaceObject_t cubes) {
    surf1Dwrite(-surf1Dread<int>(row, 8), row, 8);
    surf3Dwrite(-surf3Dread<int>(volume, 4, 0, 2), volume, 4, 0, 2);
    surf1DLayeredwrite(-surf1DLayeredread<int>(rows, 4, 2), rows, 4, 2);
    surf2DLayeredwrite(-surf2DLayeredread<int>(layers, 0, 1, 1), layers, 0, 1, 1);
    surfCubemapwrite(-surfCubemapread<int>(cube, 4, 1, 3), cube, 4, 1, 3);
    surfCubemapLayeredwrite(-surfCubemapLayeredread<int>(cubes, 0, 0, 8), cubes, 0, 0, 8);
}

__global__ void other_types(cudaSurfaceObject_t colours, unsigned* out) {
    out[0] = surf2Dread<unsigned>(colours, 4, 0);
    out[1] = surf2Dread<uchar4>(colours, 0, 1).z;
    surf2Dwrite(0x281e140au, colours, 0, 0);
    surf2Dwrite(make_uchar4(50, 60, 70, 80), colours, 4, 1);
}

__global__ void outside(cudaSurfaceObject_t surface, int* out) {
    out[0] = surf2Dread<int>(surface, 8, 0, cudaBoundaryModeZero);
    out[1] = surf2Dread<int>(surface, 0, -1, cudaBoundaryModeZero);
    out[2] = surf2Dread<int>(surface, 40, 0, cudaBoundaryModeClamp);
    out[3] = surf2Dread<int>(surface, -8, 7, cudaBoundaryModeClamp);
    surf2Dwrite(77, surface, 0, 2, cudaBoundaryModeZero);
    surf2Dwrite(99, surface, 40, 40, cudaBoundaryModeClamp);
}

int main() {
    const Surface<float> wide(6, {3, 2, 0}), tall(6, {2, 3, 0});
    transpose<<<1, dim3(3, 2)>>>(tall.object, wide.object);
    show("transposed", tall.read());
    show_within(FILTERED, "then sampled",
                sampled<Flat>(tall.resource(), sampler(cudaFilterModeLinear), {at(1, 1), at(1.5f, 2.25f)}));

    const Surface<int> row(4, {4, 0, 0}), volume(12, {2, 2, 3}), rows(6, {2, 0, 3}, cudaArrayLayered),
        layers(12, {2, 2, 3}, cudaArrayLayered), cube(24, {2, 2, 6}, cudaArrayCubemap),
        cubes(12, {1, 1, 12}, cudaArrayCubemap | cudaArrayLayered);
    each_shape<<<1, 1>>>(row.object, volume.object, rows.object, layers.object, cube.object, cubes.object);
    show("1D", row.read());
    show("3D", volume.read());
    show("1D layers", rows.read());
    show("2D layers", layers.read());
    show("cube", cube.read());
    show("layers of cubes", cubes.read());

    const Surface<unsigned char> colours(16, {2, 2, 0}, 0, cudaCreateChannelDesc<uchar4>());
    DeviceVector<unsigned> words(2);
    other_types<<<1, 1>>>(colours.object, words.data);
    show("uchar4 as words", words.read(), colours.read());

    const Surface<int> square(4, {2, 2, 0});
    DeviceVector<int> read(4);
    outside<<<1, 1>>>(square.object, read.data);
    show("outside", read.read(), square.read());

    // CUDA's manual asks for the flag, but its GPUs do not need it.
    const Array<int> unflagged(counting<int>(4, 1), {2, 2, 0});
    const cudaResourceDesc resource = unflagged.resource();
    cudaSurfaceObject_t object = 0;
    show("an array without the surface flag", cudaCreateSurfaceObject(&object, &resource));
    if (object) outside<<<1, 1>>>(object, read.data);
    show("  outside", read.read(), unflagged.read());
    CHECK(cudaDestroySurfaceObject(object));
    return failed_calls;
}
