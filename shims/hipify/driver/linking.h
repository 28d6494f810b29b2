/* The driver's linker, for what NVRTC gave. HIP's own refuses all of CUDA's inputs, so this uses hipRTC's.
 * Valid C. */
#ifndef HIPIFY_DRIVER_LINKING_H
#define HIPIFY_DRIVER_LINKING_H

#include <hipify/rtc/code_text.h>
#include <hipify/runtime/base.h>

#include <hip/hiprtc.h>

/* Weak references, since a program that never compiles need not link hipRTC. */
#define HIPIFY_IF_LINKED(name) \
    static __typeof__(hiprtc##name) hipifyrtc##name __attribute__((__weakref__("hiprtc" #name), __unused__));
HIPIFY_IF_LINKED(LinkCreate)
HIPIFY_IF_LINKED(LinkAddData)
HIPIFY_IF_LINKED(LinkComplete)
HIPIFY_IF_LINKED(LinkDestroy)
#undef HIPIFY_IF_LINKED

typedef struct hipifyLink {
    hipifyCode* inputs;
    int input_count;
    hipifyCode output;
    /* The caller's buffer for the reason of a failure. */
    char* error_log;
    size_t error_log_bytes;
} hipifyLink;

static inline hipError_t hipifyFailToLink(const hipifyLink* link, hipError_t status, const char* reason) {
    if (link->error_log)
        snprintf(link->error_log, link->error_log_bytes, "%s", reason);
    else
        fprintf(stderr, "hipify: %s\n", reason);
    return status;
}

/* CUDA's options ask for logs, which programs then print, or tune NVIDIA's assembler. */
static inline hipifyLink hipifyStartLink(unsigned count, const hipJitOption* options, void** values) {
    unsigned index;
    hipifyLink link = {NULL, 0, {NULL, 0}, NULL, 0};
    char* info_log = NULL;
    size_t info_log_bytes = 0;
    for (index = 0; options && values && index < count; ++index) {
        if (options[index] == hipJitOptionInfoLogBuffer) info_log = (char*)values[index];
        if (options[index] == hipJitOptionErrorLogBuffer) link.error_log = (char*)values[index];
        if (options[index] == hipJitOptionInfoLogBufferSizeBytes)
            info_log_bytes = (unsigned)(size_t)values[index];
        if (options[index] == hipJitOptionErrorLogBufferSizeBytes)
            link.error_log_bytes = (unsigned)(size_t)values[index];
    }
    if (info_log && info_log_bytes) *info_log = '\0';
    if (link.error_log && link.error_log_bytes) *link.error_log = '\0';
    return link;
}

static inline void hipifyEndLink(hipifyLink* link) {
    int index;
    for (index = 0; index < link->input_count; ++index) free(link->inputs[index].data);
    free(link->inputs);
    free(link->output.data);
}

static inline hipifyCode hipifyCopyCode(const void* data, size_t bytes) {
    hipifyCode code = {(char*)malloc(bytes), 0};
    if (code.data) memcpy(code.data, data, code.bytes = bytes);
    return code;
}

/* `bytes` matters only for a code object. */
static inline hipError_t hipifyAddToLink(hipifyLink* link, const void* image, size_t bytes) {
    hipifyCode code = {(char*)image, bytes};
    if (hipifyIsCodeText(image))
        code = hipifyReadCodeText((const char*)image);
    else if (hipifyIsCodeObject(code))
        code = hipifyCopyCode(image, bytes);
    else
        return hipifyFailToLink(link, hipErrorInvalidImage,
                                "only the output of NVRTC can be linked on an AMD GPU");
    if (!code.data)
        return hipifyFailToLink(link, hipErrorInvalidImage, "the output of NVRTC has been cut short");

    hipifyCode* inputs = (hipifyCode*)realloc(link->inputs, ((size_t)link->input_count + 1) * sizeof code);
    if (!inputs) {
        free(code.data);
        return hipErrorOutOfMemory;
    }
    link->inputs = inputs;
    link->inputs[link->input_count++] = code;
    return hipSuccess;
}

static inline hipError_t hipifyLinkBitcode(hipifyLink* link) {
    int index;
    hiprtcLinkState linker;
    void* linked = NULL;
    size_t bytes = 0;
    if (!hipifyrtcLinkCreate)
        return hipifyFailToLink(link, hipErrorNotSupported,
                                "to load relocatable code, link the program with hipRTC");
    if (hipifyrtcLinkCreate(0, NULL, NULL, &linker) != HIPRTC_SUCCESS) return hipErrorUnknown;
    hiprtcResult result = HIPRTC_SUCCESS;
    for (index = 0; result == HIPRTC_SUCCESS && index < link->input_count; ++index) {
        char name[32];
        snprintf(name, sizeof name, "input%d.bc", index);
        result = hipifyrtcLinkAddData(linker, HIPRTC_JIT_INPUT_LLVM_BITCODE, link->inputs[index].data,
                                      link->inputs[index].bytes, name, 0, NULL, NULL);
    }
    if (result == HIPRTC_SUCCESS) result = hipifyrtcLinkComplete(linker, &linked, &bytes);
    if (result == HIPRTC_SUCCESS) link->output = hipifyCopyCode(linked, bytes);
    (void)hipifyrtcLinkDestroy(linker);
    if (result == HIPRTC_SUCCESS) return link->output.data ? hipSuccess : hipErrorOutOfMemory;
    return hipifyFailToLink(
        link, hipErrorInvalidImage,
        "linking failed: a name is undefined or defined twice, or the code has inline PTX");
}

static inline hipError_t hipifyCompleteLink(hipifyLink* link) {
    int index;
    if (link->output.data) return hipSuccess;
    if (!link->input_count) return hipErrorInvalidValue;
    for (index = 0; index < link->input_count; ++index) {
        if (!hipifyIsCodeObject(link->inputs[index])) continue;
        if (link->input_count > 1)
            return hipifyFailToLink(link, hipErrorNotSupported,
                                    "to link several modules, compile each with -rdc=true");
        link->output = hipifyCopyCode(link->inputs[0].data, link->inputs[0].bytes);
        return link->output.data ? hipSuccess : hipErrorOutOfMemory;
    }
    return hipifyLinkBitcode(link);
}

/* A null character follows the contents. */
static inline hipifyCode hipifyReadFile(const char* path) {
    hipifyCode contents = {NULL, 0};
    FILE* file = path ? fopen(path, "rb") : NULL;
    if (!file) return contents;
    const long bytes = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (bytes >= 0 && fseek(file, 0, SEEK_SET) == 0) contents.data = (char*)calloc((size_t)bytes + 1, 1);
    if (contents.data) contents.bytes = fread(contents.data, 1, (size_t)bytes, file);
    fclose(file);
    return contents;
}

static inline hipError_t hipifyDrvLinkCreate(unsigned count, hipJitOption* options, void** values,
                                             hipLinkState_t* state) {
    if (!state) return hipErrorInvalidValue;
    hipifyLink* link = (hipifyLink*)malloc(sizeof *link);
    if (!link) return hipErrorOutOfMemory;
    *link = hipifyStartLink(count, options, values);
    *state = (hipLinkState_t)(void*)link;
    return hipSuccess;
}

static inline hipError_t hipifyDrvLinkAddData(hipLinkState_t state, hipJitInputType type, void* image,
                                              size_t bytes, const char* name, unsigned count,
                                              hipJitOption* options, void** values) {
    (void)type, (void)name, (void)count, (void)options, (void)values;
    if (!state) return hipErrorInvalidHandle;
    return image && bytes ? hipifyAddToLink((hipifyLink*)(void*)state, image, bytes) : hipErrorInvalidValue;
}

static inline hipError_t hipifyDrvLinkAddFile(hipLinkState_t state, hipJitInputType type, const char* path,
                                              unsigned count, hipJitOption* options, void** values) {
    /* Programs add CUDA's device runtime as a matter of course. Code that needs it does not compile. */
    if (state && path && strstr(path, "cudadevrt")) return hipSuccess;
    const hipifyCode contents = hipifyReadFile(path);
    if (!contents.data) return hipErrorFileNotFound;
    const hipError_t status =
        hipifyDrvLinkAddData(state, type, contents.data, contents.bytes, path, count, options, values);
    free(contents.data);
    return status;
}

static inline hipError_t hipifyDrvLinkComplete(hipLinkState_t state, void** image, size_t* bytes) {
    hipifyLink* link = (hipifyLink*)(void*)state;
    if (!link) return hipErrorInvalidHandle;
    const hipError_t status = hipifyCompleteLink(link);
    if (image) *image = link->output.data;
    if (bytes) *bytes = link->output.bytes;
    return status;
}

static inline hipError_t hipifyDrvLinkDestroy(hipLinkState_t state) {
    if (!state) return hipErrorInvalidHandle;
    hipifyEndLink((hipifyLink*)(void*)state);
    free((void*)state);
    return hipSuccess;
}

#endif
