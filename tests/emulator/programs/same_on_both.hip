// The same functions, compiled for the GPU and for the CPU, on seeded input. Prints each that differs.
#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

using i8 = std::int8_t;
using u8 = std::uint8_t;
using i16 = std::int16_t;
using u16 = std::uint16_t;
using i32 = std::int32_t;
using u32 = std::uint32_t;
using i64 = std::int64_t;
using u64 = std::uint64_t;
using f16 = _Float16;
template <class T, int size>
using Vector = T __attribute__((ext_vector_type(size)));

constexpr int kCount = 2000;
constexpr int kUniformCount = 100;
int checked = 0;

// With one value a block, the compiler uses scalar instructions wherever it has them.
template <class Function, class T, class Result>
__global__ void apply(const T* __restrict__ in, Result* __restrict__ out, Result* __restrict__ uniform_out) {
    if (blockIdx.y == 0) {
        const int index = blockIdx.x * blockDim.x + threadIdx.x;
        if (index < kCount) out[index] = Function{}(in[index], in[kCount + index], in[2 * kCount + index]);
    } else {
        const int index = blockIdx.x;
        uniform_out[index] = Function{}(in[index], in[kCount + index], in[2 * kCount + index]);
    }
}

template <class T>
struct ElementOf {
    using Type = T;
};
template <class T, int size>
struct ElementOf<Vector<T, size>> {
    using Type = T;
};

template <class T>
constexpr bool is_float = !std::is_integral_v<T>;

// Any bits, small numbers and edge values, in equal parts.
template <class T>
T draw(std::mt19937_64& random) {
    const u64 bits = random();
    T value;
    std::memcpy(&value, &bits, sizeof value);
    const int kind = random() % 3;
    if constexpr (is_float<T>) {
        const double edges[] = {0.0,      -0.0,      1,   -1,   0.5,   -2.5,   1.5,
                                INFINITY, -INFINITY, NAN, 6e-8, 1e-40, 1e-310, 65504};
        if (kind == 1) return T(i32(bits) / 1e8);
        if (kind == 2) return T(edges[bits % std::size(edges)]);
        return value != value ? T(NAN) : value;
    } else {
        const T edges[] = {0, 1, T(-1), std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};
        return kind == 0 ? value : kind == 1 ? T(bits % 129 - 64) : edges[bits % std::size(edges)];
    }
}

template <class T>
bool agree(T gpu, T cpu, double tolerance) {
    if (std::memcmp(&gpu, &cpu, sizeof gpu) == 0) return true;
    if constexpr (is_float<T>) {
        const double floor = sizeof(T) == 8 ? 1e-305 : 1e-37;
        if (tolerance > 0 &&
            std::fabs(double(gpu) - double(cpu)) <= tolerance * (std::fabs(double(cpu)) + floor))
            return true;
        return gpu != gpu && cpu != cpu;
    }
    return false;
}

template <class T, class Function>
void check(const char* name, Function function, double tolerance = 0) {
    using Result = decltype(function(T{}, T{}, T{}));
    using In = typename ElementOf<T>::Type;
    using Out = typename ElementOf<Result>::Type;
    T* in;
    Result* out;
    if (hipHostMalloc(&in, 3 * kCount * sizeof(T)) ||
        hipHostMalloc(&out, (kCount + kUniformCount) * sizeof(Result)))
        std::abort();
    std::mt19937_64 random(checked++);
    for (size_t index = 0; index < 3 * kCount * sizeof(T) / sizeof(In); ++index)
        reinterpret_cast<In*>(in)[index] = draw<In>(random);
    apply<Function><<<dim3(kUniformCount, 2), 96>>>(in, out, out + kCount);
    if (hipDeviceSynchronize()) std::abort();

    for (int place = 0; place < kCount + kUniformCount; ++place) {
        const int index = place % kCount;
        const Result expected = function(in[index], in[kCount + index], in[2 * kCount + index]);
        for (size_t element = 0; element < sizeof(Result) / sizeof(Out); ++element) {
            const Out gpu = reinterpret_cast<Out*>(out + place)[element],
                      cpu = reinterpret_cast<const Out*>(&expected)[element];
            if (agree(gpu, cpu, tolerance)) continue;
            const auto input = [&](int which) {
                return double(reinterpret_cast<In*>(in + which * kCount + index)[element]);
            };
            std::printf("%s of %.17g, %.17g, %.17g gave %.17g, not %.17g (%zu-byte input %d)\n", name,
                        input(0), input(1), input(2), double(gpu), double(cpu), sizeof(In), place);
            return;
        }
    }
}

#define SAME(expression, ...) \
    check<T>(#expression,     \
             [] __host__ __device__(T a, T b, T c) { return expression; } __VA_OPT__(, ) __VA_ARGS__)

template <class T>
void check_integers() {
    using U = std::make_unsigned_t<T>;
    constexpr int kBits = 8 * sizeof(T);
    SAME(T(a * u64(b) + c - (U(a) - u64(c)) * 3));
    SAME(T(b == 0 || b == T(-1) ? c : a / b + U(a % b)));
    SAME(T(a / 7 ^ b % 10 ^ c / 16));
    SAME(T(U(a) << (b & (kBits - 1)) ^ a >> (c & (kBits - 1))));
    SAME(T((a & ~b) | (~(a ^ c) & (b >> 3 & 0x1f)) | ~(b | c) << 2));
    SAME(T(a < b ? (b <= c) + 2 * (a != c) : a >= 3 ? b : c));
    SAME(T(__builtin_elementwise_max(__builtin_elementwise_min(a, b),
                                     __builtin_elementwise_min(__builtin_elementwise_max(a, b), c))));
    SAME(T(__builtin_elementwise_add_sat(a, b) ^ __builtin_elementwise_sub_sat(b, c)));
    SAME(__builtin_popcountll(U(a)) + 100 * __builtin_clzll(U(b) | 1) + 10000 * __builtin_ffsll(U(c)));
    SAME(__builtin_bitreverse64(a) ^ __builtin_bswap64(b) ^ __builtin_rotateleft32(a, c));
    SAME(T(__int128_t(a) * b >> kBits));
    SAME(float(a));
    SAME(double(a) + float(u8(b >> (kBits - 8))));
}

template <class T>
void check_floats() {
    SAME(T(T(a + b) * T(c - a)));
    SAME(T(a / b));
    SAME(T(-__builtin_elementwise_abs(a) * 2));
    SAME(__builtin_elementwise_copysign(a, b == b ? b : T(1)));
    SAME(T(__builtin_elementwise_floor(a) + __builtin_elementwise_ceil(b)));
    SAME(T(__builtin_elementwise_trunc(a) - __builtin_elementwise_rint(b)));
    SAME(__builtin_elementwise_round(a));
    SAME(T(__builtin_elementwise_max(__builtin_elementwise_min(a, b), c) + 0));
    SAME((a < b) + 2 * (a >= c) + 4 * (b != c) + 8 * !(a > c) + 16 * __builtin_isunordered(a, b));
    SAME(__builtin_isnan(a) + 2 * __builtin_isinf(b) + 4 * __builtin_isnormal(c) +
         8 * __builtin_issubnormal(a));
    SAME(a > -30000 && a < 30000 ? i32(a) + 3 * i16(a) : 0);
    SAME(double(a) >= 0 && double(a) < 1e18 ? u64(a) + i64(-a) * 3 : 0);
    SAME(float(a));
    SAME(double(a));
    SAME(f16(float(a)));
}

template <class T>
void check_functions(double tolerance) {
    SAME(std::fma(a, b, c));
    SAME(std::sqrt(a));
    SAME(std::fmod(a, b));
    SAME(std::ldexp(a, b > -3000 && b < 3000 ? int(b * 8) : 0));
    SAME(std::logb(a));
    SAME(std::sin(a), tolerance);
    SAME(std::cos(a), tolerance);
    SAME(std::exp(a), tolerance);
    SAME(std::log(a), tolerance);
    SAME(std::pow(a, b), tolerance);
    SAME(std::atan2(a, b), tolerance);
    SAME(std::tanh(a), tolerance);
    SAME(std::erf(a), tolerance);
    SAME(std::cbrt(a), tolerance);
}

template <class T>
void check_vectors() {
    SAME(a * b.yx - c);
    SAME(a.xx + b.yy * c.yx);
    SAME(__builtin_elementwise_max(a, b.yx) + T(0) + __builtin_elementwise_min(b, c));
    if constexpr (is_float<typename ElementOf<T>::Type>) {
        SAME(-a * T(2) + T(1));
    } else {
        SAME((a << (b & T(7))) ^ (c >> (a & T(7))));
        SAME(__builtin_elementwise_add_sat(a, b) ^ __builtin_elementwise_sub_sat(a, c));
    }
}

__host__ __device__ __noinline__ u32 recurse(u32 seed, int depth) {
    return depth == 0 ? seed : recurse(seed * 2654435761u + 1, depth - 1) ^ seed << depth;
}

template <int kSize>
__host__ __device__ u32 shuffle_an_array(u32 a, u32 b, u32 c) {
    u32 values[kSize];
    for (int index = 0; index < kSize; ++index) values[index] = a * index + b;
    for (int turn = 0; turn < 5; ++turn) values[(c >> turn) % kSize] += values[(b >> turn) % kSize];
    return values[a % kSize];
}

__host__ __device__ u32 diverge(u32 a, u32 b) {
    for (u32 turns = b % 40; turns > 0 && a != 1; --turns) {
        switch (a % 4) {
            case 0: a /= 4; break;
            case 2: a /= 2; continue;
            default: a = 3 * a + 1;
        }
        if (a % 17 == 0) return turns;
    }
    return a;
}

int main() {
    check_integers<i8>();
    check_integers<u16>();
    check_integers<i16>();
    check_integers<u32>();
    check_integers<i32>();
    check_integers<u64>();
    check_integers<i64>();
    check_floats<f16>();
    check_floats<float>();
    check_floats<double>();
    check_functions<float>(1e-6);
    check_functions<double>(2e-15);
    check_vectors<Vector<u16, 2>>();
    check_vectors<Vector<i16, 2>>();
    check_vectors<Vector<f16, 2>>();
    check_vectors<Vector<float, 2>>();
    {
        using T = f16;
        SAME(std::fma(float(a), float(b), float(c)));
        SAME(std::fma(-float(a), 3.25f, std::fabs(float(c))));
    }
    using T = u32;
    SAME(recurse(a, b % 6));
    SAME(shuffle_an_array<12>(a, b, c));
    SAME(shuffle_an_array<100>(a, b, c));
    SAME(diverge(a, b));
    SAME((a & 0xffffff) * (b & 0xffffff) + c + u32(i64(i32(a << 8) >> 8) * (i32(b << 8) >> 8) >> 32));
    SAME((a >> 8 & 0xff) | (b & 0xff) << 8 | (c & 0xff0000) | (b >> 16) << 24);
    std::printf("%d functions\n", checked);
}
