/* The arithmetic intrinsics behind HIP's maths library. Approximate ones are computed in full precision. */
#include <math.h>

#include "model.h"

float model_rcp_f32(float x) { return 1 / x; }
double model_rcp_f64(double x) { return 1 / x; }
float model_rsq_f32(float x) { return 1 / sqrt(x); }
double model_rsq_f64(double x) { return 1 / sqrt(x); }
float model_sqrt_f32(float x) { return sqrtf(x); }
double model_sqrt_f64(double x) { return sqrt(x); }
float model_exp2_f32(float x) { return exp2f(x); }
float model_log_f32(float x) { return log2f(x); }

/* These take turns, not radians. */
float model_sin_f32(float x) { return sin(2 * M_PI * x); }
float model_cos_f32(float x) { return cos(2 * M_PI * x); }

float model_fmed3_f32(float a, float b, float c) {
    if (isnan(a) || isnan(b) || isnan(c)) return fminf(fminf(a, b), c);
    return fmaxf(fminf(a, b), fminf(fmaxf(a, b), c));
}
