/* Loads and stores with cache hints, and address spaces. */
#ifndef HIPIFY_DEVICE_MEMORY_H
#define HIPIFY_DEVICE_MEMORY_H

#include <hipify/device/basics.h>

namespace hipify { namespace device {

/* How an access treats the caches. An uncached one is volatile. The coherent ones see other threads' writes
 * without a fence, which code that polls with __ldcg or __ldcv relies on. */
enum class Access { cached, streaming, uncached, block_coherent, device_coherent, system_coherent };

__host__ __device__ constexpr int scope_of(Access access) {
    return access == Access::block_coherent    ? __HIP_MEMORY_SCOPE_WORKGROUP
           : access == Access::device_coherent ? __HIP_MEMORY_SCOPE_AGENT
                                               : __HIP_MEMORY_SCOPE_SYSTEM;
}

template <size_t bytes>
struct MemoryWord {
    typedef typename UnsignedOfSize<bytes>::type __attribute__((may_alias)) type;
};
template <>
struct MemoryWord<16> {
    typedef unsigned __attribute__((ext_vector_type(4), may_alias)) type;
};

/* Moves the widest words that an object of this alignment and this kind of access allow. */
template <Access access, size_t alignment, bool coherent = (access > Access::uncached)>
struct Mover {
    typedef typename MemoryWord<lesser<size_t>(alignment, 16)>::type Word;
    __device__ static Word load(const Word* address) {
        if (access == Access::streaming) return __builtin_nontemporal_load(address);
        return access == Access::uncached ? Word(*(const volatile Word*)address) : Word(*address);
    }
    __device__ static void store(Word* address, Word word) {
        if (access == Access::cached) *address = word;
        if (access == Access::streaming) __builtin_nontemporal_store(word, address);
        if (access == Access::uncached) *(volatile Word*)address = word;
    }
};
template <Access access, size_t alignment>
struct Mover<access, alignment, true> {
    typedef typename MemoryWord<lesser<size_t>(alignment, 8)>::type Word;
    __device__ static Word load(const Word* address) {
        return __hip_atomic_load(address, __ATOMIC_RELAXED, scope_of(access));
    }
    __device__ static void store(Word* address, Word word) {
        __hip_atomic_store(address, word, __ATOMIC_RELAXED, scope_of(access));
    }
};

template <Access access, class T>
__device__ inline T load(const T* address) {
    typedef typename Mover<access, alignof(T)>::Word Word;
    T value;
    for (size_t i = 0; i < sizeof(T) / sizeof(Word); ++i) {
        ((Word*)&value)[i] = Mover<access, alignof(T)>::load((const Word*)address + i);
    }
    return value;
}

template <Access access, class T>
__device__ inline void store(T* address, const T& value) {
    typedef typename Mover<access, alignof(T)>::Word Word;
    for (size_t i = 0; i < sizeof(T) / sizeof(Word); ++i) {
        Mover<access, alignof(T)>::store((Word*)address + i, ((const Word*)&value)[i]);
    }
}

/* Fills an aligned block of `size` bytes with `present` bytes from the source, and then zeros. */
template <size_t size>
__device__ inline void copy_padded(void* to, const void* from, size_t present) {
    typedef typename MemoryWord<size>::type Word;
    if (present >= size) {
        *(Word*)to = *(const Word*)from;
        return;
    }
    *(Word*)to = Word();
    for (size_t i = 0; i < present; ++i) ((char*)to)[i] = ((const char*)from)[i];
}

__device__ inline void copy_padded(void* to, const void* from, size_t size, size_t present) {
    if (size == 4) copy_padded<4>(to, from, present);
    if (size == 8) copy_padded<8>(to, from, present);
    if (size == 16) copy_padded<16>(to, from, present);
}

using GlobalPointer = __attribute__((address_space(1))) char*;
using SharedPointer = __attribute__((address_space(3))) char*;
using PrivatePointer = __attribute__((address_space(5))) char*;

}}  // namespace hipify::device

/* These serve every type, so they also win over a project's generic fallback, which may call them. */
template <int = 0, class T>
__device__ inline T hipify_ldg(const T* address) HIPIFY_PREFERRED {
    return *address;
}

#define HIPIFY_LOAD(name, access)                                             \
    template <int = 0, class T>                                               \
    __device__ inline T name(const T* address) HIPIFY_PREFERRED {             \
        return hipify::device::load<hipify::device::Access::access>(address); \
    }
#define HIPIFY_STORE(name, access)                                                                  \
    template <int = 0, class T>                                                                     \
    __device__ inline void name(T* address, hipify::device::NotDeduced<T> value) HIPIFY_PREFERRED { \
        hipify::device::store<hipify::device::Access::access>(address, value);                      \
    }
HIPIFY_LOAD(hipify_ldca, cached)
HIPIFY_LOAD(hipify_ldcs, streaming)
HIPIFY_LOAD(hipify_ldlu, streaming)
HIPIFY_LOAD(hipify_ldcg, device_coherent)
HIPIFY_LOAD(hipify_ldcv, system_coherent)
HIPIFY_STORE(hipify_stwb, cached)
HIPIFY_STORE(hipify_stcs, streaming)
HIPIFY_STORE(hipify_stcg, device_coherent)
HIPIFY_STORE(hipify_stwt, system_coherent)
#undef HIPIFY_LOAD
#undef HIPIFY_STORE

HIPIFY_DEVICE_FUNCTION unsigned hipify_isShared(const void* address) {
#ifdef __HIP_DEVICE_COMPILE__
    return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
#else
    return (void)address, 0;
#endif
}

HIPIFY_DEVICE_FUNCTION unsigned hipify_isLocal(const void* address) {
#ifdef __HIP_DEVICE_COMPILE__
    return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
#else
    return (void)address, 0;
#endif
}

HIPIFY_DEVICE_FUNCTION unsigned hipify_isGlobal(const void* address) {
    return !hipify_isShared(address) && !hipify_isLocal(address);
}

/* Shared and local addresses fit in 32 bits, as on NVIDIA's GPUs. Global and constant ones are generic. */
HIPIFY_DEVICE_FUNCTION size_t hipify_cvta_generic_to_shared(const void* address) {
    return (unsigned)(size_t)(hipify::device::SharedPointer)address;
}
HIPIFY_DEVICE_FUNCTION void* hipify_cvta_shared_to_generic(size_t offset) {
    return (void*)(hipify::device::SharedPointer)offset;
}
HIPIFY_DEVICE_FUNCTION size_t hipify_cvta_generic_to_local(const void* address) {
    return (unsigned)(size_t)(hipify::device::PrivatePointer)address;
}
HIPIFY_DEVICE_FUNCTION void* hipify_cvta_local_to_generic(size_t offset) {
    return (void*)(hipify::device::PrivatePointer)offset;
}
HIPIFY_DEVICE_FUNCTION size_t hipify_cvta_generic_to_global(const void* address) { return (size_t)address; }
HIPIFY_DEVICE_FUNCTION void* hipify_cvta_global_to_generic(size_t address) { return (void*)address; }

#endif
