/* dim3 and the built-in variables, which convert to and from the uint3 of vectors.h. */

struct dim3 {
    unsigned x, y, z;
    constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
    constexpr dim3(uint3 sizes) : x(sizes.x), y(sizes.y), z(sizes.z) {}
    constexpr operator uint3() const { return {x, y, z}; }
};

#define HIPIFY_BUILT_IN_VARIABLE(name)                          \
    struct hipify_##name##_t : decltype(hipify_hip_##name) {    \
        __device__ operator uint3() const { return {x, y, z}; } \
        __device__ operator dim3() const { return {x, y, z}; }  \
    };                                                          \
    extern const __device__ __attribute__((weak)) hipify_##name##_t name;
HIPIFY_BUILT_IN_VARIABLE(threadIdx)
HIPIFY_BUILT_IN_VARIABLE(blockIdx)
HIPIFY_BUILT_IN_VARIABLE(blockDim)
HIPIFY_BUILT_IN_VARIABLE(gridDim)
#undef HIPIFY_BUILT_IN_VARIABLE
