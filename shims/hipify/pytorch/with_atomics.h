/* PyTorch adds overloads to atomicAdd, and translated code calls the adapter instead. */
#ifndef HIPIFY_PYTORCH_WITH_ATOMICS_H
#define HIPIFY_PYTORCH_WITH_ATOMICS_H

#ifdef __HIP__

#include <hipify/pytorch/float16.h>

#include <ATen/hip/Atomic.cuh>

/* Each is a template, so that a project's own overload for the type wins. */
#define HIPIFY_PYTORCH_ATOMIC_ADD(Type)                                  \
    template <class = void>                                              \
    __device__ inline auto hipify_atomicAdd(Type* address, Type value) { \
        return gpuAtomicAdd(address, value);                             \
    }
HIPIFY_PYTORCH_ATOMIC_ADD(c10::Half)
HIPIFY_PYTORCH_ATOMIC_ADD(c10::BFloat16)
HIPIFY_PYTORCH_ATOMIC_ADD(bool)
HIPIFY_PYTORCH_ATOMIC_ADD(uint8_t)
HIPIFY_PYTORCH_ATOMIC_ADD(int8_t)
HIPIFY_PYTORCH_ATOMIC_ADD(int16_t)
HIPIFY_PYTORCH_ATOMIC_ADD(int64_t)
#undef HIPIFY_PYTORCH_ATOMIC_ADD

#endif

#endif
