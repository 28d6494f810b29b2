/* cuda::std::span, which libcu++ offers before C++20. */
#ifndef HIPIFY_LIBCUDACXX_SPAN_H
#define HIPIFY_LIBCUDACXX_SPAN_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/std.h>

namespace cuda { namespace std {

constexpr size_t dynamic_extent = size_t(-1);

/* Its members are constexpr, which also makes them device functions. */
template <class T, size_t Extent = dynamic_extent>
class span {
    template <class Pointer>
    using IfFits = ::hipify::device::Require<
        is_convertible<typename remove_pointer<Pointer>::type (*)[], T (*)[]>::value>;

public:
    using element_type = T;
    using value_type = typename remove_cv<T>::type;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using pointer = T*;
    using const_pointer = const T*;
    using reference = T&;
    using const_reference = const T&;
    using iterator = T*;
    using reverse_iterator = ::std::reverse_iterator<T*>;
    static constexpr size_t extent = Extent;

    constexpr span() = default;
    constexpr span(T* first, size_t count) : first_(first), count_(count) {}
    template <class U, IfFits<U*> = 0>
    constexpr span(T* first, U* last) : span(first, size_t(last - first)) {}
    template <size_t count>
    constexpr span(type_identity_t<T> (&items)[count]) : span(items, count) {}
    template <class Range, IfFits<decltype(declval<Range&>().data())> = 0>
    constexpr span(Range&& range) : span(range.data(), size_t(range.size())) {}

    constexpr T* data() const { return first_; }
    constexpr size_t size() const { return count_; }
    constexpr size_t size_bytes() const { return count_ * sizeof(T); }
    constexpr bool empty() const { return count_ == 0; }
    constexpr T& operator[](size_t index) const { return first_[index]; }
    constexpr T& front() const { return first_[0]; }
    constexpr T& back() const { return first_[count_ - 1]; }
    constexpr T* begin() const { return first_; }
    constexpr T* end() const { return first_ + count_; }
    constexpr reverse_iterator rbegin() const { return reverse_iterator(end()); }
    constexpr reverse_iterator rend() const { return reverse_iterator(begin()); }

    constexpr span<T> first(size_t count) const { return {first_, count}; }
    constexpr span<T> last(size_t count) const { return {end() - count, count}; }
    constexpr span<T> subspan(size_t offset, size_t count = dynamic_extent) const {
        return {first_ + offset, count == dynamic_extent ? count_ - offset : count};
    }
    template <size_t count>
    constexpr span<T, count> first() const {
        return first(count);
    }
    template <size_t count>
    constexpr span<T, count> last() const {
        return last(count);
    }
    template <size_t offset, size_t count = dynamic_extent>
    constexpr span<T, count != dynamic_extent || Extent == dynamic_extent ? count : Extent - offset> subspan()
        const {
        return subspan(offset, count);
    }

private:
    T* first_ = nullptr;
    size_t count_ = 0;
};

#ifdef __cpp_deduction_guides
template <class T, class End>
span(T*, End) -> span<T>;
template <class T, size_t count>
span(T (&)[count]) -> span<T, count>;
template <class T, size_t count>
span(array<T, count>&) -> span<T, count>;
template <class T, size_t count>
span(const array<T, count>&) -> span<const T, count>;
template <class Range>
span(Range&& range) -> span<remove_pointer_t<decltype(range.data())>>;
#endif

}}  // namespace cuda::std

#include <hipify/end.h>

#endif
