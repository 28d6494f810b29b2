/* nvcc's __nv_atomic built-ins, which take a memory order and a scope. */
#ifndef HIPIFY_DEVICE_ORDERED_ATOMICS_H
#define HIPIFY_DEVICE_ORDERED_ATOMICS_H

#include <hipify/device/atomics.h>

#define HIPIFY_SCOPE_PARAMETER int scope = __HIP_MEMORY_SCOPE_SYSTEM

template <class T>
__device__ inline typename std::remove_cv<T>::type hipify_atomic_load_n(T* address, int order,
                                                                        HIPIFY_SCOPE_PARAMETER) {
    return __hip_atomic_load(address, order, scope);
}

template <class T>
__device__ inline void hipify_atomic_store_n(T* address, hipify::device::NotDeduced<T> value, int order,
                                             HIPIFY_SCOPE_PARAMETER) {
    __hip_atomic_store(address, value, order, scope);
}

template <class T>
__device__ inline T hipify_atomic_exchange_n(T* address, hipify::device::NotDeduced<T> value, int order,
                                             HIPIFY_SCOPE_PARAMETER) {
    HIPIFY_RETURN_ATOMIC(T, scope, __hip_atomic_exchange(address, value, order, scope));
}

template <class T>
__device__ inline bool hipify_atomic_compare_exchange_n(T* address, T* expected,
                                                        hipify::device::NotDeduced<T> value, bool /* weak */,
                                                        int success, int failure, HIPIFY_SCOPE_PARAMETER) {
    return __hip_atomic_compare_exchange_strong(address, expected, value, success, failure, scope);
}

/* The forms without _n take any type of up to 8 bytes, through pointers. */
template <class T>
__device__ inline void hipify_atomic_load(const T* address, T* result, int order, HIPIFY_SCOPE_PARAMETER) {
    using namespace hipify::device;
    *result = reinterpret<T>(hipify_atomic_load_n((BitsOf<T>*)address, order, scope));
}

template <class T>
__device__ inline void hipify_atomic_store(T* address, const T* value, int order, HIPIFY_SCOPE_PARAMETER) {
    using namespace hipify::device;
    hipify_atomic_store_n((BitsOf<T>*)address, bits_of(*value), order, scope);
}

template <class T>
__device__ inline void hipify_atomic_exchange(T* address, const T* value, T* result, int order,
                                              HIPIFY_SCOPE_PARAMETER) {
    using namespace hipify::device;
    *result = reinterpret<T>(hipify_atomic_exchange_n((BitsOf<T>*)address, bits_of(*value), order, scope));
}

template <class T>
__device__ inline bool hipify_atomic_compare_exchange(T* address, T* expected, const T* value, bool weak,
                                                      int success, int failure, HIPIFY_SCOPE_PARAMETER) {
    using namespace hipify::device;
    BitsOf<T> seen = bits_of(*expected);
    const bool exchanged = hipify_atomic_compare_exchange_n((BitsOf<T>*)address, &seen, bits_of(*value), weak,
                                                            success, failure, scope);
    *expected = reinterpret<T>(seen);
    return exchanged;
}

#define HIPIFY_ORDERED_UPDATE(name, builtin, operand)                                                 \
    template <class T>                                                                                \
    __device__ inline T hipify_atomic_fetch_##name(T* address, hipify::device::NotDeduced<T> value,   \
                                                   int order, HIPIFY_SCOPE_PARAMETER) {               \
        HIPIFY_RETURN_ATOMIC(T, scope, __hip_atomic_fetch_##builtin(address, operand, order, scope)); \
    }
HIPIFY_ORDERED_UPDATE(add, add, value)
HIPIFY_ORDERED_UPDATE(sub, add, T(0) - value)
HIPIFY_ORDERED_UPDATE(and, and, value)
HIPIFY_ORDERED_UPDATE(or, or, value)
HIPIFY_ORDERED_UPDATE(xor, xor, value)
HIPIFY_ORDERED_UPDATE(min, min, value)
HIPIFY_ORDERED_UPDATE(max, max, value)

/* HIP's fences are sequentially consistent, which serves for every order. */
HIPIFY_DEVICE_FUNCTION void hipify_atomic_thread_fence(int order, HIPIFY_SCOPE_PARAMETER) {
    if (order == __ATOMIC_RELAXED) return;
    if (scope == __HIP_MEMORY_SCOPE_SYSTEM) {
        __threadfence_system();
    } else if (scope == __HIP_MEMORY_SCOPE_AGENT) {
        __threadfence();
    } else {
        __threadfence_block();
    }
}

#undef HIPIFY_ORDERED_UPDATE
#undef HIPIFY_SCOPE_PARAMETER

#endif
