/* The device functions that read textures and surfaces. They overload HIP's, and win where both fit. */
#ifndef HIPIFY_RUNTIME_TEXTURES_FUNCTIONS_H
#define HIPIFY_RUNTIME_TEXTURES_FUNCTIONS_H

#include <hipify/prefer.h>

#define HIPIFY_UNPACK(...) __VA_ARGS__

#if __HIP_NO_IMAGE_SUPPORT
#include <hipify/runtime/textures/sampling.h>

#define HIPIFY_TEXTURE(name, parameters, texel)                                                    \
    template <class T>                                                                             \
    __device__ T name(hipTextureObject_t texture, HIPIFY_UNPACK parameters) HIPIFY_PREFERRED {     \
        return hipify_textures::texel.as<T>();                                                     \
    }                                                                                              \
    template <class T>                                                                             \
    __device__ void name(T *to, hipTextureObject_t texture, HIPIFY_UNPACK parameters) HIPIFY_PREFERRED { \
        *to = hipify_textures::texel.as<T>();                                                      \
    }
HIPIFY_TEXTURE(tex1Dfetch, (int x), fetch(texture, x))
HIPIFY_TEXTURE(tex1D, (float x), sample(texture, 1, x, 0, 0, 0))
HIPIFY_TEXTURE(tex2D, (float x, float y), sample(texture, 2, x, y, 0, 0))
HIPIFY_TEXTURE(tex3D, (float x, float y, float z), sample(texture, 3, x, y, z, 0))
HIPIFY_TEXTURE(tex1DLayered, (float x, int layer), sample(texture, 1, x, 0, 0, layer))
HIPIFY_TEXTURE(tex2DLayered, (float x, float y, int layer), sample(texture, 2, x, y, 0, layer))
HIPIFY_TEXTURE(texCubemap, (float x, float y, float z), sample_cube(texture, x, y, z, 0))
HIPIFY_TEXTURE(texCubemapLayered, (float x, float y, float z, int layer), sample_cube(texture, x, y, z, layer))
HIPIFY_TEXTURE(tex2Dgather, (float x, float y, int channel = 0), gather(texture, x, y, channel))
#undef HIPIFY_TEXTURE

#define HIPIFY_SURFACE_AT(place) (T *)hipify_textures::surface_address(surface, sizeof(T), HIPIFY_UNPACK place, mode)
#define HIPIFY_SURFACE_READ(twin, arguments, place) \
    const T *at = HIPIFY_SURFACE_AT(place);         \
    *to = at ? *at : T()
#define HIPIFY_SURFACE_WRITE(twin, arguments, place) \
    if (T *at = HIPIFY_SURFACE_AT(place)) *at = value
#else
/* HIP's take no boundary mode. Naming their second template parameter tells them from these overloads. */
#define HIPIFY_SURFACE_READ(twin, arguments, place) (void)mode, twin<T, nullptr>(to, surface, HIPIFY_UNPACK arguments)
#define HIPIFY_SURFACE_WRITE(twin, arguments, place) (void)mode, twin<T, nullptr>(value, surface, HIPIFY_UNPACK arguments)
#endif

#define HIPIFY_SURFACE(read, write, parameters, arguments, place)                                       \
    template <class T>                                                                                  \
    __device__ void read(T *to, hipSurfaceObject_t surface, HIPIFY_UNPACK parameters,                   \
                         hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) HIPIFY_PREFERRED {          \
        HIPIFY_SURFACE_READ(read, arguments, place);                                                    \
    }                                                                                                   \
    template <class T>                                                                                  \
    __device__ T read(hipSurfaceObject_t surface, HIPIFY_UNPACK parameters,                             \
                      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                              \
        T value;                                                                                        \
        read(&value, surface, HIPIFY_UNPACK arguments, mode);                                           \
        return value;                                                                                   \
    }                                                                                                   \
    template <class T>                                                                                  \
    __device__ void write(T value, hipSurfaceObject_t surface, HIPIFY_UNPACK parameters,                \
                          hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) HIPIFY_PREFERRED {         \
        HIPIFY_SURFACE_WRITE(write, arguments, place);                                                  \
    }
HIPIFY_SURFACE(surf1Dread, surf1Dwrite, (int x), (x), (x, 0, 0))
HIPIFY_SURFACE(surf2Dread, surf2Dwrite, (int x, int y), (x, y), (x, y, 0))
HIPIFY_SURFACE(surf3Dread, surf3Dwrite, (int x, int y, int z), (x, y, z), (x, y, z))
HIPIFY_SURFACE(surf1DLayeredread, surf1DLayeredwrite, (int x, int layer), (x, layer), (x, 0, layer))
HIPIFY_SURFACE(surf2DLayeredread, surf2DLayeredwrite, (int x, int y, int layer), (x, y, layer), (x, y, layer))
HIPIFY_SURFACE(surfCubemapread, surfCubemapwrite, (int x, int y, int face), (x, y, face), (x, y, face))

#undef HIPIFY_SURFACE
#undef HIPIFY_SURFACE_WRITE
#undef HIPIFY_SURFACE_READ
#undef HIPIFY_SURFACE_AT
#undef HIPIFY_UNPACK

#endif
