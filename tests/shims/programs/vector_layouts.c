/* A struct that a C file shares with a kernel needs each vector to be aligned alike in both. */
#include <hipify/hip/hip_complex.h>

#define ALIGNED(Vector, bytes) \
    typedef struct {           \
        char before;           \
        Vector value;          \
    } with_##Vector;           \
    typedef char check_##Vector[offsetof(with_##Vector, value) == (bytes) ? 1 : -1]

ALIGNED(char2, 2);
ALIGNED(uchar3, 1);
ALIGNED(uchar4, 4);
ALIGNED(short2, 4);
ALIGNED(ushort4, 8);
ALIGNED(int2, 8);
ALIGNED(uint3, 4);
ALIGNED(int4, 16);
ALIGNED(longlong2, 16);
ALIGNED(float2, 8);
ALIGNED(float3, 4);
ALIGNED(float4, 16);
ALIGNED(double2, 16);
ALIGNED(double3, 8);
ALIGNED(hipFloatComplex, 8);
ALIGNED(hipDoubleComplex, 16);
/* CUDA aligns this to 16, and the translation reports a struct for which that matters. */
ALIGNED(double4, 32);
