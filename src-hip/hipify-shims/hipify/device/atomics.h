/* Atomics at block, device and system scope, with exactly CUDA's overloads.
 *
 * HIP has overloads that CUDA lacks, such as atomicMax for float, which many projects therefore define
 * themselves. Under these names the project's definitions do not collide with HIP's. */
#ifndef HIPIFY_DEVICE_ATOMICS_H
#define HIPIFY_DEVICE_ATOMICS_H

#include <hipify/device/basics.h>

/* Newer clang assumes that an atomic's memory is the GPU's own, and then picks instructions that are lost on
 * the host's memory or a peer's. CUDA allows that memory at system scope, and programs use it for sums at
 * any. */
#if __has_extension(clang_atomic_attributes)
#define HIPIFY_ON_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define HIPIFY_ON_ANY_MEMORY
#endif
#define HIPIFY_RETURN_ATOMIC(T, scope, ...)                                                              \
    if ((scope) == __HIP_MEMORY_SCOPE_SYSTEM || std::is_floating_point<T>::value) HIPIFY_ON_ANY_MEMORY { \
            return __VA_ARGS__;                                                                          \
        }                                                                                                \
    return __VA_ARGS__

namespace hipify { namespace device {

/* Replaces *address by update(*address) and returns the old value. */
template <int scope, class T, class Update>
__device__ inline T atomic_update(T* address, Update update) {
    BitsOf<T>* word = reinterpret_cast<BitsOf<T>*>(address);
    BitsOf<T> seen = __hip_atomic_load(word, __ATOMIC_RELAXED, scope);
    while (!__hip_atomic_compare_exchange_strong(word, &seen, bits_of<T>(update(reinterpret<T>(seen))),
                                                 __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope)) {
    }
    return reinterpret<T>(seen);
}

}}  // namespace hipify::device

#define HIPIFY_EACH_SCOPE(DEFINE, ...)                        \
    DEFINE(_block, __HIP_MEMORY_SCOPE_WORKGROUP, __VA_ARGS__) \
    DEFINE(, __HIP_MEMORY_SCOPE_AGENT, __VA_ARGS__)           \
    DEFINE(_system, __HIP_MEMORY_SCOPE_SYSTEM, __VA_ARGS__)

#define HIPIFY_ATOMIC(suffix, scope, name, builtin, T)                                                   \
    HIPIFY_DEVICE_FUNCTION T hipify_atomic##name##suffix(T* address, T value) {                          \
        HIPIFY_RETURN_ATOMIC(T, scope, __hip_atomic_##builtin(address, value, __ATOMIC_RELAXED, scope)); \
    }
#define HIPIFY_ATOMIC_INTEGERS(name, builtin)                 \
    HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC, name, builtin, int)      \
    HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC, name, builtin, unsigned) \
    HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC, name, builtin, unsigned long long)
#define HIPIFY_ATOMIC_ALL_INTEGERS(name, builtin) \
    HIPIFY_ATOMIC_INTEGERS(name, builtin)         \
    HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC, name, builtin, long long)
HIPIFY_ATOMIC_INTEGERS(Add, fetch_add)
HIPIFY_ATOMIC_INTEGERS(Exch, exchange)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC, Exch, exchange, float)
HIPIFY_ATOMIC_ALL_INTEGERS(Min, fetch_min)
HIPIFY_ATOMIC_ALL_INTEGERS(Max, fetch_max)
HIPIFY_ATOMIC_ALL_INTEGERS(And, fetch_and)
HIPIFY_ATOMIC_ALL_INTEGERS(Or, fetch_or)
HIPIFY_ATOMIC_ALL_INTEGERS(Xor, fetch_xor)

/* At device scope HIP's own function chooses the instruction, and heeds -munsafe-fp-atomics. */
#define HIPIFY_ATOMIC_ADD_FLOATING(suffix, scope, T)                                                     \
    HIPIFY_DEVICE_FUNCTION T hipify_atomicAdd##suffix(T* address, T value) {                             \
        if (scope == __HIP_MEMORY_SCOPE_AGENT) return atomicAdd(address, value);                         \
        HIPIFY_RETURN_ATOMIC(T, scope, __hip_atomic_fetch_add(address, value, __ATOMIC_RELAXED, scope)); \
    }
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_ADD_FLOATING, float)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_ADD_FLOATING, double)

/* As in CUDA, each element is atomic and the vector is not. */
#define HIPIFY_ATOMIC_ADD_VECTOR(suffix, scope, T)                                                    \
    HIPIFY_DEVICE_FUNCTION T hipify_atomicAdd##suffix(T* address, T value) {                          \
        for (size_t i = 0; i < sizeof(T) / sizeof(float); ++i) {                                      \
            ((float*)&value)[i] = hipify_atomicAdd##suffix((float*)address + i, ((float*)&value)[i]); \
        }                                                                                             \
        return value;                                                                                 \
    }
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_ADD_VECTOR, float2)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_ADD_VECTOR, float4)

#define HIPIFY_ATOMIC_SUB(suffix, scope, T)                                  \
    HIPIFY_DEVICE_FUNCTION T hipify_atomicSub##suffix(T* address, T value) { \
        return hipify_atomicAdd##suffix(address, T(0u - value));             \
    }
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_SUB, int)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_SUB, unsigned)

#define HIPIFY_ATOMIC_CAS(suffix, scope, T)                                                                 \
    HIPIFY_DEVICE_FUNCTION T hipify_atomicCAS##suffix(T* address, T expected, T value) {                    \
        __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, \
                                             scope);                                                        \
        return expected;                                                                                    \
    }
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_CAS, int)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_CAS, unsigned)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_CAS, unsigned short)
HIPIFY_EACH_SCOPE(HIPIFY_ATOMIC_CAS, unsigned long long)

#define HIPIFY_ATOMIC_WRAPPING(suffix, scope_name)                                                \
    HIPIFY_DEVICE_FUNCTION unsigned hipify_atomicInc##suffix(unsigned* address, unsigned limit) { \
        return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, scope_name);       \
    }                                                                                             \
    HIPIFY_DEVICE_FUNCTION unsigned hipify_atomicDec##suffix(unsigned* address, unsigned limit) { \
        return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, scope_name);       \
    }
HIPIFY_ATOMIC_WRAPPING(_block, "workgroup")
HIPIFY_ATOMIC_WRAPPING(, "agent")

/* PCIe has no wrapping atomics, and clang does not replace them as it does the others. */
HIPIFY_DEVICE_FUNCTION unsigned hipify_atomicInc_system(unsigned* address, unsigned limit) {
    return hipify::device::atomic_update<__HIP_MEMORY_SCOPE_SYSTEM>(
        address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}
HIPIFY_DEVICE_FUNCTION unsigned hipify_atomicDec_system(unsigned* address, unsigned limit) {
    return hipify::device::atomic_update<__HIP_MEMORY_SCOPE_SYSTEM>(
        address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

/* The last resort reaches overloads under the original name: HIP's, and those of untranslated headers.
 * Adding const volatile to the pointer makes it a worse match than any other. */
#define HIPIFY_ATOMIC_FALLBACK(name)                                                                     \
    template <int = 0, class T>                                                                          \
    __device__ inline auto hipify_##name(const volatile T* address, hipify::device::NotDeduced<T> value) \
        -> decltype(name((T*)address, value)) {                                                          \
        return name((T*)address, value);                                                                 \
    }
HIPIFY_ATOMIC_FALLBACK(atomicAdd)
HIPIFY_ATOMIC_FALLBACK(atomicSub)
HIPIFY_ATOMIC_FALLBACK(atomicExch)
HIPIFY_ATOMIC_FALLBACK(atomicMin)
HIPIFY_ATOMIC_FALLBACK(atomicMax)
HIPIFY_ATOMIC_FALLBACK(atomicAnd)
HIPIFY_ATOMIC_FALLBACK(atomicOr)
HIPIFY_ATOMIC_FALLBACK(atomicXor)

#undef HIPIFY_ATOMIC
#undef HIPIFY_ATOMIC_INTEGERS
#undef HIPIFY_ATOMIC_ALL_INTEGERS
#undef HIPIFY_ATOMIC_ADD_FLOATING
#undef HIPIFY_ATOMIC_ADD_VECTOR
#undef HIPIFY_ATOMIC_SUB
#undef HIPIFY_ATOMIC_CAS
#undef HIPIFY_ATOMIC_WRAPPING
#undef HIPIFY_ATOMIC_FALLBACK

#endif
