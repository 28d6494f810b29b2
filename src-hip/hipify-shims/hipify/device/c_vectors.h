/* In C, HIP aligns a vector only as its elements. A struct that holds one would then have one layout in a C
 * file and another in a kernel. Declaring the types again gives them the alignment that they have in C++. */
#ifndef HIPIFY_DEVICE_C_VECTORS_H
#define HIPIFY_DEVICE_C_VECTORS_H

#ifndef __cplusplus
#include <hip/hip_vector_types.h>

#define HIPIFY_ALIGN_VECTOR(Vector) \
    __extension__ typedef Vector Vector __attribute__((__aligned__(sizeof(Vector))));
#define HIPIFY_ALIGN_VECTORS(element) HIPIFY_ALIGN_VECTOR(element##2) HIPIFY_ALIGN_VECTOR(element##4)

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wtypedef-redefinition"
#endif
HIPIFY_ALIGN_VECTORS(char)
HIPIFY_ALIGN_VECTORS(uchar)
HIPIFY_ALIGN_VECTORS(short)
HIPIFY_ALIGN_VECTORS(ushort)
HIPIFY_ALIGN_VECTORS(int)
HIPIFY_ALIGN_VECTORS(uint)
HIPIFY_ALIGN_VECTORS(long)
HIPIFY_ALIGN_VECTORS(ulong)
HIPIFY_ALIGN_VECTORS(longlong)
HIPIFY_ALIGN_VECTORS(ulonglong)
HIPIFY_ALIGN_VECTORS(float)
HIPIFY_ALIGN_VECTORS(double)
#pragma GCC diagnostic pop

#undef HIPIFY_ALIGN_VECTORS
#undef HIPIFY_ALIGN_VECTOR
#endif

#endif
