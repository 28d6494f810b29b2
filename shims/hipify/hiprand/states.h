/* cuRAND's pseudorandom device states, as overloads of hipRAND's functions.
 *
 * hipRAND's own states have constructors, so they cannot be __shared__ or __device__ variables. These hold
 * one as plain bytes. For XORWOW and Philox, they also make a seed give cuRAND's numbers. */
#ifndef HIPIFY_HIPRAND_STATES_H
#define HIPIFY_HIPRAND_STATES_H

#include <hiprand/hiprand_kernel.h>

#define HIPIFY_RAND static inline __host__ __device__

/* Both libraries seed XORWOW with (half ^ mask) * factor for each half of the seed, but with other constants.
 * The factors are odd, so there is a seed that leads rocRAND to cuRAND's product. */
HIPIFY_RAND unsigned long long hipify_xorwow_seed(unsigned long long seed) {
    constexpr unsigned low_inverse = 3726514529u, high_inverse = 519072453u;
    static_assert(low_inverse * 1228688033u == 1 && high_inverse * 2073658381u == 1, "of rocRAND's factors");
    const unsigned low = ((unsigned)seed ^ 0xaad26b49u) * 1099087573u * low_inverse ^ 0x2c7f967fu;
    const unsigned high = ((unsigned)(seed >> 32) ^ 0xf7dcefddu) * 2591861531u * high_inverse ^ 0xa03697cbu;
    return (unsigned long long)high << 32 | low;
}

/* A draw stands for the middle of its step, where rocRAND takes the end. */
HIPIFY_RAND float hipify_unit_float(unsigned draw) { return (float)draw * 0x1p-32f + 0x1p-33f; }

HIPIFY_RAND double hipify_unit_double(unsigned first, unsigned second) {
    return (double)(first ^ (unsigned long long)second << 21) * 0x1p-53 + 0x1p-54;
}

#define HIPIFY_RAND_DRAW(State, Result, name, call) \
    HIPIFY_RAND Result name(State* state) { return call(state->engine()); }
#define HIPIFY_RAND_LOG_NORMAL(State, Result, Real, name, call)        \
    HIPIFY_RAND Result name(State* state, Real mean, Real deviation) { \
        return call(state->engine(), mean, deviation);                 \
    }

#define HIPIFY_RAND_STATE(State, Engine, seed_of)                                                            \
    struct State {                                                                                           \
        alignas(Engine) unsigned char bytes[sizeof(Engine)];                                                 \
        __host__ __device__ Engine* engine() { return __builtin_launder(reinterpret_cast<Engine*>(bytes)); } \
    };                                                                                                       \
    HIPIFY_RAND void hiprand_init(unsigned long long seed, unsigned long long sequence,                      \
                                  unsigned long long offset, State* state) {                                 \
        const Engine seeded(seed_of(seed), sequence, offset);                                                \
        __builtin_memcpy(state->bytes, &seeded, sizeof seeded);                                              \
    }                                                                                                        \
    HIPIFY_RAND void skipahead(unsigned long long count, State* state) {                                     \
        skipahead(count, state->engine());                                                                   \
    }                                                                                                        \
    HIPIFY_RAND_DRAW(State, unsigned, hiprand, rocrand)                                                      \
    HIPIFY_RAND_DRAW(State, float, hiprand_normal, rocrand_normal)                                           \
    HIPIFY_RAND_DRAW(State, float2, hiprand_normal2, rocrand_normal2)                                        \
    HIPIFY_RAND_DRAW(State, double, hiprand_normal_double, rocrand_normal_double)                            \
    HIPIFY_RAND_DRAW(State, double2, hiprand_normal2_double, rocrand_normal_double2)                         \
    HIPIFY_RAND_LOG_NORMAL(State, float, float, hiprand_log_normal, rocrand_log_normal)                      \
    HIPIFY_RAND_LOG_NORMAL(State, float2, float, hiprand_log_normal2, rocrand_log_normal2)                   \
    HIPIFY_RAND_LOG_NORMAL(State, double, double, hiprand_log_normal_double, rocrand_log_normal_double)      \
    HIPIFY_RAND_LOG_NORMAL(State, double2, double, hiprand_log_normal2_double, rocrand_log_normal_double2)   \
    HIPIFY_RAND unsigned hiprand_poisson(State* state, double mean) {                                        \
        return rocrand_poisson(state->engine(), mean);                                                       \
    }                                                                                                        \
    HIPIFY_RAND unsigned hiprand_discrete(State* state, hiprandDiscreteDistribution_t distribution) {        \
        return rocrand_discrete(state->engine(), distribution);                                              \
    }

HIPIFY_RAND_STATE(hipifyrandState, rocrand_state_xorwow, hipify_xorwow_seed)
HIPIFY_RAND_STATE(hipifyrandStatePhilox, rocrand_state_philox4x32_10, )
HIPIFY_RAND_STATE(hipifyrandStateMrg, rocrand_state_mrg32k3a, )

HIPIFY_RAND void skipahead_sequence(unsigned long long count, hipifyrandState* state) {
    skipahead_subsequence(count, state->engine());
}
HIPIFY_RAND float hiprand_uniform(hipifyrandState* state) { return hipify_unit_float(hiprand(state)); }
HIPIFY_RAND double hiprand_uniform_double(hipifyrandState* state) {
    const unsigned first = hiprand(state);
    return hipify_unit_double(first, hiprand(state));
}

HIPIFY_RAND void skipahead_sequence(unsigned long long count, hipifyrandStatePhilox* state) {
    skipahead_subsequence(count, state->engine());
}
HIPIFY_RAND_DRAW(hipifyrandStatePhilox, uint4, hiprand4, rocrand4)
HIPIFY_RAND_DRAW(hipifyrandStatePhilox, float4, hiprand_normal4, rocrand_normal4)
HIPIFY_RAND_DRAW(hipifyrandStatePhilox, double4, hiprand_normal4_double, rocrand_normal_double4)
HIPIFY_RAND_LOG_NORMAL(hipifyrandStatePhilox, float4, float, hiprand_log_normal4, rocrand_log_normal4)
HIPIFY_RAND_LOG_NORMAL(hipifyrandStatePhilox, double4, double, hiprand_log_normal4_double,
                       rocrand_log_normal_double4)
HIPIFY_RAND float hiprand_uniform(hipifyrandStatePhilox* state) { return hipify_unit_float(hiprand(state)); }
HIPIFY_RAND float4 hiprand_uniform4(hipifyrandStatePhilox* state) {
    const uint4 draws = hiprand4(state);
    return make_float4(hipify_unit_float(draws.x), hipify_unit_float(draws.y), hipify_unit_float(draws.z),
                       hipify_unit_float(draws.w));
}
/* Philox alone makes a double of one draw. */
HIPIFY_RAND double hiprand_uniform_double(hipifyrandStatePhilox* state) {
    return (hiprand(state) + 1.0) * 0x1p-32;
}
HIPIFY_RAND double2 hiprand_uniform2_double(hipifyrandStatePhilox* state) {
    const uint4 draws = hiprand4(state);
    return make_double2(hipify_unit_double(draws.x, draws.y), hipify_unit_double(draws.z, draws.w));
}
HIPIFY_RAND double4 hiprand_uniform4_double(hipifyrandStatePhilox* state) {
    const double2 first = hiprand_uniform2_double(state), second = hiprand_uniform2_double(state);
    return make_double4(first.x, first.y, second.x, second.y);
}
HIPIFY_RAND uint4 hiprand_poisson4(hipifyrandStatePhilox* state, double mean) {
    return rocrand_poisson4(state->engine(), mean);
}
HIPIFY_RAND uint4 hiprand_discrete4(hipifyrandStatePhilox* state,
                                    hiprandDiscreteDistribution_t distribution) {
    return rocrand_discrete4(state->engine(), distribution);
}

/* MRG32k3a alone has sequences that are longer than its subsequences. */
HIPIFY_RAND void skipahead_sequence(unsigned long long count, hipifyrandStateMrg* state) {
    skipahead_sequence(count, state->engine());
}
HIPIFY_RAND void skipahead_subsequence(unsigned long long count, hipifyrandStateMrg* state) {
    skipahead_subsequence(count, state->engine());
}
HIPIFY_RAND_DRAW(hipifyrandStateMrg, float, hiprand_uniform, rocrand_uniform)
HIPIFY_RAND_DRAW(hipifyrandStateMrg, double, hiprand_uniform_double, rocrand_uniform_double)

/* hipRAND cuts these two offsets to 32 bits. */
template <class Offset>
__device__ void hiprand_init(unsigned long long* directions, Offset offset, hiprandStateSobol64_t* state) {
    hiprand_init(directions, 0u, state);
    skipahead((unsigned long long)offset, state);
}

template <class Offset>
__device__ void hiprand_init(unsigned long long* directions, unsigned long long scramble, Offset offset,
                             hiprandStateScrambledSobol64_t* state) {
    hiprand_init(directions, scramble, 0u, state);
    skipahead((unsigned long long)offset, state);
}

#undef HIPIFY_RAND_STATE
#undef HIPIFY_RAND_LOG_NORMAL
#undef HIPIFY_RAND_DRAW
#undef HIPIFY_RAND

#endif
