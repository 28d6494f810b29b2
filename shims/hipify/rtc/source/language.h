/* The parts of the C and C++ libraries that NVRTC has without any header. */

#ifndef NULL
#define NULL 0
#endif
#ifndef __managed__
#define __managed__ __attribute__((managed))
#endif

#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) \
    ((condition) ? (void)0 : __assert_fail(#condition, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

__device__ inline void* operator new(size_t, void* place) { return place; }
__device__ inline void* operator new[](size_t, void* place) { return place; }
__device__ inline void* operator new(size_t bytes) { return malloc(bytes); }
__device__ inline void* operator new[](size_t bytes) { return malloc(bytes); }
__device__ inline void operator delete(void* memory) noexcept { free(memory); }
__device__ inline void operator delete[](void* memory) noexcept { free(memory); }
__device__ inline void operator delete(void* memory, size_t) noexcept { free(memory); }
__device__ inline void operator delete[](void* memory, size_t) noexcept { free(memory); }

namespace std {

#ifndef HIPIFY_RTC_OWN_MOVE_FORWARD
template <class T>
constexpr typename hipify_std::remove_reference<T>::type&& move(T&& value) noexcept {
    return static_cast<typename hipify_std::remove_reference<T>::type&&>(value);
}
template <class T>
constexpr T&& forward(typename hipify_std::remove_reference<T>::type& value) noexcept {
    return static_cast<T&&>(value);
}
template <class T>
constexpr T&& forward(typename hipify_std::remove_reference<T>::type&& value) noexcept {
    return static_cast<T&&>(value);
}
#endif

#ifndef HIPIFY_RTC_OWN_INITIALIZER_LIST
/* The compiler fills in the two members. */
template <class T>
class initializer_list {
    const T* first = nullptr;
    size_t count = 0;

public:
    using value_type = T;
    using iterator = const T*;
    using const_iterator = const T*;
    constexpr size_t size() const noexcept { return count; }
    constexpr const T* begin() const noexcept { return first; }
    constexpr const T* end() const noexcept { return first + count; }
};
#endif

}  // namespace std
