/* The device functions that read textures and surfaces. Each takes an object as CUDA's integer or as HIP's
 * pointer. Those for the pointer overload HIP's functions, and win where both fit. */
#ifndef HIPIFY_RUNTIME_TEXTURES_FUNCTIONS_H
#define HIPIFY_RUNTIME_TEXTURES_FUNCTIONS_H

#include <hipify/prefer.h>
#include <hipify/runtime/textures/sampling.h>
#include <hipify/runtime/textures/surfaces.h>

#define HIPIFY_UNPACK(...) __VA_ARGS__

#if __HIP_NO_IMAGE_SUPPORT
#define HIPIFY_EITHER(in_software, in_hardware) in_software
#else
#define HIPIFY_EITHER(in_software, in_hardware) \
    (hipify::textures::is_described(handle) ? in_software : in_hardware)
#endif

#define HIPIFY_TEXTURE_BY(Object, name, parameters, texel)                                  \
    template <class T>                                                                      \
    __device__ T name(Object object, HIPIFY_UNPACK parameters) HIPIFY_PREFERRED {           \
        const unsigned long long handle = (unsigned long long)object;                       \
        return texel.template as<T>();                                                      \
    }                                                                                       \
    template <class T>                                                                      \
    __device__ void name(T* to, Object object, HIPIFY_UNPACK parameters) HIPIFY_PREFERRED { \
        const unsigned long long handle = (unsigned long long)object;                       \
        *to = texel.template as<T>();                                                       \
    }
#define HIPIFY_TEXTURE_FROM(name, parameters, texel)                  \
    HIPIFY_TEXTURE_BY(hipifyTextureObject_t, name, parameters, texel) \
    HIPIFY_TEXTURE_BY(hipTextureObject_t, name, parameters, texel)
#define HIPIFY_THROUGH_HIP(name, arguments) \
    hipify::textures::Texel::of(name<uint4, nullptr>((hipTextureObject_t)handle, HIPIFY_UNPACK arguments))
#define HIPIFY_TEXTURE(name, parameters, arguments, in_software) \
    HIPIFY_TEXTURE_FROM(name, parameters, HIPIFY_EITHER(in_software, HIPIFY_THROUGH_HIP(name, arguments)))

/* A function and its forms for mipmaps. A texture in hardware has one level, so there they are the plain
 * function. HIP's own forms give garbage on gfx90a, which lacks their instructions. */
#define HIPIFY_TEXTURE_AND_LOD(name, parameters, arguments, place)                                       \
    HIPIFY_TEXTURE(name, parameters, arguments, hipify::textures::sample(handle, place arguments))       \
    HIPIFY_TEXTURE_FROM(name##Lod, (HIPIFY_UNPACK parameters, float level),                              \
                        HIPIFY_EITHER(hipify::textures::sample_at_level(handle, place arguments, level), \
                                      HIPIFY_THROUGH_HIP(name, arguments)))
#define HIPIFY_TEXTURE_GRAD(name, parameters, arguments, place, Step, across, down)                    \
    HIPIFY_TEXTURE_FROM(name##Grad, (HIPIFY_UNPACK parameters, Step dx, Step dy),                      \
                        HIPIFY_EITHER(hipify::textures::sample_by_gradients(handle, place arguments,   \
                                                                            place across, place down), \
                                      HIPIFY_THROUGH_HIP(name, arguments)))

HIPIFY_TEXTURE(tex1Dfetch, (int x), (x), hipify::textures::fetch(handle, x))
HIPIFY_TEXTURE_AND_LOD(tex1D, (float x), (x), hipify::textures::in_row)
HIPIFY_TEXTURE_AND_LOD(tex2D, (float x, float y), (x, y), hipify::textures::in_image)
HIPIFY_TEXTURE_AND_LOD(tex3D, (float x, float y, float z), (x, y, z), hipify::textures::in_volume)
HIPIFY_TEXTURE_AND_LOD(tex1DLayered, (float x, int layer), (x, layer), hipify::textures::in_row)
HIPIFY_TEXTURE_AND_LOD(tex2DLayered, (float x, float y, int layer), (x, y, layer), hipify::textures::in_image)
HIPIFY_TEXTURE_AND_LOD(texCubemap, (float x, float y, float z), (x, y, z), hipify::textures::in_cube)
HIPIFY_TEXTURE_AND_LOD(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer),
                       hipify::textures::in_cube)
HIPIFY_TEXTURE_GRAD(tex1D, (float x), (x), hipify::textures::in_row, float, (dx), (dy))
HIPIFY_TEXTURE_GRAD(tex1DLayered, (float x, int layer), (x, layer), hipify::textures::in_row, float, (dx),
                    (dy))
HIPIFY_TEXTURE_GRAD(tex2D, (float x, float y), (x, y), hipify::textures::in_image, float2, (dx.x, dx.y),
                    (dy.x, dy.y))
HIPIFY_TEXTURE_GRAD(tex2DLayered, (float x, float y, int layer), (x, y, layer), hipify::textures::in_image,
                    float2, (dx.x, dx.y), (dy.x, dy.y))
HIPIFY_TEXTURE_GRAD(tex3D, (float x, float y, float z), (x, y, z), hipify::textures::in_volume, float4,
                    (dx.x, dx.y, dx.z), (dy.x, dy.y, dy.z))
HIPIFY_TEXTURE_FROM(tex2Dgather, (float x, float y, int channel = 0),
                    HIPIFY_EITHER(hipify::textures::gather(handle, x, y, channel),
                                  hipify::textures::gather_through_hip((hipTextureObject_t)handle, x, y,
                                                                       channel)))

#define HIPIFY_SURFACE_BY(Object, name, parameters, cell)                                                  \
    template <class T>                                                                                     \
    __device__ void name##read(T* to, Object surface, HIPIFY_UNPACK parameters,                            \
                               hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) HIPIFY_PREFERRED {       \
        *to = T();                                                                                         \
        hipify::textures::access_surface(to, false, (unsigned long long)surface, {HIPIFY_UNPACK cell},     \
                                         mode);                                                            \
    }                                                                                                      \
    template <class T>                                                                                     \
    __device__ T name##read(Object surface, HIPIFY_UNPACK parameters,                                      \
                            hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                           \
        T value = T();                                                                                     \
        hipify::textures::access_surface(&value, false, (unsigned long long)surface, {HIPIFY_UNPACK cell}, \
                                         mode);                                                            \
        return value;                                                                                      \
    }                                                                                                      \
    template <class T>                                                                                     \
    __device__ void name##write(T value, Object surface, HIPIFY_UNPACK parameters,                         \
                                hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) HIPIFY_PREFERRED {      \
        hipify::textures::access_surface(&value, true, (unsigned long long)surface, {HIPIFY_UNPACK cell},  \
                                         mode);                                                            \
    }
#define HIPIFY_SURFACE(name, parameters, cell)                       \
    HIPIFY_SURFACE_BY(hipifySurfaceObject_t, name, parameters, cell) \
    HIPIFY_SURFACE_BY(hipSurfaceObject_t, name, parameters, cell)

HIPIFY_SURFACE(surf1D, (int x), (1, x, 0, 0))
HIPIFY_SURFACE(surf2D, (int x, int y), (2, x, y, 0))
HIPIFY_SURFACE(surf3D, (int x, int y, int z), (3, x, y, z))
HIPIFY_SURFACE(surf1DLayered, (int x, int layer), (1, x, 0, layer))
HIPIFY_SURFACE(surf2DLayered, (int x, int y, int layer), (2, x, y, layer))
HIPIFY_SURFACE(surfCubemap, (int x, int y, int face), (2, x, y, face))
HIPIFY_SURFACE(surfCubemapLayered, (int x, int y, int layer_and_face), (2, x, y, layer_and_face))

#undef HIPIFY_SURFACE
#undef HIPIFY_SURFACE_BY
#undef HIPIFY_TEXTURE_GRAD
#undef HIPIFY_TEXTURE_AND_LOD
#undef HIPIFY_TEXTURE
#undef HIPIFY_THROUGH_HIP
#undef HIPIFY_TEXTURE_FROM
#undef HIPIFY_TEXTURE_BY
#undef HIPIFY_EITHER
#undef HIPIFY_UNPACK

#endif
