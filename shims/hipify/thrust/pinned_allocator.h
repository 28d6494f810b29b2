/* The allocator of page-locked host memory that Thrust had up to CUDA 11. */
#ifndef HIPIFY_THRUST_PINNED_ALLOCATOR_H
#define HIPIFY_THRUST_PINNED_ALLOCATOR_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#include <new>

namespace hipify { namespace allocators {

template <class T>
struct pinned_allocator {
    using value_type = T;
    using pointer = T*;
    using const_pointer = const T*;
    using reference = T&;
    using const_reference = const T&;
    using size_type = size_t;
    using difference_type = ptrdiff_t;

    template <class Other>
    struct rebind {
        using other = pinned_allocator<Other>;
    };

    pinned_allocator() = default;

    template <class Other>
    __host__ __device__ pinned_allocator(const pinned_allocator<Other>&) {}

    size_t max_size() const { return size_t(-1) / sizeof(T); }

    T* allocate(size_t count, const void* = nullptr) {
        void* memory = nullptr;
        if (count > max_size() || hipHostMalloc(&memory, count * sizeof(T)) != hipSuccess)
            throw std::bad_alloc();
        return static_cast<T*>(memory);
    }

    void deallocate(T* memory, size_t) { static_cast<void>(hipHostFree(memory)); }

    __host__ __device__ bool operator==(const pinned_allocator&) const { return true; }
    __host__ __device__ bool operator!=(const pinned_allocator&) const { return false; }
};

}}  // namespace hipify::allocators

/* Translated code uses this name, which no macro of the user's can touch. */
namespace hipify_thrust = hipify::allocators;

#include <hipify/end.h>

#endif
