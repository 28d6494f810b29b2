/* Loads and stores with cache hints, and address spaces. */
#ifndef HIPIFY_DEVICE_MEMORY_H
#define HIPIFY_DEVICE_MEMORY_H

#include <hipify/device/basics.h>

namespace hipify {
namespace device {

/* How an access treats the caches. The last three see other threads' writes without a fence, which code
 * that polls with __ldcg or __ldcv relies on. */
enum class Access { cached, streaming, block_coherent, device_coherent, system_coherent };

__host__ __device__ constexpr int scope_of(Access access) {
  return access == Access::block_coherent    ? __HIP_MEMORY_SCOPE_WORKGROUP
         : access == Access::device_coherent ? __HIP_MEMORY_SCOPE_AGENT
                                             : __HIP_MEMORY_SCOPE_SYSTEM;
}

/* The widest word, up to `widest` bytes, that an object of this alignment can be moved in. */
template <size_t bytes> struct MemoryWord {
  typedef typename UnsignedOfSize<bytes>::type __attribute__((may_alias)) type;
};
template <> struct MemoryWord<16> {
  typedef unsigned __attribute__((ext_vector_type(4), may_alias)) type;
};
template <class T, size_t widest> using WordFor = MemoryWord<lesser(alignof(T), widest)>;

template <Access access, class T> __device__ inline void load_into(void* value, const T* address) {
  constexpr bool coherent = access != Access::cached && access != Access::streaming;
  typedef typename WordFor<T, 16>::type Wide;
  typedef typename WordFor<T, 8>::type Atomic;
  char* bytes = static_cast<char*>(value);
  if (coherent) {
    for (size_t i = 0; i < sizeof(T) / sizeof(Atomic); ++i) {
      const Atomic word = __hip_atomic_load((const Atomic*)address + i, __ATOMIC_RELAXED, scope_of(access));
      __builtin_memcpy(bytes + i * sizeof word, &word, sizeof word);
    }
    return;
  }
  for (size_t i = 0; i < sizeof(T) / sizeof(Wide); ++i) {
    const Wide* source = (const Wide*)address + i;
    const Wide word = access == Access::streaming ? __builtin_nontemporal_load(source) : *source;
    __builtin_memcpy(bytes + i * sizeof word, &word, sizeof word);
  }
}

template <Access access, class T> __device__ inline T load(const T* address) {
  T value;
  load_into<access>(&value, address);
  return value;
}

template <Access access, class T> __device__ inline void store(T* address, const T& value) {
  constexpr bool coherent = access != Access::cached && access != Access::streaming;
  typedef typename WordFor<T, 16>::type Wide;
  typedef typename WordFor<T, 8>::type Atomic;
  if (coherent) {
    for (size_t i = 0; i < sizeof(T) / sizeof(Atomic); ++i) {
      const Atomic word = ((const Atomic*)&value)[i];
      __hip_atomic_store((Atomic*)address + i, word, __ATOMIC_RELAXED, scope_of(access));
    }
    return;
  }
  for (size_t i = 0; i < sizeof(T) / sizeof(Wide); ++i) {
    const Wide word = ((const Wide*)&value)[i];
    if (access == Access::streaming) {
      __builtin_nontemporal_store(word, (Wide*)address + i);
    } else {
      ((Wide*)address)[i] = word;
    }
  }
}

/* Fills an aligned block of `size` bytes with `present` bytes from the source, and then zeros. */
template <size_t size> __device__ inline void copy_padded(void* to, const void* from, size_t present) {
  typedef typename MemoryWord<size>::type Word;
  if (present >= size) {
    *(Word*)to = *(const Word*)from;
    return;
  }
  *(Word*)to = Word();
  for (size_t i = 0; i < present; ++i) ((char*)to)[i] = ((const char*)from)[i];
}

using SharedPointer = __attribute__((address_space(3))) char*;
using PrivatePointer = __attribute__((address_space(5))) char*;

}  // namespace device
}  // namespace hipify

/* These serve every type, so they also win over a project's generic fallback, which may call them. */
template <int = 0, class T> __device__ inline T hipify_ldg(const T* address) HIPIFY_PREFERRED {
  return *address;
}

#define HIPIFY_LOAD(name, access)                                                                            \
  template <int = 0, class T> __device__ inline T name(const T* address) HIPIFY_PREFERRED {                  \
    return hipify::device::load<hipify::device::Access::access>(address);                                    \
  }
#define HIPIFY_STORE(name, access)                                                                           \
  template <int = 0, class T>                                                                                \
  __device__ inline void name(T* address, hipify::device::NotDeduced<T> value) HIPIFY_PREFERRED {            \
    hipify::device::store<hipify::device::Access::access>(address, value);                                   \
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
