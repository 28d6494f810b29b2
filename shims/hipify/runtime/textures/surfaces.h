/* Reading and writing surfaces. `x` counts bytes, and a value is copied as it is, whatever the array's
 * format. */
#ifndef HIPIFY_RUNTIME_TEXTURES_SURFACES_H
#define HIPIFY_RUNTIME_TEXTURES_SURFACES_H

#include <hipify/runtime/textures/texels.h>

namespace hipify { namespace textures {

/* A layer or a cube's face is `z` on two axes. */
struct Cell {
    int axes, x, y, z;
};

/* Applies the boundary mode, and returns whether there is anything to read or write. */
__device__ inline bool move_inside(Cell& cell, const hipifyImage& image, int bytes,
                                   hipSurfaceBoundaryMode mode) {
    const Cell inside = {cell.axes, clamped(cell.x, image.width * image.texel_bytes - bytes + 1),
                         clamped(cell.y, image.height), clamped(cell.z, image.depth)};
    const bool was_inside = inside.x == cell.x && inside.y == cell.y && inside.z == cell.z;
    if (!was_inside && mode == hipBoundaryModeTrap) __builtin_trap();
    cell = inside;
    return was_inside || mode == hipBoundaryModeClamp;
}

#if !__HIP_NO_IMAGE_SUPPORT
/* HIP has no surfaces of 64-bit types, whose bytes go as 32-bit channels. */
template <class T>
using TypeForHip = typename std::conditional<__hip_is_tex_surf_channel_type<T>::value, T, uint4>::type;

template <class T>
__device__ void access_through_hip(T* value, bool is_write, hipSurfaceObject_t surface, Cell at) {
    using Held = TypeForHip<T>;
    Held held = Held();
    if (is_write) {
        __builtin_memcpy((void*)&held, (const void*)value, sizeof(T));
        if (at.axes == 1) surf1Dwrite<Held, nullptr>(held, surface, at.x);
        if (at.axes == 2) surf2Dwrite<Held, nullptr>(held, surface, at.x, at.y);
        if (at.axes == 3) surf3Dwrite<Held, nullptr>(held, surface, at.x, at.y, at.z);
    } else {
        if (at.axes == 1) surf1Dread<Held, nullptr>(&held, surface, at.x);
        if (at.axes == 2) surf2Dread<Held, nullptr>(&held, surface, at.x, at.y);
        if (at.axes == 3) surf3Dread<Held, nullptr>(&held, surface, at.x, at.y, at.z);
        __builtin_memcpy((void*)value, (const void*)&held, sizeof(T));
    }
}
#endif

/* A read that is left out leaves `value` as it was. */
template <class T>
__device__ void access_surface(T* value, bool is_write, unsigned long long handle, Cell at,
                               hipSurfaceBoundaryMode mode) {
#if !__HIP_NO_IMAGE_SUPPORT
    if (!is_described(handle)) return access_through_hip(value, is_write, (hipSurfaceObject_t)handle, at);
#endif
    const hipifyPlainTexture& surface = described_by(handle);
    if (!move_inside(at, surface.levels[0], sizeof(T), mode)) return;
#if !__HIP_NO_IMAGE_SUPPORT
    if (surface.hardware)
        return access_through_hip(value, is_write, (hipSurfaceObject_t)surface.hardware, at);
#endif
    void* address = __builtin_assume_aligned(row(surface.levels[0], at.y, at.z) + at.x, alignof(T));
    __builtin_memcpy(is_write ? address : (void*)value, is_write ? (void*)value : address, sizeof(T));
}

}}  // namespace hipify::textures

#endif
