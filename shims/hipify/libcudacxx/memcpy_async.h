/* cuda::memcpy_async. A thread's share is copied when the call returns, so its barrier or pipeline has only
 * to wait for the other threads. */
#ifndef HIPIFY_LIBCUDACXX_MEMCPY_ASYNC_H
#define HIPIFY_LIBCUDACXX_MEMCPY_ASYNC_H

#include <hipify/libcudacxx/std.h>

namespace cuda {

enum class async_contract_fulfillment { none, async };

template <size_t alignment>
struct aligned_size_t {
    static constexpr size_t align = alignment;
    size_t value;
    __host__ __device__ constexpr explicit aligned_size_t(size_t size) : value(size) {}
    __host__ __device__ constexpr operator size_t() const { return value; }
};

}  // namespace cuda

namespace hipify { namespace device {

template <class T>
struct AlignmentOf : std::integral_constant<size_t, alignof(T)> {};
template <>
struct AlignmentOf<void> : std::integral_constant<size_t, 1> {};

template <class T, class Size>
struct CopyAlignment : AlignmentOf<T> {};
template <class T, size_t alignment>
struct CopyAlignment<T, cuda::aligned_size_t<alignment>> : std::integral_constant<size_t, alignment> {};

/* The part of a copy that falls to one of `threads` threads. */
template <size_t alignment>
__host__ __device__ inline void copy_share(void* to, const void* from, size_t bytes, size_t rank,
                                           size_t threads) {
    constexpr size_t step = alignment < 16 ? alignment : 16;
    char* target = (char*)__builtin_assume_aligned(to, step);
    const char* source = (const char*)__builtin_assume_aligned(from, step);
    for (size_t i = rank; i < bytes / step; i += threads) {
        __builtin_memcpy(target + i * step, source + i * step, step);
    }
    for (size_t i = bytes / step * step + rank; i < bytes; i += threads) target[i] = source[i];
}

}}  // namespace hipify::device

namespace cuda {

template <class To, class From, class Size, class Synchroniser>
__host__ __device__ async_contract_fulfillment memcpy_async(To* to, const From* from, Size size,
                                                            Synchroniser&) {
    using Element = typename ::std::conditional<::std::is_same<To, From>::value, To, void>::type;
    hipify::device::copy_share<hipify::device::CopyAlignment<Element, Size>::value>(to, from, size, 0, 1);
    return async_contract_fulfillment::none;
}

template <class Group, class To, class From, class Size, class Synchroniser>
__host__ __device__ async_contract_fulfillment memcpy_async(const Group& group, To* to, const From* from,
                                                            Size size, Synchroniser&) {
    using Element = typename ::std::conditional<::std::is_same<To, From>::value, To, void>::type;
    hipify::device::copy_share<hipify::device::CopyAlignment<Element, Size>::value>(
        to, from, size, group.thread_rank(), group.size());
    return async_contract_fulfillment::none;
}

}  // namespace cuda

#endif
