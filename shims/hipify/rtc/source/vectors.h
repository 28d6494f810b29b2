/* CUDA's vectors are plain structs. HIP's are a class with constructors and operators, which a source's own
 * initialisers and operators would meet. The layouts are HIP's, which the host code has. */

#define HIPIFY_UNPACKED(...) __VA_ARGS__
#define HIPIFY_VECTOR(Vector, make, T, count, members, ...)                                                 \
    struct alignas(HIP_vector_type<T, count>) Vector {                                                      \
        T HIPIFY_UNPACKED members;                                                                          \
        __device__ operator HIP_vector_type<T, count>() const { return HIP_vector_type<T, count> members; } \
    };                                                                                                      \
    __host__ __device__ constexpr Vector make(__VA_ARGS__) { return {HIPIFY_UNPACKED members}; }
#define HIPIFY_VECTORS(name, T)                                            \
    HIPIFY_VECTOR(name##1, make_##name##1, T, 1, (x), T x)                 \
    HIPIFY_VECTOR(name##2, make_##name##2, T, 2, (x, y), T x, T y)         \
    HIPIFY_VECTOR(name##3, make_##name##3, T, 3, (x, y, z), T x, T y, T z) \
    HIPIFY_VECTOR(name##4, make_##name##4, T, 4, (x, y, z, w), T x, T y, T z, T w)
HIPIFY_VECTORS(char, signed char)
HIPIFY_VECTORS(uchar, unsigned char)
HIPIFY_VECTORS(short, short)
HIPIFY_VECTORS(ushort, unsigned short)
HIPIFY_VECTORS(int, int)
HIPIFY_VECTORS(uint, unsigned)
HIPIFY_VECTORS(long, long)
HIPIFY_VECTORS(ulong, unsigned long)
HIPIFY_VECTORS(longlong, long long)
HIPIFY_VECTORS(ulonglong, unsigned long long)
HIPIFY_VECTORS(float, float)
HIPIFY_VECTORS(double, double)
#undef HIPIFY_VECTORS
#undef HIPIFY_VECTOR
#undef HIPIFY_UNPACKED
