/* Shuffles. A wave's lanes are in step, so the mask has nothing to wait for and goes unused. */
#ifndef HIPIFY_WARP_SHUFFLE_H
#define HIPIFY_WARP_SHUFFLE_H

#include <hipify/warp/lanes.h>

#include <type_traits>

struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

/* Lanes that only receive often pass an uninitialised variable. */
#if __has_attribute(maybe_undef)
#define HIPIFY_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define HIPIFY_MAYBE_UNSET
#endif

namespace hipify { namespace warp {

/* NVIDIA's hardware reads the low five bits of the lane operand. This also keeps it within the warp. */
constexpr unsigned operand_bits = HIPIFY_WARP_LANES - 1;

/* Each route moves one word. With a width of 32 or less, HIP's shuffles stay in their half of a wave. */
struct from_lane {
    int lane, width;
    HIPIFY_WARP_FUNCTION int operator()(int word) const { return __shfl(word, lane, width); }
};

struct from_below {
    unsigned delta;
    int width;
    HIPIFY_WARP_FUNCTION int operator()(int word) const {
        return __shfl_up(word, delta & operand_bits, width);
    }
};

struct from_above {
    unsigned delta;
    int width;
    HIPIFY_WARP_FUNCTION int operator()(int word) const {
        return __shfl_down(word, delta & operand_bits, width);
    }
};

struct from_partner {
    int lane_bits, width;
    HIPIFY_WARP_FUNCTION int operator()(int word) const {
        return __shfl_xor(word, int(lane_bits & operand_bits), width);
    }
};

/* Moves a value of any size along a route, a word at a time. */
template <class Value, class Route>
HIPIFY_WARP_FUNCTION Value shuffle(Value value, Route route) {
    int words[(sizeof(Value) + 3) / 4] = {};
    __builtin_memcpy(words, static_cast<const void*>(__builtin_addressof(value)), sizeof(Value));
#pragma unroll
    for (int& word : words) word = route(word);
    __builtin_memcpy(static_cast<void*>(__builtin_addressof(value)), words, sizeof(Value));
    return value;
}

template <class Value>
HIPIFY_WARP_FUNCTION Value read_lane(Value value, int lane, int width = HIPIFY_WARP_LANES) {
    return hipify::warp::shuffle(value, from_lane{lane, width});
}

template <class Value>
HIPIFY_WARP_FUNCTION Value read_below(Value value, unsigned delta, int width = HIPIFY_WARP_LANES) {
    return hipify::warp::shuffle(value, from_below{delta, width});
}

template <class Value>
HIPIFY_WARP_FUNCTION Value read_above(Value value, unsigned delta, int width = HIPIFY_WARP_LANES) {
    return hipify::warp::shuffle(value, from_above{delta, width});
}

template <class Value>
HIPIFY_WARP_FUNCTION Value read_partner(Value value, int lane_bits, int width = HIPIFY_WARP_LANES) {
    return hipify::warp::shuffle(value, from_partner{lane_bits, width});
}

}}  // namespace hipify::warp

/* One overload for each of CUDA's, so that arguments convert as they do there (short to int, say) and a
 * project's own overloads and templates rank as they did. Result lets Type be incomplete until a call. */
#define HIPIFY_SHUFFLE(name, read, Operand, Type, Parameter)                                            \
    template <class Result = Type>                                                                      \
    HIPIFY_WARP_FUNCTION Result name##_sync(hipify_warp::mask_t, Parameter value, Operand operand,      \
                                            int width = HIPIFY_WARP_LANES) {                            \
        return hipify_warp::read<Result>(value, operand, width);                                        \
    }                                                                                                   \
    template <class Result = Type>                                                                      \
    HIPIFY_WARP_FUNCTION Result name(Parameter value, Operand operand, int width = HIPIFY_WARP_LANES) { \
        return hipify_warp::read<Result>(value, operand, width);                                        \
    }

#define HIPIFY_SHUFFLES(Type, Parameter)                                    \
    HIPIFY_SHUFFLE(hipify_shfl, read_lane, int, Type, Parameter)            \
    HIPIFY_SHUFFLE(hipify_shfl_up, read_below, unsigned, Type, Parameter)   \
    HIPIFY_SHUFFLE(hipify_shfl_down, read_above, unsigned, Type, Parameter) \
    HIPIFY_SHUFFLE(hipify_shfl_xor, read_partner, int, Type, Parameter)

HIPIFY_SHUFFLES(int, HIPIFY_MAYBE_UNSET int)
HIPIFY_SHUFFLES(unsigned, HIPIFY_MAYBE_UNSET unsigned)
HIPIFY_SHUFFLES(long, HIPIFY_MAYBE_UNSET long)
HIPIFY_SHUFFLES(unsigned long, HIPIFY_MAYBE_UNSET unsigned long)
HIPIFY_SHUFFLES(long long, HIPIFY_MAYBE_UNSET long long)
HIPIFY_SHUFFLES(unsigned long long, HIPIFY_MAYBE_UNSET unsigned long long)
HIPIFY_SHUFFLES(float, HIPIFY_MAYBE_UNSET float)
HIPIFY_SHUFFLES(double, HIPIFY_MAYBE_UNSET double)
HIPIFY_SHUFFLES(__half, const __half&)
HIPIFY_SHUFFLES(__half2, const __half2&)
HIPIFY_SHUFFLES(__hip_bfloat16, const __hip_bfloat16&)
HIPIFY_SHUFFLES(__hip_bfloat162, const __hip_bfloat162&)

/* Code for both vendors may hold its masks in 64 bits. Its overload for a class that converts from __half, as
 * at::Half does, would then fit the mask better than those above, and a call with a __half would be
 * ambiguous. */
#if !HIPIFY_WARP_NATIVE
#define HIPIFY_WITH_WIDE_MASK(name, Operand)                                                              \
    template <class Mask, class Value,                                                                    \
              typename std::enable_if<sizeof(Mask) == 8 &&                                                \
                                          (__is_same(Value, __half) || __is_same(Value, __hip_bfloat16)), \
                                      int>::type = 0>                                                     \
    HIPIFY_WARP_FUNCTION Value name(Mask mask, const Value& value, Operand operand,                       \
                                    int width = HIPIFY_WARP_LANES) {                                      \
        return name(unsigned(mask), value, operand, width);                                               \
    }
HIPIFY_WITH_WIDE_MASK(hipify_shfl_sync, int)
HIPIFY_WITH_WIDE_MASK(hipify_shfl_up_sync, unsigned)
HIPIFY_WITH_WIDE_MASK(hipify_shfl_down_sync, unsigned)
HIPIFY_WITH_WIDE_MASK(hipify_shfl_xor_sync, int)
#undef HIPIFY_WITH_WIDE_MASK
#endif

#undef HIPIFY_SHUFFLES
#undef HIPIFY_SHUFFLE

#endif
