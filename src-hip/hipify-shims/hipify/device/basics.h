/* What the device adapters share. */
#ifndef HIPIFY_DEVICE_BASICS_H
#define HIPIFY_DEVICE_BASICS_H

#include <hipify/platform.h>

#include <hip/hip_runtime.h>
#include <hipify/prefer.h>

#include <limits>
#include <type_traits>

/* Adapters are templates, so that a project's own function of the same name wins instead of colliding.
 * The parameter is a number, so that a call with explicit type arguments never selects an adapter. */
#define HIPIFY_DEVICE_FUNCTION \
    template <int = 0>         \
    __device__ inline
#define HIPIFY_HOST_DEVICE_FUNCTION \
    template <int = 0>              \
    __host__ __device__ inline

#ifdef __clang__
/* Opens a block whose operations are each rounded, whatever the compiler flags. */
#define HIPIFY_UNFUSED _Pragma("clang fp contract(off) reassociate(off)")
#else
#define HIPIFY_UNFUSED
#endif

namespace hipify { namespace device {

template <class T>
struct Identity {
    using type = T;
};
/* A parameter that converts its argument instead of taking part in deduction. */
template <class T>
using NotDeduced = typename Identity<T>::type;

template <bool condition>
using Require = typename std::enable_if<condition, int>::type;

template <size_t bytes>
struct UnsignedOfSize;
template <>
struct UnsignedOfSize<1> : Identity<unsigned char> {};
template <>
struct UnsignedOfSize<2> : Identity<unsigned short> {};
template <>
struct UnsignedOfSize<4> : Identity<unsigned> {};
template <>
struct UnsignedOfSize<8> : Identity<unsigned long long> {};
template <class T>
using BitsOf = typename UnsignedOfSize<sizeof(T)>::type;

template <class To, class From>
__host__ __device__ inline To reinterpret(const From& from) {
    static_assert(sizeof(To) == sizeof(From), "the sizes must agree");
    To to;
    __builtin_memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof to);
    return to;
}

template <class T>
__host__ __device__ inline BitsOf<T> bits_of(const T& value) {
    return reinterpret<BitsOf<T>>(value);
}

template <class T>
__host__ __device__ constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}
template <class T>
__host__ __device__ constexpr T greater(T a, T b) {
    return a < b ? b : a;
}

template <class Integer>
struct Range {
    static constexpr Integer lowest = (std::numeric_limits<Integer>::min)();
    static constexpr Integer highest = (std::numeric_limits<Integer>::max)();
};

/* The value of type To that is nearest to an integer. */
template <class To, class From>
__host__ __device__ inline To saturate(From value) {
    if (value < From(1)) return (To)greater<long long>(value, Range<To>::lowest);
    return (To)lesser<unsigned long long>(value, Range<To>::highest);
}

}}  // namespace hipify::device

#endif
