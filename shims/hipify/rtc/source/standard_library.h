/* As much of the standard library as the shims of standalone.h use. It has a namespace of its own, because a
 * source may define `std` itself. */

namespace hipify_std {

template <class T, T constant>
struct integral_constant {
    static constexpr T value = constant;
};
template <bool truth>
using bool_constant = integral_constant<bool, truth>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <class T>
struct type_identity {
    using type = T;
};
template <bool condition, class T = void>
struct enable_if {};
template <class T>
struct enable_if<true, T> : type_identity<T> {};
template <bool condition, class Yes, class No>
struct conditional : type_identity<Yes> {};
template <class Yes, class No>
struct conditional<false, Yes, No> : type_identity<No> {};

#define HIPIFY_TRAIT(name, ...) \
    template <class T>          \
    struct name : __VA_ARGS__ {};
HIPIFY_TRAIT(decay, type_identity<__decay(T)>)
HIPIFY_TRAIT(remove_cv, type_identity<__remove_cv(T)>)
HIPIFY_TRAIT(remove_reference, type_identity<__remove_reference_t(T)>)
HIPIFY_TRAIT(is_arithmetic, bool_constant<__is_arithmetic(T)>)
HIPIFY_TRAIT(is_floating_point, bool_constant<__is_floating_point(T)>)
HIPIFY_TRAIT(is_integral, bool_constant<__is_integral(T)>)
HIPIFY_TRAIT(is_signed, bool_constant<__is_arithmetic(T) && !__is_unsigned(T)>)
#undef HIPIFY_TRAIT

template <class A, class B>
struct is_same : bool_constant<__is_same(A, B)> {};

template <class T>
T&& declval();

template <class Integer>
struct numeric_limits {
    static constexpr int digits = 8 * sizeof(Integer) - is_signed<Integer>::value;
    static constexpr Integer max() { return Integer(~0ull >> (64 - digits)); }
    static constexpr Integer min() { return is_signed<Integer>::value ? -max() - 1 : 0; }
};

using ::ceil;
using ::copysign;
using ::fabs;
using ::floor;
using ::rint;
using ::trunc;

}  // namespace hipify_std
