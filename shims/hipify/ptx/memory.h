/* PTX's addresses, memory orders, half-precision atomics and cp.async. */
#ifndef HIPIFY_PTX_MEMORY_H
#define HIPIFY_PTX_MEMORY_H

#include <hipify/device/atomics.h>
#include <hipify/device/memory.h>
#include <hipify/device/narrow_float.h>
#include <hipify/ptx/statement.h>

namespace hipify { namespace ptx {

template <class T, size_t length>
struct alignas(sizeof(T) * length) Vector {
    T at[length];
};

template <class T>
__device__ inline T* anywhere(size_t address) {
    return (T*)address;
}
template <class T>
__device__ inline T* in_global(size_t address) {
    return (T*)(GlobalPointer)address;
}
template <class T>
__device__ inline T* in_shared(size_t address) {
    return (T*)hipify_cvta_shared_to_generic((unsigned)address);
}
template <class T>
__device__ inline T* in_local(size_t address) {
    return (T*)hipify_cvta_local_to_generic((unsigned)address);
}

#define HIPIFY_FENCES(scope, name)                                                               \
    __device__ inline void acquire_##scope() { __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, name); } \
    __device__ inline void release_##scope() { __builtin_amdgcn_fence(__ATOMIC_RELEASE, name); }
HIPIFY_FENCES(block, "workgroup")
HIPIFY_FENCES(device, "agent")
HIPIFY_FENCES(system, "")
#undef HIPIFY_FENCES

/* A word holds one element or two. */
template <class Format, Access access, class Word>
__device__ inline Word atomic_add_each(Word* address, Word b) {
    return atomic_update<scope_of(access)>(address, [=](Word a) {
        Word sum = 0;
        for (unsigned shift = 0; shift < 8 * sizeof(Word); shift += 16) {
            const Format x{(unsigned short)(a >> shift)}, y{(unsigned short)(b >> shift)};
            sum |= Word(Format::nearest(x.value() + y.value()).bits) << shift;
        }
        return sum;
    });
}
template <Access access, class Word>
__device__ inline Word atomic_add_f16(Word* address, Word value) {
    return atomic_add_each<Half, access>(address, value);
}
template <Access access, class Word>
__device__ inline Word atomic_add_bf16(Word* address, Word value) {
    return atomic_add_each<BFloat16, access>(address, value);
}

}}  // namespace hipify::ptx

#endif
