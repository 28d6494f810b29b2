/* nvrtc.h on hipRTC. Valid C. */
/* link: hiprtc */
#ifndef HIPIFY_HIP_HIPRTC_H
#define HIPIFY_HIP_HIPRTC_H

#include <hipify/begin.h>

#include <hipify/runtime/adapters.h>

#include <hipify/driver/modules.h>
#include <hipify/rtc/compile.h>
#include <hipify/rtc/results.h>

#include <hipify/generated/nvrtc.h>

static inline hiprtcResult hipifyrtcVersion(int* major, int* minor) {
    if (!major || !minor) return HIPRTC_ERROR_INVALID_INPUT;
    *major = HIPIFY_CUDA_VERSION / 1000;
    *minor = HIPIFY_CUDA_VERSION % 1000 / 10;
    return HIPRTC_SUCCESS;
}

/* Any architecture compiles. Programs choose from this list the newest that their device can run. */
static inline hiprtcResult hipifyrtcGetNumSupportedArchs(int* count) {
    if (!count) return HIPRTC_ERROR_INVALID_INPUT;
    *count = 1;
    return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcGetSupportedArchs(int* architectures) {
    if (!architectures) return HIPRTC_ERROR_INVALID_INPUT;
    architectures[0] = HIPIFY_COMPUTE_CAPABILITY;
    return HIPRTC_SUCCESS;
}

/* For overrides whose source is HIP. It gets no prelude, and its warps are the hardware's. */
static inline hiprtcResult hipifyrtcCreateProgram(hiprtcProgram* program, const char* source,
                                                  const char* name, int count, const char* const* headers,
                                                  const char* const* header_names) {
    return hiprtcCreateProgram(program, source, name, count, (const char**)headers,
                               (const char**)header_names);
}

static inline hiprtcResult hipifyrtcCompileEither(hiprtcProgram program, int count,
                                                  const char* const* options) {
    if (hipifyrtcAsCuda(program)) return hipifyrtcCompileProgram(program, count, options);
    return hiprtcCompileProgram(program, count, (const char**)options);
}

/* Under hipRTC's names these take both kinds of program, so an override may be handed one from translated
 * code. */
#define hiprtcAddNameExpression hipifyrtcAddNameExpression
#define hiprtcCompileProgram hipifyrtcCompileEither
#define hiprtcDestroyProgram hipifyrtcDestroyProgram
#define hiprtcGetBitcode hipifyrtcGetBitcode
#define hiprtcGetBitcodeSize hipifyrtcGetBitcodeSize
#define hiprtcGetCode hipifyrtcGetCode
#define hiprtcGetCodeSize hipifyrtcGetCodeSize
#define hiprtcGetLoweredName hipifyrtcGetLoweredName
#define hiprtcGetProgramLog hipifyrtcGetProgramLog
#define hiprtcGetProgramLogSize hipifyrtcGetProgramLogSize

#include <hipify/end.h>

#endif
