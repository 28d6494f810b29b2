/* Arithmetic intrinsics, as AMD's instruction set manuals define them. Approximate ones are computed in full
 * precision. */
#include <math.h>

#include "model.h"

/* The approximate single-precision instructions read and write subnormals as zero. */
static float flush(float x) { return fpclassify(x) == FP_SUBNORMAL ? copysignf(0, x) : x; }

float model_rcp_f32(float x) { return flush(1 / flush(x)); }
double model_rcp_f64(double x) { return 1 / x; }
float model_rsq_f32(float x) { return 1 / sqrt(flush(x)); }
double model_rsq_f64(double x) { return 1 / sqrt(x); }
float model_sqrt_f32(float x) { return sqrtf(flush(x)); }
double model_sqrt_f64(double x) { return sqrt(x); }
float model_exp2_f32(float x) { return flush(exp2f(x)); }
float model_log_f32(float x) { return log2f(flush(x)); }

/* These take turns, not radians. */
float model_sin_f32(float x) { return sin(2 * M_PI * x); }
float model_cos_f32(float x) { return cos(2 * M_PI * x); }

float model_fmed3_f32(float a, float b, float c) {
    if (isnan(a) || isnan(b) || isnan(c)) return fminf(fminf(a, b), c);
    return fmaxf(fminf(a, b), fminf(fmaxf(a, b), c));
}

/* 53 bits of 2/pi, from where they start to matter for reducing x to a quarter turn. */
double model_trig_preop_f64(double x, uint32_t segment) {
    static const uint64_t two_over_pi[] = {
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
        0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
        0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
        0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
    const int exponent = ilogb(x) + 1023;
    const int first = segment * 53 + (exponent > 1077 ? exponent - 1077 : 0);
    uint64_t bits = 0;
    for (int bit = first; bit < first + 53; bit++) {
        bits = bits << 1 | (bit < 1201 && two_over_pi[bit / 64] >> (63 - bit % 64) & 1);
    }
    return ldexp(bits, -53 - first + (exponent >= 1968 ? 128 : 0));
}

uint32_t model_perm(uint32_t high, uint32_t low, uint32_t selectors) {
    const uint64_t bytes = (uint64_t)high << 32 | low;
    uint32_t result = 0;
    for (int place = 0; place < 32; place += 8) {
        const uint8_t selector = selectors >> place;
        const uint8_t byte = selector < 8    ? bytes >> 8 * selector
                             : selector < 12 ? -(bytes >> (16 * (selector - 8) + 15) & 1)
                                             : -(selector > 12);
        result |= (uint32_t)byte << place;
    }
    return result;
}

uint32_t model_sudot4(uint8_t a_signed, uint32_t a, uint8_t b_signed, uint32_t b, uint32_t sum, uint8_t clamp) {
    if (clamp & 1) fail("a clamped dot product");
    for (int place = 0; place < 32; place += 8) {
        const int x = a_signed & 1 ? (int8_t)(a >> place) : (uint8_t)(a >> place);
        const int y = b_signed & 1 ? (int8_t)(b >> place) : (uint8_t)(b >> place);
        sum += x * y;
    }
    return sum;
}

uint32_t model_sdot4(uint32_t a, uint32_t b, uint32_t sum, uint8_t clamp) {
    return model_sudot4(true, a, true, b, sum, clamp);
}

uint32_t model_udot4(uint32_t a, uint32_t b, uint32_t sum, uint8_t clamp) {
    return model_sudot4(false, a, false, b, sum, clamp);
}
