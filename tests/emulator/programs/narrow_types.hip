// Instructions for narrow types, against the software that HIP's headers use on the host. Prints what
// differs.
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>

#include <cstdio>
#include <random>

// Each GPU converts one family of 8-bit floats in hardware.
#ifdef FNUZ
constexpr auto kFp8 = __HIP_E4M3_FNUZ, kBf8 = __HIP_E5M2_FNUZ;
#else
constexpr auto kFp8 = __HIP_E4M3, kBf8 = __HIP_E5M2;
#endif

constexpr int kCount = 4096, kResults = 7;

struct Input {
    float value;
    char4 bytes[2];
    short2 shorts[2];
};

__host__ __device__ float widen(int bits, __hip_fp8_interpretation_t format) {
    const float value = __half(__hip_cvt_fp8_to_halfraw(bits, format));
    return value == value ? value : -1;
}

__host__ __device__ void compute(const Input& in, int index, float* out) {
    out[0] = __hip_cvt_float_to_fp8(in.value, __HIP_SATFINITE, kFp8);
    // These stay in range, since HIP's device code for a pair does not saturate.
    out[1] = __hip_cvt_float2_to_fp8x2({in.value / 256, -3 * in.value / 256}, __HIP_SATFINITE, kBf8);
    out[2] = widen(index % 256, kFp8);
    out[3] = widen(index % 256, kBf8);
    out[4] = __hip_bfloat16(in.value);
    const auto [a, b] = in.bytes;
    const auto [c, d] = in.shorts;
#ifdef __HIP_DEVICE_COMPILE__
    out[5] = amd_mixed_dot(a, b, index, false);
    out[6] =
        __builtin_amdgcn_fdot2({_Float16(c.x), _Float16(c.y)}, {_Float16(d.x), _Float16(d.y)}, index, false);
#else
    out[5] = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w + index;
    out[6] = c.x * d.x + c.y * d.y + index;
#endif
}

__global__ void on_the_gpu(const Input* in, float* out) {
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    compute(in[index], index, out + index * kResults);
}

int main() {
    Input* in;
    float* out;
    if (hipHostMalloc(&in, kCount * sizeof *in) || hipHostMalloc(&out, kCount * kResults * sizeof *out))
        return 1;
    std::mt19937 random;
    const auto byte = [&] { return char(random()); };
    for (int index = 0; index < kCount; ++index) {
        // Few significant bits, so that many values are ties.
        in[index] = {std::ldexp(float(byte()), int(random() % 40) - 25),
                     {{byte(), byte(), byte(), byte()}, {byte(), byte(), byte(), byte()}},
                     {{byte(), byte()}, {byte(), byte()}}};
    }
    on_the_gpu<<<kCount / 64, 64>>>(in, out);
    if (hipDeviceSynchronize()) return 1;
    for (int index = 0; index < kCount; ++index) {
        float expected[kResults];
        compute(in[index], index, expected);
        for (int which = 0; which < kResults; ++which) {
            const float gpu = out[index * kResults + which];
            if (gpu == expected[which]) continue;
            std::printf("result %d of input %d (%g) is %g, not %g\n", which, index, in[index].value, gpu,
                        expected[which]);
            return 1;
        }
    }
    std::printf("the same\n");
}
