/* cuda::atomic and cuda::atomic_ref, for host and device code. */
#ifndef HIPIFY_LIBCUDACXX_ATOMIC_H
#define HIPIFY_LIBCUDACXX_ATOMIC_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/std.h>

#include <atomic>

namespace cuda {

enum thread_scope {
    thread_scope_system = 0,
    thread_scope_device = 1,
    thread_scope_block = 2,
    thread_scope_thread = 10
};

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

}  // namespace cuda

namespace hipify { namespace device {

#ifdef __HIP_DEVICE_COMPILE__
template <cuda::thread_scope scope>
struct HipScope {
    static constexpr int value = scope == cuda::thread_scope_system   ? __HIP_MEMORY_SCOPE_SYSTEM
                                 : scope == cuda::thread_scope_device ? __HIP_MEMORY_SCOPE_AGENT
                                 : scope == cuda::thread_scope_block  ? __HIP_MEMORY_SCOPE_WORKGROUP
                                                                      : __HIP_MEMORY_SCOPE_SINGLETHREAD;
};
#define HIPIFY_SCOPED(device_name, host_name, ...)                                      \
    [&] {                                                                               \
        constexpr int reach = HipScope<scope>::value;                                   \
        HIPIFY_RETURN_ATOMIC(T, reach, __hip_atomic_##device_name(__VA_ARGS__, reach)); \
    }()
#else
#define HIPIFY_SCOPED(device_name, host_name, ...) __atomic_##host_name(__VA_ARGS__)
#endif

/* One turn of a loop that waits for another thread. */
__host__ __device__ inline void pause() {
#ifdef __HIP_DEVICE_COMPILE__
    __builtin_amdgcn_s_sleep(1);
#endif
}

/* The operations on a T that `Place::address()` points to. All but sums work on its bits. */
template <class T, cuda::thread_scope scope, class Place>
class AtomicOperations : protected Place {
    using Order = std::memory_order;
    using Bits = BitsOf<T>;
    static constexpr Order strongest = std::memory_order_seq_cst;

public:
    using value_type = T;
    using difference_type = typename std::conditional<std::is_pointer<T>::value, ptrdiff_t, T>::type;
    static constexpr bool is_always_lock_free = true;
    static constexpr size_t required_alignment = sizeof(T);

    AtomicOperations() = default;
    __host__ __device__ constexpr AtomicOperations(typename Place::Initial initial) : Place(initial) {}

    __host__ __device__ bool is_lock_free() const volatile { return true; }
    __host__ __device__ operator T() const volatile { return load(); }

    __host__ __device__ T load(Order order = strongest) const volatile {
        return reinterpret<T>(HIPIFY_SCOPED(load, load_n, word(), int(order)));
    }
    __host__ __device__ void store(T value, Order order = strongest) const volatile {
        HIPIFY_SCOPED(store, store_n, word(), bits_of(value), int(order));
    }
    __host__ __device__ T exchange(T value, Order order = strongest) const volatile {
        return reinterpret<T>(HIPIFY_SCOPED(exchange, exchange_n, word(), bits_of(value), int(order)));
    }

    __host__ __device__ bool compare_exchange_strong(T& expected, T value, Order success, Order failure) const
        volatile {
        Bits seen = bits_of(expected);
#ifdef __HIP_DEVICE_COMPILE__
        const bool swapped = __hip_atomic_compare_exchange_strong(word(), &seen, bits_of(value), int(success),
                                                                  int(failure), HipScope<scope>::value);
#else
        const bool swapped =
            __atomic_compare_exchange_n(word(), &seen, bits_of(value), false, int(success), int(failure));
#endif
        if (!swapped) expected = reinterpret<T>(seen);
        return swapped;
    }
    __host__ __device__ bool compare_exchange_strong(T& expected, T value, Order order = strongest) const
        volatile {
        const Order failure = order == std::memory_order_acq_rel   ? std::memory_order_acquire
                              : order == std::memory_order_release ? std::memory_order_relaxed
                                                                   : order;
        return compare_exchange_strong(expected, value, order, failure);
    }
    template <class... Orders>
    __host__ __device__ bool compare_exchange_weak(T& expected, T value, Orders... orders) const volatile {
        return compare_exchange_strong(expected, value, orders...);
    }

    __host__ __device__ T fetch_add(difference_type step, Order order = strongest) const volatile {
        return add(step, order, std::is_integral<T>());
    }
    __host__ __device__ T fetch_sub(difference_type step, Order order = strongest) const volatile {
        return fetch_add(difference_type(-step), order);
    }
    __host__ __device__ T fetch_min(T value, Order order = strongest) const volatile {
        return update(order, [=](T old) { return lesser(old, value); });
    }
    __host__ __device__ T fetch_max(T value, Order order = strongest) const volatile {
        return update(order, [=](T old) { return greater(old, value); });
    }
#define HIPIFY_BITWISE(name, symbol)                                              \
    __host__ __device__ T name(T value, Order order = strongest) const volatile { \
        return T(HIPIFY_SCOPED(name, name, word(), Bits(value), int(order)));     \
    }                                                                             \
    __host__ __device__ T operator symbol## = (T value) const volatile { return T(name(value) symbol value); }
    HIPIFY_BITWISE(fetch_and, &)
    HIPIFY_BITWISE(fetch_or, |)
    HIPIFY_BITWISE(fetch_xor, ^)
#undef HIPIFY_BITWISE

    __host__ __device__ T operator+=(difference_type step) const volatile {
        return T(fetch_add(step) + step);
    }
    __host__ __device__ T operator-=(difference_type step) const volatile {
        return T(fetch_sub(step) - step);
    }
    __host__ __device__ T operator++() const volatile { return *this += 1; }
    __host__ __device__ T operator--() const volatile { return *this -= 1; }
    __host__ __device__ T operator++(int) const volatile { return fetch_add(1); }
    __host__ __device__ T operator--(int) const volatile { return fetch_sub(1); }

    /* A waiter polls, so there is nobody to wake. */
    __host__ __device__ void wait(T old, Order order = strongest) const volatile {
        while (bits_of(load(order)) == bits_of(old)) device::pause();
    }
    __host__ __device__ void notify_one() const volatile {}
    __host__ __device__ void notify_all() const volatile {}

private:
    typedef Bits __attribute__((may_alias)) Word;
    __host__ __device__ Word* word() const volatile {
        return (Word*)const_cast<const AtomicOperations*>(this)->address();
    }

    template <class Change>
    __host__ __device__ T update(Order order, Change change) const volatile {
        T old = load(std::memory_order_relaxed);
        while (!compare_exchange_strong(old, change(old), order)) {
        }
        return old;
    }
    __host__ __device__ T add(difference_type step, Order order, std::true_type) const volatile {
        return T(HIPIFY_SCOPED(fetch_add, fetch_add, word(), Bits(step), int(order)));
    }
    __host__ __device__ T add(difference_type step, Order order, std::false_type) const volatile {
        return update(order, [=](T old) { return T(old + step); });
    }
};
#undef HIPIFY_SCOPED

/* The default constructor is trivial, so that an atomic can be __shared__. */
template <class T>
struct OwnedValue {
    using Initial = T;
    OwnedValue() = default;
    __host__ __device__ constexpr OwnedValue(T initial) : value(initial) {}
    OwnedValue(const OwnedValue&) = delete;
    __host__ __device__ T* address() const { return &value; }
    alignas(sizeof(T)) mutable T value;
};

template <class T>
struct BorrowedValue {
    using Initial = T&;
    __host__ __device__ explicit BorrowedValue(T& object) : pointer(&object) {}
    __host__ __device__ T* address() const { return pointer; }
    T* pointer;
};

}}  // namespace hipify::device

namespace cuda {

template <class T, thread_scope scope = thread_scope_system>
struct atomic : hipify::device::AtomicOperations<T, scope, hipify::device::OwnedValue<T>> {
    atomic() = default;
    __host__ __device__ constexpr atomic(T initial) : atomic::AtomicOperations(initial) {}
    __host__ __device__ T operator=(T value) { return this->store(value), value; }
    __host__ __device__ T operator=(T value) volatile { return this->store(value), value; }
};

template <class T, thread_scope scope = thread_scope_system>
struct atomic_ref : hipify::device::AtomicOperations<typename ::std::remove_cv<T>::type, scope,
                                                     hipify::device::BorrowedValue<T>> {
    __host__ __device__ explicit atomic_ref(T& object) : atomic_ref::AtomicOperations(object) {}
    atomic_ref(const atomic_ref&) = default;
    atomic_ref& operator=(const atomic_ref&) = delete;
    __host__ __device__ typename atomic_ref::value_type operator=(T value) const {
        return this->store(value), value;
    }
};

__host__ __device__ inline void atomic_thread_fence(
    memory_order order, thread_scope scope = thread_scope_system) HIPIFY_PREFERRED {
#ifdef __HIP_DEVICE_COMPILE__
    if (order == memory_order_relaxed) return;
    if (scope == thread_scope_system) __threadfence_system();
    if (scope == thread_scope_device) __threadfence();
    if (scope == thread_scope_block) __threadfence_block();
#else
    (void)scope, __atomic_thread_fence(int(order));
#endif
}

namespace std {

using ::cuda::atomic;
using ::cuda::atomic_ref;
using ::cuda::atomic_thread_fence;
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_long = atomic<long>;
using atomic_ulong = atomic<unsigned long>;
using atomic_llong = atomic<long long>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_size_t = atomic<size_t>;
using atomic_int32_t = atomic<int32_t>;
using atomic_uint32_t = atomic<uint32_t>;
using atomic_int64_t = atomic<int64_t>;
using atomic_uint64_t = atomic<uint64_t>;

struct atomic_flag : private atomic<bool> {
    atomic_flag() = default;
    __host__ __device__ constexpr atomic_flag(bool is_set) : atomic<bool>(is_set) {}
    using atomic<bool>::notify_all;
    using atomic<bool>::notify_one;
    using atomic<bool>::wait;
    __host__ __device__ bool test(memory_order order = memory_order_seq_cst) const volatile {
        return load(order);
    }
    __host__ __device__ void clear(memory_order order = memory_order_seq_cst) volatile {
        store(false, order);
    }
    __host__ __device__ bool test_and_set(memory_order order = memory_order_seq_cst) volatile {
        return this->exchange(true, order);
    }
};

}  // namespace std
}  // namespace cuda

#include <hipify/end.h>

#endif
