/* An asm statement's operands, and the state that passes from one statement to the next. */
#ifndef HIPIFY_PTX_STATEMENT_H
#define HIPIFY_PTX_STATEMENT_H

#include <hipify/device/basics.h>
#include <hipify/warp/lanes.h>

namespace hipify { namespace ptx {

using namespace hipify::device;

/* A register that is copied to its variable when the statement ends, so an input never sees the change. */
template <class Register, class Variable>
struct Output {
    Variable& variable;
    Register value;
    __device__ operator Register&() { return value; }
    __device__ ~Output() { variable = (typename std::remove_cv<Variable>::type)value; }
    __device__ Output(Variable& target) : variable(target), value((Register)target) {}
    Output(const Output&) = delete;
};

template <class Register, class Variable>
__device__ inline Output<Register, Variable> output(Variable& variable) {
    return {variable};
}

template <class Body, class... Operands>
__device__ inline __attribute__((always_inline)) void run(Body body, Operands&&... operands) {
    body(operands...);
}

/* Stops the compiler from moving or dropping memory accesses, as `volatile` or a "memory" clobber does. */
__device__ inline void keep_order() { asm volatile("" ::: "memory"); }

/* Stops the compiler from reasoning about a value. */
template <class T>
__device__ inline void hide(T& value) {
#ifdef __HIP_DEVICE_COMPILE__
    typename std::conditional<sizeof(T) == 8, unsigned long long, unsigned>::type bits = bits_of(value);
    asm volatile("" : "+v"(bits));
    value = reinterpret<T>(BitsOf<T>(bits));
#else
    (void)value;
#endif
}

/* A carry may be set in one function and used in another, and shared memory is the only place for a
 * thread's own global. Within a straight run of instructions the compiler keeps it in a register. */
template <int = 0>
__device__ inline bool& carry_flag() {
    __shared__ bool flags[1024];
    return flags[hipify::warp::thread_rank()];
}

/* Never defined. The compiler objects only to a call that is left after optimisation. */
__device__ __attribute__((error("this inline PTX has no translation"))) void untranslated();

/* A statement whose text comes from macros has a lambda for each text that the translator found. */
constexpr int place_among(const char*) { return 0; }
template <class... Others>
constexpr int place_among(const char* text, const char* first, Others... others) {
    return __builtin_strcmp(text, first) == 0 ? 0 : 1 + place_among(text, others...);
}

struct UnknownText {
    template <class... Operands>
    __device__ void operator()(Operands&...) const {
        untranslated();
    }
};

template <int place, class... Bodies>
using BodyAt = __type_pack_element<place, Bodies..., UnknownText>;

template <class... Bodies>
struct AllBodies : Bodies... {
    __device__ AllBodies(Bodies... bodies) : Bodies(bodies)... {}
};

template <int place, class... Bodies>
__device__ inline BodyAt<place, Bodies...> body_at(Bodies... bodies) {
    return AllBodies<Bodies..., UnknownText>(bodies..., UnknownText());
}

/* The type that holds an operand whose constraint comes from a macro. */
constexpr int place_of_constraint(const char* constraint, const char* letters = "chrlfdn") {
    return !*letters || __builtin_strchr(constraint, *letters)
               ? 0
               : 1 + place_of_constraint(constraint, letters + 1);
}
template <int place>
using HeldAt = __type_pack_element<place, unsigned char, unsigned short, unsigned, unsigned long long, float,
                                   double, long long, unsigned>;

}}  // namespace hipify::ptx

/* Translated code uses this name, which no macro of the user's can touch. */
namespace hipify_ptx = hipify::ptx;

#define HIPIFY_UNTRANSLATED_PTX(...) hipify_ptx::untranslated()

#endif
