/* Members that CUDA's half and bfloat16 classes have, and HIP's lack or define otherwise.
 *
 * A constructor cannot be added from outside a class, and libraries need HIP's own types. So the wrappers
 * define `protected`, which each class says once, as a macro while HIP's header is read. All that the header
 * includes must be read before that. The members change no layout. */
#ifndef HIPIFY_DEVICE_FLOAT16_MEMBERS_H
#define HIPIFY_DEVICE_FLOAT16_MEMBERS_H

#include <assert.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include <hipify/device/narrow_float.h>

struct __half;
struct __hip_bfloat16;

namespace hipify { namespace device {

template <>
struct FormatOf<__half> : Identity<Half> {};
template <>
struct FormatOf<__hip_bfloat16> : Identity<BFloat16> {};

template <class T, class Wanted>
using RequireSame = Require<std::is_same<T, Wanted>::value>;
template <class T>
using RequireCount = Require<std::is_integral<T>::value && !std::is_same<T, bool>::value>;
template <class T>
using RequireLong = Require<std::is_integral<T>::value && sizeof(T) == 8>;

}}  // namespace hipify::device

/* Only for the versions whose headers are known to be laid out so. */
#if defined(__HIP__) && HIP_VERSION >= 60200000 && HIP_VERSION_MAJOR <= 7
#define HIPIFY_EXTEND_FLOAT16_CLASSES 1
#endif

#define HIPIFY_ASSIGN_ROUNDED(Format, value) \
    __x = hipify::device::round_to<hipify::device::Format>(value).bits

/* Conversions to integers saturate. */
#define HIPIFY_TO_INTEGER_MEMBER(Format, Integer)                                        \
    __host__ __device__ operator Integer() const HIPIFY_PREFERRED {                      \
        const float value = hipify::device::Format{__x}.value();                         \
        return hipify::device::to_integer<Integer, hipify::device::Rounding::rz>(value); \
    }

#define HIPIFY_HALF_MEMBERS                                                \
    template <class T, hipify::device::RequireSame<T, __hip_bfloat16> = 0> \
    __host__ __device__ explicit __half(const T& value) {                  \
        HIPIFY_ASSIGN_ROUNDED(Half, hipify::device::widen(value));         \
    }                                                                      \
    template <class T, hipify::device::RequireCount<T> = 0>                \
    HIPIFY_TO_INTEGER_MEMBER(Half, T)

/* HIP's round twice, through float. */
#define HIPIFY_BFLOAT16_FROM(Number)                                               \
    __host__ __device__ __hip_bfloat16(Number value) HIPIFY_PREFERRED {            \
        HIPIFY_ASSIGN_ROUNDED(BFloat16, value);                                    \
    }                                                                              \
    __host__ __device__ __hip_bfloat16& operator=(Number value) HIPIFY_PREFERRED { \
        return *this = __hip_bfloat16(value);                                      \
    }

#define HIPIFY_BFLOAT16_MEMBERS                                        \
    template <class T, hipify::device::RequireSame<T, __half> = 0>     \
    __host__ __device__ explicit __hip_bfloat16(const T& value) {      \
        HIPIFY_ASSIGN_ROUNDED(BFloat16, hipify::device::widen(value)); \
    }                                                                  \
    template <class T, hipify::device::RequireLong<T> = 0>             \
    __host__ __device__ __hip_bfloat16(T value) {                      \
        HIPIFY_ASSIGN_ROUNDED(BFloat16, value);                        \
    }                                                                  \
    template <class T, hipify::device::RequireLong<T> = 0>             \
    __host__ __device__ __hip_bfloat16& operator=(T value) {           \
        return *this = __hip_bfloat16(value);                          \
    }                                                                  \
    HIPIFY_BFLOAT16_FROM(double)                                       \
    HIPIFY_BFLOAT16_FROM(int)                                          \
    HIPIFY_BFLOAT16_FROM(unsigned)                                     \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, char)                           \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, signed char)                    \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, unsigned char)                  \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, short)                          \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, unsigned short)                 \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, int)                            \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, unsigned)                       \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, long)                           \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, unsigned long)                  \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, long long)                      \
    HIPIFY_TO_INTEGER_MEMBER(BFloat16, unsigned long long)

/* Takes the place of a comparison operator of HIP's that gives another answer than CUDA's. */
#define HIPIFY_CORRECT_OPERATOR(symbol, T, test)                                               \
    __host__ __device__ inline bool operator symbol(const T& a, const T& b) HIPIFY_PREFERRED { \
        return test(a, b);                                                                     \
    }

#endif
