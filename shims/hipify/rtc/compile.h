/* Compiling CUDA source with hipRTC, after a prelude that gives it CUDA's names and meanings. Valid C. */
#ifndef HIPIFY_RTC_COMPILE_H
#define HIPIFY_RTC_COMPILE_H

#include <hipify/rtc/embedded.h>
#include <hipify/rtc/options.h>
#include <hipify/rtc/program.h>

#include <hip/hip_version.h>

/* What one compilation is given. The first has as little as it can, and the messages of a failure say what to
 * add. */
typedef struct hipifyrtcAttempt {
    /* Otherwise the source stands alone on hipRTC's built-in header, which is faster and needs nothing
     * installed. */
    int reads_rocm_headers;
    /* The source exchanges vectors with a library or a texture, or has been translated. */
    int has_hip_vectors;
    /* The source defines a type such as int64_t, and not as the C library does. */
    int has_own_integers;
    /* The source uses what another module defines. NVRTC leaves that to the linker, even without -rdc. */
    int needs_linking;
    /* The source has a branch for hipRTC, where half precision and cooperative groups need no header. */
    int expects_hiprtcs_types;
} hipifyrtcAttempt;

static inline void hipifyrtcAddLineMarker(hipifyStrings* lines, const char* name) {
    hipifyAddString(lines, "#line 1 \"");
    for (; *name; ++name) hipifyAddString(lines, "\\%03o", (unsigned char)*name);
    hipifyAddString(lines, "\"\n");
}

/* A flag that defines a macro or includes a file becomes a line after the prelude, which it could break. */
static inline int hipifyrtcIsDirective(const char* flag) {
    if (hipifyStartsWith(flag, "-DHIPIFY_RTC_") || hipifyStartsWith(flag, "-DNDEBUG")) return 0;
    return hipifyStartsWith(flag, "-D") || hipifyStartsWith(flag, "-U") ||
           hipifyStartsWith(flag, "--include=");
}

static inline void hipifyrtcAddDirectives(hipifyStrings* lines, const hipifyStrings* flags) {
    int index;
    for (index = 0; index < flags->count; ++index) {
        const char *flag = flags->items[index], *value = strchr(flag, '=');
        if (!hipifyrtcIsDirective(flag)) continue;
        if (flag[1] == 'U') hipifyAddString(lines, "#undef %s\n", flag + 2);
        if (flag[1] == 'D')
            hipifyAddString(lines, "#define %.*s %s\n", (int)strcspn(flag + 2, "="), flag + 2,
                            value ? value + 1 : "1");
    }
    for (index = 0; index < flags->count; ++index)
        if (hipifyStartsWith(flags->items[index], "--include="))
            hipifyAddString(lines, "#include \"%s\"\n", strchr(flags->items[index], '=') + 1);
}

/* The caller frees the result, which is null if memory has run out. */
static inline char* hipifyrtcWholeSource(const hipifyrtcCudaProgram* program,
                                         const hipifyrtcOptions* options) {
    int index;
    hipifyStrings lines = hipifyNoStrings();
    hipifyAddString(&lines, "#include <%s>\n", "hipify/rtc/source/prelude.h");
    hipifyrtcAddDirectives(&lines, &options->flags);
    for (index = 0; index < program->name_expressions.count; ++index) {
        const char* expression = program->name_expressions.items[index];
        /* hipRTC takes the address, with or without the program's `&`. */
        hipifyAddString(&lines, "#define " HIPIFY_RTC_NAME_MACRO " (%s)\n", index,
                        expression + strspn(expression, "& "));
    }
    hipifyrtcAddLineMarker(&lines, program->names.items[0]);
    hipifyAddString(&lines, "%s\n", program->texts.items[0]);
    char* source = hipifyJoinStrings(&lines);
    hipifyClearStrings(&lines);
    return source;
}

static inline int hipifyrtcIsEmbedded(const char* name) {
    const hipifyrtcHeader* header = hipifyrtcEmbeddedHeaders();
    while (header->name && strcmp(header->name, name) != 0) ++header;
    return header->name != NULL;
}

/* NVRTC has no standard library, so programs bring small stand-ins. ROCm's headers need the real ones. */
static inline int hipifyrtcIsStandardHeader(const char* name) {
    size_t index;
    static const char* const of_c[] = {"assert.h", "float.h", "limits.h", "math.h",   "stddef.h",
                                       "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h"};
    for (index = 0; index < sizeof of_c / sizeof *of_c; ++index)
        if (!strcmp(name, of_c[index])) return 1;
    return !strpbrk(name, "./");
}

static inline void hipifyrtcAddHeaders(hipifyStrings* names, hipifyStrings* texts,
                                       const hipifyrtcCudaProgram* program, hipifyrtcAttempt attempt) {
    int index;
    const hipifyrtcHeader* header;
    for (index = 1; index < program->names.count; ++index) {
        const char *name = program->names.items[index], *text = program->texts.items[index];
        const int is_nvidias = hipifyrtcIsEmbedded(name) && strstr(text, "NVIDIA");
        const int gives_way = attempt.reads_rocm_headers && hipifyrtcIsStandardHeader(name);
        if (is_nvidias || hipifyHasString(names, name)) continue;
        hipifyStrings lines = hipifyNoStrings();
        if (gives_way)
            hipifyAddString(&lines, "#if __has_include_next(<%s>)\n#include_next <%s>\n#else\n", name, name);
        hipifyrtcAddLineMarker(&lines, name);
        hipifyAddString(&lines, "%s\n%s", text, gives_way ? "#endif\n" : "");
        hipifyAddString(names, "%s", name);
        hipifyAdoptString(texts, hipifyJoinStrings(&lines));
        hipifyClearStrings(&lines);
    }
    for (header = hipifyrtcEmbeddedHeaders(); header->name; ++header) {
        if (hipifyHasString(names, header->name)) continue;
        hipifyAddString(names, "%s", header->name);
        hipifyAddString(texts, "%s", header->text);
    }
}

/* With ROCm 6 installed in /usr, hipRTC searches /usr/include before the C++ library, whose `#include_next`
 * of two C headers then finds nothing. They are made to appear again in a folder that is searched last. */
static inline void hipifyrtcAddLateCHeaders(hipifyStrings* flags) {
#if HIP_VERSION_MAJOR < 7
    hipifyrtcAddFlags(flags, "-idirafter /usr -Xclang -remap-file -Xclang /usr/math.h;/usr/include/math.h",
                      "");
    hipifyrtcAddFlags(flags, "-Xclang -remap-file -Xclang /usr/stdlib.h;/usr/include/stdlib.h", "");
#else
    (void)flags;
#endif
}

static inline void hipifyrtcAddCompilerFlags(hipifyStrings* flags, const char* name,
                                             const hipifyrtcOptions* options, hipifyrtcAttempt attempt) {
    int index;
    /* The prelude chooses the header. */
    hipifyrtcAddFlags(flags, "--hiprtc-no-builtin-header -std=c++17 -fno-show-column", "");
    hipifyAddString(flags, "-DHIPIFY_RTC_ARCH=%d", options->architecture);
    if (attempt.reads_rocm_headers)
        hipifyrtcAddLateCHeaders(flags);
    else
        hipifyrtcAddFlags(flags, "-nogpuinc -DHIPIFY_RTC_STANDALONE", "");
    if (attempt.reads_rocm_headers && !attempt.has_hip_vectors)
        hipifyAddString(flags, "-DHIPIFY_RTC_RENAMED_VECTORS");
    if (attempt.has_own_integers) hipifyAddString(flags, "-DHIPIFY_RTC_OWN_INTEGERS");
    if (attempt.expects_hiprtcs_types) hipifyAddString(flags, "-DHIPIFY_RTC_WITH_HIPRTCS_TYPES");
    if (options->is_device_by_default) hipifyAddString(flags, "-DHIPIFY_RTC_DEVICE_BY_DEFAULT");
    if (options->is_relocatable) hipifyAddString(flags, "-DHIPIFY_RTC_RELOCATABLE");
    if (options->is_relocatable || attempt.needs_linking) hipifyAddString(flags, "-fgpu-rdc");

    const char* last_slash = strrchr(name, '/');
    if (!options->skips_source_folder)
        hipifyAddString(flags, "-I%.*s.", last_slash ? (int)(last_slash - name) + 1 : 0, name);
    for (index = 0; index < options->flags.count; ++index) {
        const char* flag = options->flags.items[index];
        const int is_older_standard = !strcmp(flag, "-std=c++11") || !strcmp(flag, "-std=c++14");
        if (!hipifyrtcIsDirective(flag) && !(is_older_standard && attempt.reads_rocm_headers))
            hipifyAddString(flags, "%s", flag);
    }
}

static inline hiprtcResult hipifyrtcCreateForAttempt(hipifyrtcCudaProgram* program,
                                                     const hipifyrtcOptions* options,
                                                     hipifyrtcAttempt attempt) {
    int index;
    hipifyStrings names = hipifyNoStrings(), texts = hipifyNoStrings();
    char* source = hipifyrtcWholeSource(program, options);
    hipifyrtcAddHeaders(&names, &texts, program, attempt);
    hiprtcResult result = HIPRTC_ERROR_OUT_OF_MEMORY;
    if (source && !names.is_incomplete && !texts.is_incomplete)
        result = hiprtcCreateProgram(&program->compiled, source, "hipify_program", names.count,
                                     (const char**)texts.items, (const char**)names.items);
    free(source);
    hipifyClearStrings(&names);
    hipifyClearStrings(&texts);
    for (index = 0; result == HIPRTC_SUCCESS && index < program->name_expressions.count; ++index) {
        char macro[HIPIFY_RTC_NAME_MACRO_BYTES];
        snprintf(macro, sizeof macro, HIPIFY_RTC_NAME_MACRO, index);
        result = hiprtcAddNameExpression(program->compiled, macro);
    }
    return result;
}

static inline hiprtcResult hipifyrtcCompileWith(hiprtcProgram program, const hipifyStrings* flags) {
    if (flags->is_incomplete) return HIPRTC_ERROR_OUT_OF_MEMORY;
    return hiprtcCompileProgram(program, flags->count, (const char**)flags->items);
}

/* The log, with each `name:line: ` in NVRTC's form, `name(line): `. Null if memory has run out. */
static inline char* hipifyrtcMessagesOf(hiprtcProgram compiled) {
    const char* line;
    size_t bytes = 0;
    (void)hiprtcGetProgramLogSize(compiled, &bytes);
    char* clangs = (char*)calloc(bytes + 1, 1);
    if (!clangs) return NULL;
    (void)hiprtcGetProgramLog(compiled, clangs);
    hipifyStrings lines = hipifyNoStrings();
    for (line = clangs; *line;) {
        const char *colon = line + strcspn(line, ":\n"), *end = line + strcspn(line, "\n");
        const int digits = *colon == ':' && *line != ' ' ? (int)strspn(colon + 1, "0123456789") : 0;
        if (digits && hipifyStartsWith(colon + 1 + digits, ": ")) {
            hipifyAddString(&lines, "%.*s(%.*s)", (int)(colon - line), line, digits, colon + 1);
            line = colon + 1 + digits;
        }
        hipifyAddString(&lines, "%.*s\n", (int)(end - line), line);
        line = end + (*end != '\0');
    }
    char* messages = hipifyJoinStrings(&lines);
    hipifyClearStrings(&lines);
    free(clangs);
    return messages;
}

static inline hiprtcResult hipifyrtcTry(hipifyrtcCudaProgram* program, const hipifyrtcOptions* options,
                                        hipifyrtcAttempt attempt) {
    hipifyrtcForgetResults(program);
    hiprtcResult result = hipifyrtcCreateForAttempt(program, options, attempt);
    if (result != HIPRTC_SUCCESS) return result;
    hipifyStrings flags = hipifyNoStrings();
    hipifyrtcAddCompilerFlags(&flags, program->names.items[0], options, attempt);
    result = hipifyrtcCompileWith(program->compiled, &flags);
    hipifyClearStrings(&flags);

    program->messages = hipifyrtcMessagesOf(program->compiled);
    return program->messages ? result : HIPRTC_ERROR_OUT_OF_MEMORY;
}

/* Adds to `attempt` what its failure asks for, and returns whether there was any such thing. */
static inline int hipifyrtcImprove(hipifyrtcAttempt* attempt, const hipifyrtcCudaProgram* program,
                                   const hipifyrtcOptions* options) {
    const char* messages = program->messages;
    /* A header or a type of CUDA's is missing. enter.h makes its complaint in this form too. */
    if (!attempt->reads_rocm_headers && strstr(messages, "'cuda")) return attempt->reads_rocm_headers = 1;
    if (attempt->reads_rocm_headers && !attempt->has_own_integers && strstr(messages, "with different types"))
        return attempt->has_own_integers = 1;
    if (attempt->reads_rocm_headers && !attempt->has_hip_vectors && strstr(messages, "hipify_plain_"))
        return attempt->has_hip_vectors = 1;
    if (!attempt->needs_linking && !options->is_for_real_architecture &&
        strstr(messages, "lld: error: undefined"))
        return attempt->needs_linking = 1;
    if (!attempt->expects_hiprtcs_types && strstr(program->texts.items[0], "__HIP"))
        return attempt->expects_hiprtcs_types = attempt->reads_rocm_headers = attempt->has_hip_vectors = 1;
    return 0;
}

/* Why hipRTC must not be given the program, or null. */
static inline const char* hipifyrtcObstacle(const hipifyrtcCudaProgram* program) {
    int index;
    if (!hipifyrtcEmbeddedHeaders()->name)
        return "this program was not built with the shims that `translate` writes";
    for (index = 1; index < program->names.count; ++index) {
        /* hipRTC writes each header to a file of that name, two levels down in the temporary folder. */
        const char* up = strstr(program->names.items[index], "../");
        if (up && strstr(up + 1, "../"))
            return "hipRTC cannot take a header whose name has `../` more than once";
    }
    return NULL;
}

static inline hiprtcResult hipifyrtcCompileCuda(hipifyrtcCudaProgram* program,
                                                const hipifyrtcOptions* options) {
    const char* obstacle = hipifyrtcObstacle(program);
    if (obstacle) {
        hipifyStrings message = hipifyNoStrings();
        hipifyAddString(&message, "%s: error: %s\n", program->names.items[0], obstacle);
        hipifyrtcForgetResults(program);
        program->messages = hipifyJoinStrings(&message);
        hipifyClearStrings(&message);
        return HIPRTC_ERROR_COMPILATION;
    }
    const int is_translated = strstr(program->texts.items[0], "<hipify/") != NULL;
    hipifyrtcAttempt attempt = {is_translated, is_translated, 0, 0, 0};
    hiprtcResult result;
    do {
        result = hipifyrtcTry(program, options, attempt);
    } while (result == HIPRTC_ERROR_COMPILATION && program->messages &&
             hipifyrtcImprove(&attempt, program, options));
    const int has_unknown_option = program->messages && strstr(program->messages, "error: unknown argument");
    return has_unknown_option ? HIPRTC_ERROR_INVALID_OPTION : result;
}

static inline hiprtcResult hipifyrtcCompileProgram(hiprtcProgram handle, int count,
                                                   const char* const* words) {
    if (!handle) return HIPRTC_ERROR_INVALID_PROGRAM;
    if (count < 0 || (count > 0 && !words)) return HIPRTC_ERROR_INVALID_INPUT;
    hipifyrtcCudaProgram* program = hipifyrtcAsCuda(handle);
    hipifyrtcOptions options = hipifyrtcReadOptions(words, count);
    if (!program && options.is_relocatable) hipifyAddString(&options.flags, "-fgpu-rdc");
    const hiprtcResult result = program && !options.flags.is_incomplete
                                    ? hipifyrtcCompileCuda(program, &options)
                                    : hipifyrtcCompileWith(handle, &options.flags);
    hipifyClearStrings(&options.flags);
    return result;
}

#endif
