/* cuda_bf16.h on HIP. */
#ifndef HIPIFY_HIP_HIP_BF16_H
#define HIPIFY_HIP_HIP_BF16_H

#include <hipify/begin.h>

#include <hipify/hip/hip_fp16.h>

#ifdef __cplusplus

#ifndef __HIP__
#include <hipify/device/host_bfloat16.h>
#elif defined(HIPIFY_EXTEND_FLOAT16_CLASSES) && !defined(protected)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define protected \
public:           \
    HIPIFY_BFLOAT16_MEMBERS protected
#pragma clang diagnostic pop
#include <hip/hip_bf16.h>
#undef protected
#else
#include <hip/hip_bf16.h>
#endif

#define HIPIFY_SCALAR __hip_bfloat16
#define HIPIFY_PAIR __hip_bfloat162
#define HIPIFY_NAME(before, after) before##bfloat16##after
#include <hipify/device/float16_functions.h>

HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat162 hipify_make_bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) {
    return __hip_bfloat162(x, y);
}
HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat162 hipify_floats2bfloat162_rn(float x, float y) {
    return __hip_bfloat162(__float2bfloat16(x), __float2bfloat16(y));
}
HIPIFY_HOST_DEVICE_FUNCTION __hip_bfloat162 hipify_float2bfloat162_rn(float x) {
    return hipify_floats2bfloat162_rn(x, x);
}

#ifdef __HIP__
/* HIP's __hfma2 rounds twice. */
HIPIFY_DEVICE_FUNCTION __hip_bfloat162 hipify_hfma2(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c) {
    return __hip_bfloat162(hipify_hfma(a.x, b.x, c.x), hipify_hfma(a.y, b.y, c.y));
}

/* HIP's orderings of pairs never look at the second element on the left. */
HIPIFY_CORRECT_OPERATOR(<, __hip_bfloat162, hipify_hblt2)
HIPIFY_CORRECT_OPERATOR(<=, __hip_bfloat162, hipify_hble2)
HIPIFY_CORRECT_OPERATOR(>, __hip_bfloat162, hipify_hbgt2)
HIPIFY_CORRECT_OPERATOR(>=, __hip_bfloat162, hipify_hbge2)
HIPIFY_CORRECT_OPERATOR(!=, __hip_bfloat162, hipify_hbneu2)
#endif
#endif

#include <hipify/end.h>

#endif
