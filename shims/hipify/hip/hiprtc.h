/* nvrtc.h on hipRTC. Valid C. */
/* link: hiprtc */
#ifndef HIPIFY_HIP_HIPRTC_H
#define HIPIFY_HIP_HIPRTC_H

#include <hipify/begin.h>

#include <hipify/runtime/adapters.h>

#include <hip/hiprtc.h>
#include <stdlib.h>

#include <hipify/generated/nvrtc.h>

static inline hiprtcResult hipifyrtcVersion(int* major, int* minor) {
    if (!major || !minor) return HIPRTC_ERROR_INVALID_INPUT;
    *major = HIPIFY_CUDA_VERSION / 1000;
    *minor = HIPIFY_CUDA_VERSION % 1000 / 10;
    return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcCreateProgram(hiprtcProgram* program, const char* source,
                                                  const char* name, int count, const char* const* headers,
                                                  const char* const* header_names) {
    return hiprtcCreateProgram(program, source, name, count, (const char**)headers,
                               (const char**)header_names);
}

/* Writes clang's spelling of an NVRTC option, or "" for one that means nothing on AMD. An option that is not
 * listed goes through as it is. `to` has room for the option and 32 bytes more. */
static inline void hipifyrtcTranslateOption(const char* option, char* to) {
    /* An option's start, less its dashes, and what replaces it. `*` drops the whole option. */
    static const char* const spellings[][2] = {
        {"arch=", "*"}, /* hipRTC compiles for the current device. */
        {"gpu-architecture=", "*"},
        {"maxrregcount=", "*"},
        {"restrict", "*"},
        {"extra-device-vectorization", "*"},
        {"default-device", "*"},
        {"device-as-default-execution-space", "*"},
        {"device-int128", "*"},
        {"prec-div=", "*"},
        {"prec-sqrt=", "*"},
        {"fmad=true", "*"},
        {"ftz=false", "*"},
        {"rdc=false", "*"},
        {"relocatable-device-code=false", "*"},
        {"fmad=false", "-ffp-contract=off"},
        {"ftz=true", "-fgpu-flush-denormals-to-zero"},
        /* Not -ffast-math: NVRTC's keeps infinities and NaNs. */
        {"use_fast_math", "-fgpu-approx-transcendentals"},
        {"rdc=true", "-fgpu-rdc"},
        {"relocatable-device-code=true", "-fgpu-rdc"},
        {"device-c", "-fgpu-rdc"},
        {"lineinfo", "-gline-tables-only"},
        {"generate-line-info", "-gline-tables-only"},
        {"device-debug", "-g"},
        {"disable-warnings", "-w"},
        {"std=", "-std="},
        {"include-path=", "-I"},
        {"define-macro=", "-D"},
        {"undefine-macro=", "-U"},
        {"pre-include=", "--include="},
    };
    const char* bare = option + strspn(option, "-");
    size_t index;
    strcpy(to, strcmp(option, "-G") == 0 ? "-g" : option);
    for (index = 0; index < sizeof spellings / sizeof *spellings; ++index) {
        const size_t length = strlen(spellings[index][0]);
        if (strncmp(bare, spellings[index][0], length) != 0) continue;
        to[0] = '\0';
        if (spellings[index][1][0] != '*') strcat(strcpy(to, spellings[index][1]), bare + length);
        return;
    }
}

static inline hiprtcResult hipifyrtcCompileProgram(hiprtcProgram program, int count,
                                                   const char* const* options) {
    const size_t slack = 33;
    size_t bytes = 1;
    int index, kept = 0;
    const char** translated;
    char* text;
    hiprtcResult result;
    if (count < 0 || (count > 0 && !options)) return HIPRTC_ERROR_INVALID_INPUT;

    /* One allocation holds the pointers, and after them the text. */
    for (index = 0; index < count; ++index) bytes += sizeof *translated + strlen(options[index]) + slack;
    translated = (const char**)malloc(bytes);
    if (!translated) return HIPRTC_ERROR_OUT_OF_MEMORY;
    text = (char*)(translated + count);
    for (index = 0; index < count; ++index) {
        hipifyrtcTranslateOption(options[index], text);
        if (*text) translated[kept++] = text;
        text += strlen(text) + 1;
    }
    result = hiprtcCompileProgram(program, kept, translated);
    free(translated);
    return result;
}

#include <hipify/end.h>

#endif
