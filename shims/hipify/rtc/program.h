/* A program of CUDA source. hipRTC wants its headers before it hears the options, and compiles only once, so
 * the source is kept here and each compilation makes a program of hipRTC's. Valid C.
 *
 * A handle is either one of these or hipRTC's own, which hand-written HIP code may hold. */
#ifndef HIPIFY_RTC_PROGRAM_H
#define HIPIFY_RTC_PROGRAM_H

#include <hipify/rtc/strings.h>

#include <hip/hiprtc.h>

/* No address has this value, and hipRTC's own object starts with one. */
#define HIPIFY_RTC_PROGRAM_MARK 0xC0DAC0DAC0DAC0DAull

typedef struct hipifyrtcCudaProgram {
    unsigned long long mark;
    /* The first file is the source, and the others are its headers. */
    hipifyStrings names, texts;
    hipifyStrings name_expressions, lowered_variables;
    /* Both are of the last compilation, and null before the first. */
    hiprtcProgram compiled;
    char* messages;
} hipifyrtcCudaProgram;

static inline hipifyrtcCudaProgram* hipifyrtcAsCuda(hiprtcProgram handle) {
    unsigned long long mark = 0;
    if (handle) memcpy(&mark, (const void*)handle, sizeof mark);
    return mark == HIPIFY_RTC_PROGRAM_MARK ? (hipifyrtcCudaProgram*)(void*)handle : NULL;
}

/* The program of hipRTC's that holds the results, or null. */
static inline hiprtcProgram hipifyrtcCompiled(hiprtcProgram handle) {
    const hipifyrtcCudaProgram* program = hipifyrtcAsCuda(handle);
    return program ? program->compiled : handle;
}

static inline void hipifyrtcForgetResults(hipifyrtcCudaProgram* program) {
    if (program->compiled) (void)hiprtcDestroyProgram(&program->compiled);
    free(program->messages);
    program->compiled = NULL;
    program->messages = NULL;
}

static inline hiprtcResult hipifyrtcDestroyProgram(hiprtcProgram* handle) {
    if (!handle || !*handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    hipifyrtcCudaProgram* program = hipifyrtcAsCuda(*handle);
    if (!program) return hiprtcDestroyProgram(handle);
    hipifyrtcForgetResults(program);
    hipifyClearStrings(&program->names);
    hipifyClearStrings(&program->texts);
    hipifyClearStrings(&program->name_expressions);
    hipifyClearStrings(&program->lowered_variables);
    free(program);
    *handle = NULL;
    return HIPRTC_SUCCESS;
}

static inline void hipifyrtcKeepFile(hipifyrtcCudaProgram* program, const char* name, const char* text) {
    /* Lines will go before the text, and a byte order mark may only come first. */
    const char* const byte_order_mark = "\xEF\xBB\xBF";
    hipifyAddString(&program->names, "%s", name);
    hipifyAddString(&program->texts, "%s", hipifyStartsWith(text, byte_order_mark) ? text + 3 : text);
}

static inline hiprtcResult hipifyrtcCreateCudaProgram(hiprtcProgram* handle, const char* source,
                                                      const char* name, int count, const char* const* headers,
                                                      const char* const* header_names) {
    int index;
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!source || count < 0 || (count && (!headers || !header_names))) return HIPRTC_ERROR_INVALID_INPUT;
    for (index = 0; index < count; ++index)
        if (!headers[index] || !header_names[index]) return HIPRTC_ERROR_INVALID_INPUT;

    hipifyrtcCudaProgram* program = (hipifyrtcCudaProgram*)calloc(1, sizeof *program);
    if (!program) return HIPRTC_ERROR_OUT_OF_MEMORY;
    program->mark = HIPIFY_RTC_PROGRAM_MARK;
    hipifyrtcKeepFile(program, name && *name ? name : "default_program", source);
    for (index = 0; index < count; ++index) hipifyrtcKeepFile(program, header_names[index], headers[index]);
    *handle = (hiprtcProgram)(void*)program;
    if (!program->names.is_incomplete && !program->texts.is_incomplete) return HIPRTC_SUCCESS;
    (void)hipifyrtcDestroyProgram(handle);
    return HIPRTC_ERROR_OUT_OF_MEMORY;
}

static inline hiprtcResult hipifyrtcAddNameExpression(hiprtcProgram handle, const char* expression) {
    hipifyrtcCudaProgram* program = hipifyrtcAsCuda(handle);
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!program) return hiprtcAddNameExpression(handle, expression);
    if (!expression) return HIPRTC_ERROR_INVALID_INPUT;
    if (program->compiled) return HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
    if (!hipifyHasString(&program->name_expressions, expression))
        hipifyAddString(&program->name_expressions, "%s", expression);
    return program->name_expressions.is_incomplete ? HIPRTC_ERROR_OUT_OF_MEMORY : HIPRTC_SUCCESS;
}

/* hipRTC pastes an expression into the source, and cannot take all that NVRTC does. It is given a macro that
 * stands for the expression, named by the expression's place in the list. */
#define HIPIFY_RTC_NAME_MACRO "HIPIFY_RTC_NAME_%d"
#define HIPIFY_RTC_NAME_MACRO_BYTES 32

/* hipRTC finds no variable in relocatable code. The name of `a::b` is _ZN1a1bE, and one outside namespaces
 * keeps its name. */
static inline hiprtcResult hipifyrtcLowerVariable(hipifyStrings* kept, const char* expression,
                                                  const char** lowered) {
    const char* name = expression + strspn(expression, "&: ");
    const int is_qualified = strchr(name, ':') != NULL;
    if (strpbrk(name, "<( ")) return HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
    hipifyStrings parts = hipifyNoStrings();
    hipifyAddString(&parts, "%s", is_qualified ? "_ZN" : name);
    for (; is_qualified && *name; name += strspn(name, ":")) {
        const int length = (int)strcspn(name, ":");
        hipifyAddString(&parts, "%d%.*s%s", length, length, name, name[length] ? "" : "E");
        name += length;
    }
    hipifyAdoptString(kept, hipifyJoinStrings(&parts));
    hipifyClearStrings(&parts);
    if (kept->is_incomplete) return HIPRTC_ERROR_OUT_OF_MEMORY;
    *lowered = kept->items[kept->count - 1];
    return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcGetLoweredName(hiprtcProgram handle, const char* expression,
                                                   const char** lowered) {
    int index;
    hipifyrtcCudaProgram* program = hipifyrtcAsCuda(handle);
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!program) return hiprtcGetLoweredName(handle, expression, lowered);
    if (!expression || !lowered) return HIPRTC_ERROR_INVALID_INPUT;
    if (!program->compiled) return HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
    for (index = 0; index < program->name_expressions.count; ++index) {
        if (strcmp(program->name_expressions.items[index], expression) != 0) continue;
        char macro[HIPIFY_RTC_NAME_MACRO_BYTES];
        snprintf(macro, sizeof macro, HIPIFY_RTC_NAME_MACRO, index);
        size_t bitcode_bytes = 0;
        const hiprtcResult result = hiprtcGetLoweredName(program->compiled, macro, lowered);
        if (result == HIPRTC_SUCCESS ||
            hiprtcGetBitcodeSize(program->compiled, &bitcode_bytes) != HIPRTC_SUCCESS)
            return result;
        return hipifyrtcLowerVariable(&program->lowered_variables, expression, lowered);
    }
    return HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
}

/* NVRTC's log ends with a null character, which its size counts. hipRTC's has none. */
static inline hiprtcResult hipifyrtcGetProgramLogSize(hiprtcProgram handle, size_t* bytes) {
    const hipifyrtcCudaProgram* program = hipifyrtcAsCuda(handle);
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!program) return hiprtcGetProgramLogSize(handle, bytes);
    if (!bytes) return HIPRTC_ERROR_INVALID_INPUT;
    *bytes = program->messages ? strlen(program->messages) + 1 : 1;
    return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyrtcGetProgramLog(hiprtcProgram handle, char* text) {
    const hipifyrtcCudaProgram* program = hipifyrtcAsCuda(handle);
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (!program) return hiprtcGetProgramLog(handle, text);
    if (!text) return HIPRTC_ERROR_INVALID_INPUT;
    strcpy(text, program->messages ? program->messages : "");
    return HIPRTC_SUCCESS;
}

#endif
