/* A compiled program's code. Relocatable code is LLVM bitcode, and any other a code object. Valid C. */
#ifndef HIPIFY_RTC_RESULTS_H
#define HIPIFY_RTC_RESULTS_H

#include <hipify/rtc/code_text.h>
#include <hipify/rtc/program.h>

/* The size of the bitcode, or 0 if the program is not relocatable. */
static inline size_t hipifyrtcBitcodeBytes(hiprtcProgram handle) {
    const hiprtcProgram compiled = hipifyrtcCompiled(handle);
    size_t bytes = 0;
    return compiled && hiprtcGetBitcodeSize(compiled, &bytes) == HIPRTC_SUCCESS ? bytes : 0;
}

static inline size_t hipifyrtcCodeBytes(hiprtcProgram handle) {
    const hiprtcProgram compiled = hipifyrtcCompiled(handle);
    size_t bytes = hipifyrtcBitcodeBytes(handle);
    if (compiled && !bytes) (void)hiprtcGetCodeSize(compiled, &bytes);
    return bytes;
}

static inline hiprtcResult hipifyrtcGetPTXSize(hiprtcProgram handle, size_t* bytes) {
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!bytes) return HIPRTC_ERROR_INVALID_INPUT;
    const size_t code_bytes = hipifyrtcCodeBytes(handle);
    *bytes = code_bytes ? hipifyCodeTextBytes(code_bytes) : 1;
    return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcGetPTX(hiprtcProgram handle, char* text) {
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!text) return HIPRTC_ERROR_INVALID_INPUT;
    hipifyCode code = {NULL, hipifyrtcCodeBytes(handle)};
    *text = '\0';
    if (!code.bytes) return HIPRTC_SUCCESS;
    code.data = (char*)malloc(code.bytes);
    if (!code.data) return HIPRTC_ERROR_OUT_OF_MEMORY;
    const hiprtcResult result = hipifyrtcBitcodeBytes(handle)
                                    ? hiprtcGetBitcode(hipifyrtcCompiled(handle), code.data)
                                    : hiprtcGetCode(hipifyrtcCompiled(handle), code.data);
    if (result == HIPRTC_SUCCESS) hipifyWriteCodeText(text, code);
    free(code.data);
    return result;
}

/* A cubin is the code object. A relocatable one is the text, since a loader could not tell where bitcode
 * ends. */
static inline hiprtcResult hipifyrtcGetCodeSize(hiprtcProgram handle, size_t* bytes) {
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!hipifyrtcAsCuda(handle)) return hiprtcGetCodeSize(handle, bytes);
    if (!bytes || hipifyrtcBitcodeBytes(handle)) return hipifyrtcGetPTXSize(handle, bytes);
    *bytes = hipifyrtcCodeBytes(handle);
    return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcGetCode(hiprtcProgram handle, char* code) {
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!hipifyrtcAsCuda(handle)) return hiprtcGetCode(handle, code);
    if (hipifyrtcBitcodeBytes(handle)) return hipifyrtcGetPTX(handle, code);
    return hipifyrtcCodeBytes(handle) ? hiprtcGetCode(hipifyrtcCompiled(handle), code) : HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcGetBitcodeSize(hiprtcProgram handle, size_t* bytes) {
    const hiprtcProgram compiled = hipifyrtcCompiled(handle);
    return compiled ? hiprtcGetBitcodeSize(compiled, bytes) : HIPRTC_ERROR_INVALID_PROGRAM;
}

static inline hiprtcResult hipifyrtcGetBitcode(hiprtcProgram handle, char* bitcode) {
    const hiprtcProgram compiled = hipifyrtcCompiled(handle);
    return compiled ? hiprtcGetBitcode(compiled, bitcode) : HIPRTC_ERROR_INVALID_PROGRAM;
}

#endif
