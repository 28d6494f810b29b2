// Prints what cuRAND's device generators draw. They also run on the host, so the recording needs no GPU:
//     nvcc -x cu curand_draws.cpp && ./a.out > curand_draws.txt
#define QUALIFIERS static inline __host__ __device__
#include <curand_kernel.h>
#include <stdio.h>

template <class State>
static State draw(const char* generator, unsigned long long seed, unsigned long long sequence,
                  unsigned offset) {
    State state;
    const auto print = [&](const char* what, double value) {
        printf("%s %s %.17g\n", generator, what, value);
    };
    curand_init(seed, sequence, offset, &state);
    print("exact", curand(&state));
    print("float", curand_uniform(&state));
    print("double", curand_uniform_double(&state));
    for (int count = 0; count < 2; ++count) print("float", curand_normal(&state));
    print("double", curand_normal_double(&state));
    print("float", curand_normal_double(&state));  // rocRAND keeps the second of a pair as a float.
    for (int count = 0; count < 2; ++count) print("float", curand_log_normal(&state, 0.5f, 0.25f));
    skipahead(1000ull, &state);
    print("exact", curand(&state));
    skipahead_sequence(3ull, &state);
    print("exact", curand(&state));
    return state;
}

int main() {
    const unsigned long long starts[][3] = {
        {0, 0, 0}, {1234, 77, 5}, {0xfedcba9876543210, 1ull << 40, 100001}};
    for (const auto& start : starts) {
        draw<curandState>("xorwow", start[0], start[1], start[2]);
        auto philox = draw<curandStatePhilox4_32_10_t>("philox", start[0], start[1], start[2]);
        printf("philox exact %u\n", curand4(&philox).w);
        printf("philox float %.9g\n", curand_uniform4(&philox).z);
        printf("philox float %.9g\n", curand_normal4(&philox).w);
        printf("philox double %.17g\n", curand_uniform2_double(&philox).y);
        printf("philox double %.17g\n", curand_normal2_double(&philox).y);
    }
}
