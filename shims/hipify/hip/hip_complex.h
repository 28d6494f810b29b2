/* cuComplex.h on HIP. Valid C. */
#ifndef HIPIFY_HIP_HIP_COMPLEX_H
#define HIPIFY_HIP_HIP_COMPLEX_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#include <hip/hip_complex.h>
#include <math.h>

/* HIP's modulus and quotient square their operands, which overflows beyond 2e19 in single precision and
 * vanishes below 1e-23. CUDA's do not. */
static inline __host__ __device__ float hipifyCabsf(hipFloatComplex z) { return hypotf(z.x, z.y); }
static inline __host__ __device__ double hipifyCabs(hipDoubleComplex z) { return hypot(z.x, z.y); }

static inline __host__ __device__ hipFloatComplex hipifyCdivf(hipFloatComplex p, hipFloatComplex q) {
    const float scale = 1.0f / (fabsf(q.x) + fabsf(q.y));
    return hipCdivf(make_hipFloatComplex(p.x * scale, p.y * scale),
                    make_hipFloatComplex(q.x * scale, q.y * scale));
}

static inline __host__ __device__ hipDoubleComplex hipifyCdiv(hipDoubleComplex p, hipDoubleComplex q) {
    const double scale = 1.0 / (fabs(q.x) + fabs(q.y));
    return hipCdiv(make_hipDoubleComplex(p.x * scale, p.y * scale),
                   make_hipDoubleComplex(q.x * scale, q.y * scale));
}

#include <hipify/end.h>

#endif
