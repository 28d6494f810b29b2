/* cuda::std on the host's standard library, whose constexpr functions hipcc also compiles for the device.
 * What is declared here hides the library's version, which is not constexpr or needs a later standard. */
#ifndef HIPIFY_LIBCUDACXX_STD_H
#define HIPIFY_LIBCUDACXX_STD_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <numeric>
#include <ratio>
#include <tuple>
#include <type_traits>
#include <utility>

#include <hipify/device/basics.h>
#include <hipify/libcudacxx/containers.h>

struct __half;
struct __hip_bfloat16;

namespace hipify { namespace device {

/* numeric_limits of a 16-bit float with this many fraction bits. */
template <class T, int fraction_bits>
struct Float16Limits : std::numeric_limits<float> {
    static constexpr int digits = fraction_bits + 1;
    static constexpr int digits10 = fraction_bits * 30103 / 100000;
    static constexpr int max_digits10 = digits * 30103 / 100000 + 2;
    static constexpr int max_exponent = 1 << (14 - fraction_bits);
    static constexpr int min_exponent = 3 - max_exponent;
    static constexpr int max_exponent10 = max_exponent * 30103 / 100000;
    static constexpr int min_exponent10 = (min_exponent - 1) * 30103 / 100000;

    __host__ __device__ static T(min)() { return with_bits(1 << fraction_bits); }
    __host__ __device__ static T(max)() { return with_bits(infinite - 1); }
    __host__ __device__ static T lowest() { return with_bits(0x8000 | (infinite - 1)); }
    __host__ __device__ static T epsilon() { return power_of_two(-fraction_bits); }
    __host__ __device__ static T round_error() { return power_of_two(-1); }
    __host__ __device__ static T infinity() { return with_bits(infinite); }
    __host__ __device__ static T quiet_NaN() { return with_bits(infinite | 1 << (fraction_bits - 1)); }
    __host__ __device__ static T signaling_NaN() { return with_bits(infinite | 1 << (fraction_bits - 2)); }
    __host__ __device__ static T denorm_min() { return with_bits(1); }

private:
    static constexpr int infinite = 0x7fff >> fraction_bits << fraction_bits;
    __host__ __device__ static T with_bits(int bits) { return reinterpret<T>((unsigned short)bits); }
    __host__ __device__ static T power_of_two(int n) {
        return with_bits((max_exponent - 1 + n) << fraction_bits);
    }
};

template <class T, class Bare = typename std::remove_cv<T>::type>
using LimitsOf =
    typename std::conditional<std::is_same<Bare, __half>::value || std::is_same<Bare, __hip_bfloat16>::value,
                              Float16Limits<Bare, std::is_same<Bare, __half>::value ? 10 : 7>,
                              std::numeric_limits<T>>::type;

}}  // namespace hipify::device

namespace cuda {
namespace std {

using namespace ::std;

template <class T>
struct numeric_limits : ::hipify::device::LimitsOf<T> {};

template <class T>
struct type_identity {
    using type = T;
};
template <class T>
using type_identity_t = T;
template <class T>
struct remove_cvref : remove_cv<typename remove_reference<T>::type> {};
template <class T>
using remove_cvref_t = typename remove_cvref<T>::type;

struct identity {
    using is_transparent = void;
    /* Scalars come back by value: rocThrust passes a temporary and would keep a reference to it. */
    template <class T, class Plain = remove_cvref_t<T>>
    __host__ __device__ constexpr typename conditional<is_scalar<Plain>::value, Plain, T&&>::type operator()(
        T&& value) const noexcept {
        return static_cast<T&&>(value);
    }
};

/* HIPIFY_PREFERRED settles a call that also finds the standard library's function by its arguments. */
template <class T, class U = T>
__host__ __device__ inline T exchange(T& object, U&& value) HIPIFY_PREFERRED {
    T old = static_cast<T&&>(object);
    object = static_cast<U&&>(value);
    return old;
}

template <class T>
__host__ __device__ inline void swap(T& a, T& b) HIPIFY_PREFERRED {
    b = ::cuda::std::exchange(a, static_cast<T&&>(b));
}

template <class T, size_t count>
__host__ __device__ inline void swap(T (&a)[count], T (&b)[count]) HIPIFY_PREFERRED {
    for (size_t i = 0; i < count; ++i) ::cuda::std::swap(a[i], b[i]);
}

template <class To, class From>
__host__ __device__ constexpr To bit_cast(const From& from) noexcept {
    return __builtin_bit_cast(To, from);
}

#define HIPIFY_BIT_FUNCTION(Result, name, formula)                             \
    template <class T>                                                         \
    __host__ __device__ constexpr Result name(T x) noexcept HIPIFY_PREFERRED { \
        return Result(formula);                                                \
    }
HIPIFY_BIT_FUNCTION(int, popcount, __builtin_popcountll(x))
HIPIFY_BIT_FUNCTION(int, bit_width, x ? 64 - __builtin_clzll(x) : 0)
HIPIFY_BIT_FUNCTION(int, countl_zero, 8 * sizeof x - bit_width(x))
HIPIFY_BIT_FUNCTION(int, countr_zero, x ? __builtin_ctzll(x) : 8 * sizeof x)
HIPIFY_BIT_FUNCTION(int, countl_one, countl_zero(T(~x)))
HIPIFY_BIT_FUNCTION(int, countr_one, countr_zero(T(~x)))
HIPIFY_BIT_FUNCTION(bool, has_single_bit, popcount(x) == 1)
HIPIFY_BIT_FUNCTION(T, bit_floor, x ? T(1) << (bit_width(x) - 1) : 0)
HIPIFY_BIT_FUNCTION(T, bit_ceil, x > 1 ? T(1) << bit_width(T(x - 1)) : 1)
#undef HIPIFY_BIT_FUNCTION

template <class T>
__host__ __device__ constexpr T rotl(T x, int count) noexcept HIPIFY_PREFERRED {
    return T(x << (unsigned(count) % (8 * sizeof x)) | x >> (-unsigned(count) % (8 * sizeof x)));
}
template <class T>
__host__ __device__ constexpr T rotr(T x, int count) noexcept HIPIFY_PREFERRED {
    return rotl(x, -count);
}

}  // namespace std

template <class T = void>
struct maximum {
    __host__ __device__ constexpr T operator()(const T& a, const T& b) const { return a < b ? b : a; }
};
template <class T = void>
struct minimum {
    __host__ __device__ constexpr T operator()(const T& a, const T& b) const { return a < b ? a : b; }
};
template <>
struct maximum<void> {
    template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
    __host__ __device__ constexpr Common operator()(const A& a, const B& b) const {
        return maximum<Common>()(a, b);
    }
};
template <>
struct minimum<void> {
    template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
    __host__ __device__ constexpr Common operator()(const A& a, const B& b) const {
        return minimum<Common>()(a, b);
    }
};

template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
__host__ __device__ constexpr Common ceil_div(A a, B b) {
    return Common(a / b + (a % b != 0));
}
template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
__host__ __device__ constexpr Common round_up(A a, B b) {
    return Common(::cuda::ceil_div(a, b) * b);
}
template <class A, class B, class Common = typename ::std::common_type<A, B>::type>
__host__ __device__ constexpr Common round_down(A a, B b) {
    return Common(a / b * b);
}

/* This tells nvcc's host pass what a device lambda returns. hipcc's sees that for itself. */
template <class Result, class Function>
__host__ __device__ Function proclaim_return_type(Function function) {
    return function;
}

}  // namespace cuda

#include <hipify/end.h>

#endif
