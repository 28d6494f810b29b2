/* Helpers for C++ that clang or HIP's types read otherwise than nvcc does. */
#ifndef HIPIFY_DEVICE_SPELLINGS_H
#define HIPIFY_DEVICE_SPELLINGS_H

#include <hipify/device/basics.h>

struct hipify_index_value : uint3 {
    using uint3::uint3;
    __device__ operator dim3() const { return dim3(x, y, z); }
};

/* threadIdx or blockIdx as a value. */
template <class Index>
__device__ inline hipify_index_value hipify_index(const Index& index) {
    return hipify_index_value(unsigned(index.x), unsigned(index.y), unsigned(index.z));
}

/* blockDim or gridDim as a value. */
template <class Index>
__device__ inline dim3 hipify_extents(const Index& index) {
    return dim3(index.x, index.y, index.z);
}

/* What `Vector{value}` means in CUDA: a copy, or a first element followed by zeros. */
template <class Vector>
__host__ __device__ constexpr Vector hipify_first_element(const Vector& whole) {
    return whole;
}
#define HIPIFY_FIRST_ELEMENT(count, ...)                                                             \
    template <class Vector, class T = typename Vector::value_type,                                   \
              hipify::device::Require<sizeof(Vector) == count * sizeof(T)> = 0>                      \
    __host__ __device__ constexpr Vector hipify_first_element(hipify::device::NotDeduced<T> first) { \
        return Vector(first, __VA_ARGS__);                                                           \
    }
HIPIFY_FIRST_ELEMENT(2, 0)
HIPIFY_FIRST_ELEMENT(3, 0, 0)
HIPIFY_FIRST_ELEMENT(4, 0, 0, 0)
#undef HIPIFY_FIRST_ELEMENT

/* Room for a T, whose constructor never runs. */
template <class T>
struct alignas(T) hipify_unconstructed {
    unsigned char bytes[sizeof(T)];
    __device__ T& object() { return *reinterpret_cast<T*>(bytes); }
};

#endif
