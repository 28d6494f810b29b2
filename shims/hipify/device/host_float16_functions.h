/* The part of float16_functions.h for a compiler other than hipcc: functions that keep CUDA's names, and that
 * HIP has only under hipcc. */

#define HIPIFY_HOST_FUNCTION(Result, name, parameters, ...) \
    HIPIFY_HOST_DEVICE_FUNCTION Result name parameters {    \
        using namespace hipify::device;                     \
        return __VA_ARGS__;                                 \
    }
#define HIPIFY_OF_SCALAR(Result, name, ...) HIPIFY_HOST_FUNCTION(Result, name, (HIPIFY_SCALAR a), __VA_ARGS__)
#define HIPIFY_OF_PAIR(Result, name, ...) HIPIFY_HOST_FUNCTION(Result, name, (HIPIFY_PAIR a), __VA_ARGS__)
#define HIPIFY_OF_SCALARS(Result, name, ...) \
    HIPIFY_HOST_FUNCTION(Result, name, (HIPIFY_SCALAR a, HIPIFY_SCALAR b), __VA_ARGS__)
#define HIPIFY_OF_PAIRS(name, ...) \
    HIPIFY_HOST_FUNCTION(HIPIFY_PAIR, name, (HIPIFY_PAIR a, HIPIFY_PAIR b), __VA_ARGS__)

HIPIFY_HOST_FUNCTION(HIPIFY_PAIR, HIPIFY_NAME(__float22, 2_rn), (float2 a),
                     {round_to<HIPIFY_SCALAR>(a.x), round_to<HIPIFY_SCALAR>(a.y)})
HIPIFY_OF_PAIR(float2, HIPIFY_NAME(__, 22float2), make_float2(widen(a.x), widen(a.y)))
HIPIFY_OF_PAIR(float, __low2float, widen(a.x))
HIPIFY_OF_PAIR(float, __high2float, widen(a.y))

HIPIFY_HOST_FUNCTION(HIPIFY_SCALAR, HIPIFY_NAME(__short_as_, ), (short a), reinterpret<HIPIFY_SCALAR>(a))
HIPIFY_HOST_FUNCTION(HIPIFY_SCALAR, HIPIFY_NAME(__ushort_as_, ), (unsigned short a),
                     reinterpret<HIPIFY_SCALAR>(a))
HIPIFY_OF_SCALAR(short, HIPIFY_NAME(__, _as_short), reinterpret<short>(a))
HIPIFY_OF_SCALAR(unsigned short, HIPIFY_NAME(__, _as_ushort), bits_of(a))

HIPIFY_OF_SCALARS(HIPIFY_PAIR, HIPIFY_NAME(__halves2, 2), {a, b})
HIPIFY_OF_PAIR(HIPIFY_SCALAR, HIPIFY_NAME(__low2, ), a.x)
HIPIFY_OF_PAIR(HIPIFY_SCALAR, HIPIFY_NAME(__high2, ), a.y)
HIPIFY_OF_PAIR(HIPIFY_PAIR, HIPIFY_NAME(__low2, 2), {a.x, a.x})
HIPIFY_OF_PAIR(HIPIFY_PAIR, HIPIFY_NAME(__high2, 2), {a.y, a.y})
HIPIFY_OF_PAIR(HIPIFY_PAIR, __lowhigh2highlow, {a.y, a.x})
HIPIFY_OF_PAIRS(HIPIFY_NAME(__lows2, 2), {a.x, b.x})
HIPIFY_OF_PAIRS(HIPIFY_NAME(__highs2, 2), {a.y, b.y})

#define HIPIFY_ARITHMETIC(name, pair_name, symbol)                                            \
    HIPIFY_OF_SCALARS(HIPIFY_SCALAR, name, round_to<HIPIFY_SCALAR>(widen(a) symbol widen(b))) \
    HIPIFY_OF_PAIRS(pair_name, {name(a.x, b.x), name(a.y, b.y)})
HIPIFY_ARITHMETIC(__hadd, __hadd2, +)
HIPIFY_ARITHMETIC(__hsub, __hsub2, -)
HIPIFY_ARITHMETIC(__hmul, __hmul2, *)
HIPIFY_ARITHMETIC(__hdiv, __h2div, /)
HIPIFY_OF_SCALAR(HIPIFY_SCALAR, __hneg, round_to<HIPIFY_SCALAR>(-widen(a)))
HIPIFY_OF_SCALAR(HIPIFY_SCALAR, __habs, round_to<HIPIFY_SCALAR>(__builtin_fabsf(widen(a))))
HIPIFY_OF_PAIR(HIPIFY_PAIR, __hneg2, {__hneg(a.x), __hneg(a.y)})
HIPIFY_OF_PAIR(HIPIFY_PAIR, __habs2, {__habs(a.x), __habs(a.y)})

/* A name that ends in u also holds if either operand is NaN. */
#define HIPIFY_ORDERING(name, symbol)                       \
    HIPIFY_OF_SCALARS(bool, name, widen(a) symbol widen(b)) \
    HIPIFY_OF_SCALARS(bool, name##u, name(a, b) || __hisnan(a) || __hisnan(b))
HIPIFY_OF_SCALAR(bool, __hisnan, __builtin_isnan(widen(a)))
HIPIFY_OF_SCALARS(bool, __hneu, widen(a) != widen(b))
HIPIFY_ORDERING(__heq, ==)
HIPIFY_ORDERING(__hlt, <)
HIPIFY_ORDERING(__hle, <=)
HIPIFY_ORDERING(__hgt, >)
HIPIFY_ORDERING(__hge, >=)

#undef HIPIFY_ORDERING
#undef HIPIFY_ARITHMETIC
#undef HIPIFY_OF_PAIRS
#undef HIPIFY_OF_SCALARS
#undef HIPIFY_OF_PAIR
#undef HIPIFY_OF_SCALAR
#undef HIPIFY_HOST_FUNCTION
