/* array, pair and tuple. Until C++20 the standard library's cannot be assigned or filled in device code. */
#ifndef HIPIFY_LIBCUDACXX_CONTAINERS_H
#define HIPIFY_LIBCUDACXX_CONTAINERS_H

#include <array>
#include <tuple>
#include <utility>

#if __cplusplus == 201703L
namespace hipify { namespace device {

template <class To, class From, size_t... index>
constexpr void assign_each(To& to, const From& from, std::index_sequence<index...>) {
    ((std::get<index>(to) = std::get<index>(from)), ...);
}

}}  // namespace hipify::device

namespace cuda { namespace std {

template <class T, size_t count>
struct array : ::std::array<T, count> {
    constexpr void fill(const T& value) {
        for (T& item : *this) item = value;
    }
};
template <class T, class... Rest>
array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;

template <class A, class B>
struct pair;
template <class... Items>
struct tuple;

}}  // namespace cuda::std

namespace std {

template <class T, size_t count>
struct tuple_size<::cuda::std::array<T, count>> : tuple_size<array<T, count>> {};
template <class A, class B>
struct tuple_size<::cuda::std::pair<A, B>> : tuple_size<pair<A, B>> {};
template <class... Items>
struct tuple_size<::cuda::std::tuple<Items...>> : tuple_size<tuple<Items...>> {};

template <size_t index, class T, size_t count>
struct tuple_element<index, ::cuda::std::array<T, count>> : tuple_element<index, array<T, count>> {};
template <size_t index, class A, class B>
struct tuple_element<index, ::cuda::std::pair<A, B>> : tuple_element<index, pair<A, B>> {};
template <size_t index, class... Items>
struct tuple_element<index, ::cuda::std::tuple<Items...>> : tuple_element<index, tuple<Items...>> {};

}  // namespace std

namespace cuda { namespace std {

/* Inherited constructors would be host functions, so these pass their arguments on. */
#define HIPIFY_ASSIGNABLE(Name, count, ...)                                                           \
    using Base = ::std::Name<__VA_ARGS__>;                                                            \
    Name() = default;                                                                                 \
    Name(const Name&) = default;                                                                      \
    Name(Name&&) = default;                                                                           \
    template <class... Parts, ::std::enable_if_t<::std::is_constructible_v<Base, Parts...>, int> = 0> \
    constexpr Name(Parts&&... parts) : Base(static_cast<Parts&&>(parts)...) {}                        \
    constexpr Name& operator=(const Name& other) { return operator= <Name>(other); }                  \
    template <class Other, ::std::enable_if_t<::std::tuple_size<Other>::value == count, int> = 0>     \
    constexpr Name& operator=(const Other& other) {                                                   \
        ::hipify::device::assign_each(*this, other, ::std::make_index_sequence<count>());             \
        return *this;                                                                                 \
    }
template <class A, class B>
struct pair : ::std::pair<A, B> {
    HIPIFY_ASSIGNABLE(pair, 2, A, B)
};
template <class... Items>
struct tuple : ::std::tuple<Items...> {
    HIPIFY_ASSIGNABLE(tuple, sizeof...(Items), Items...)
};
#undef HIPIFY_ASSIGNABLE

template <class A, class B>
pair(A, B) -> pair<A, B>;
template <class... Items>
tuple(Items...) -> tuple<Items...>;

template <class A, class B>
constexpr pair<A, B> make_pair(A first, B second) {
    return {::std::move(first), ::std::move(second)};
}
template <class... Items>
constexpr tuple<Items...> make_tuple(Items... items) {
    return tuple<Items...>(::std::move(items)...);
}
template <class... Items>
constexpr tuple<Items&...> tie(Items&... items) {
    return tuple<Items&...>(items...);
}

}}  // namespace cuda::std
#endif

#endif
