// cuRAND in kernels, where a seed gives the same numbers, and from the host, where only the distribution is
// kept. libraries: curand
#include <curand.h>
#include <curand_kernel.h>

#include <cmath>

#include "show.cuh"

constexpr int THREADS = 3;

template <class State>
__global__ void seed(State* states) {
    curand_init(1234, threadIdx.x, 5, &states[threadIdx.x]);
}

template <class State>
__global__ void draw(State* states, unsigned* words, float* reals) {
    State state = states[threadIdx.x];
    words[threadIdx.x] = curand(&state);
    reals[threadIdx.x] = curand_uniform(&state);
    reals[THREADS + threadIdx.x] = curand_normal(&state);
    states[threadIdx.x] = state;
}

template <class State>
static void in_kernels(const char* name) {
    DeviceVector<State> states(THREADS);
    DeviceVector<unsigned> words(THREADS);
    DeviceVector<float> reals(2 * THREADS);
    seed<<<1, THREADS>>>(states.data);
    for (int round = 0; round < 2; ++round) {
        draw<<<1, THREADS>>>(states.data, words.data, reals.data);
        show(name, words.read());
        show_within(1e-5, "  uniform and normal", reals.read());
    }
}

static std::vector<double> mean_and_deviation(const std::vector<float>& values) {
    double sum = 0, squares = 0;
    for (double value : values) sum += value, squares += value * value;
    const double mean = sum / values.size();
    return {mean, std::sqrt(squares / values.size() - mean * mean)};
}

static void from_the_host() {
    DeviceVector<float> values(8192);
    curandGenerator_t generator;
    CHECK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
    CHECK(curandSetPseudoRandomGeneratorSeed(generator, 7));
    CHECK(curandGenerateUniform(generator, values.data, values.size));
    show_within(0.03, "uniform: mean and deviation", mean_and_deviation(values.read()));
    CHECK(curandGenerateNormal(generator, values.data, values.size, 3, 2));
    show_within(0.03, "normal: mean and deviation", mean_and_deviation(values.read()));
    CHECK(curandDestroyGenerator(generator));

    CHECK(curandCreateGenerator(&generator, CURAND_RNG_QUASI_SOBOL32));
    CHECK(curandSetQuasiRandomGeneratorDimensions(generator, 2));
    CHECK(curandGenerateUniform(generator, values.data, 16));
    show_within(1e-6, "Sobol's sequence in two dimensions", download(values.data, 16));
    CHECK(curandDestroyGenerator(generator));
}

int main() {
    in_kernels<curandState>("XORWOW");
    in_kernels<curandStatePhilox4_32_10_t>("Philox");
    from_the_host();
    return failed_calls;
}
