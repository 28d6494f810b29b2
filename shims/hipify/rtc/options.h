/* NVRTC's options, in clang's words. Valid C. */
#ifndef HIPIFY_RTC_OPTIONS_H
#define HIPIFY_RTC_OPTIONS_H

#include <hipify/config.h>
#include <hipify/rtc/strings.h>

typedef struct hipifyrtcOptions {
    hipifyStrings flags;
    /* The value of __CUDA_ARCH__. The code is always for the current device. */
    int architecture;
    int is_for_real_architecture;
    int is_relocatable;
    int is_device_by_default;
    int skips_source_folder;
} hipifyrtcOptions;

/* A row has an option's long and short names and the value that it is for: none (""), any ("*"), or one. Then
 * come clang's flags, which the value ends if they hold `%`. The first row that fits counts. */
typedef struct hipifyrtcOption {
    const char *long_name, *short_name, *value, *flags;
} hipifyrtcOption;

static inline const hipifyrtcOption* hipifyrtcKnownOptions(void) {
    static const hipifyrtcOption known[] = {
        {"define-macro", "D", "*", "-D%"},
        {"undefine-macro", "U", "*", "-U%"},
        {"include-path", "I", "*", "-I%"},
        {"pre-include", "include", "*", "--include=%"},
        {"std", "std", "c++03", "-std=c++11"},
        {"std", "std", "*", "-std=%"},
        {"fmad", "fmad", "false", "-ffp-contract=off"},
        {"ftz", "ftz", "true", "-fgpu-flush-denormals-to-zero"},
        {"ftz", "ftz", "false", "-fno-gpu-flush-denormals-to-zero"},
        /* Not -ffast-math: NVRTC's keeps infinities and NaNs. */
        {"use_fast_math", "use_fast_math", "",
         "-fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero -D__USE_FAST_MATH__"},
        {"device-debug", "G", "", "-g -D__CUDACC_DEBUG__"},
        {"generate-line-info", "lineinfo", "", "-gline-tables-only"},
        {"disable-warnings", "w", "", "-w"},
        {"builtin-move-forward", "builtin-move-forward", "false", "-DHIPIFY_RTC_OWN_MOVE_FORWARD"},
        {"builtin-initializer-list", "builtin-initializer-list", "false",
         "-DHIPIFY_RTC_OWN_INITIALIZER_LIST"},

        /* hipifyrtcNoteOption acts on these. */
        {"gpu-architecture", "arch", "*", ""},
        {"relocatable-device-code", "rdc", "*", ""},
        {"device-c", "dc", "", ""},
        {"device-as-default-execution-space", "default-device", "", ""},
        {"no-source-include", "no-source-include", "", ""},

        /* These ask for what clang does anyway, or concern only speed, messages or NVIDIA's own tools. */
        {"fmad", "fmad", "*", ""},
        {"prec-div", "prec-div", "*", ""},
        {"prec-sqrt", "prec-sqrt", "*", ""},
        {"builtin-move-forward", "builtin-move-forward", "*", ""},
        {"builtin-initializer-list", "builtin-initializer-list", "*", ""},
        {"device-w", "dw", "", ""},
        {"extensible-whole-program", "ewp", "", ""},
        {"device-int128", "device-int128", "", ""},
        {"device-float128", "device-float128", "", ""},
        {"device-stack-protector", "device-stack-protector", "*", ""},
        {"dopt", "dopt", "*", ""},
        {"Ofast-compile", "Ofc", "*", ""},
        {"ptxas-options", "Xptxas", "*", ""},
        {"maxrregcount", "maxrregcount", "*", ""},
        {"restrict", "restrict", "", ""},
        {"extra-device-vectorization", "extra-device-vectorization", "", ""},
        {"jump-table-density", "jtd", "*", ""},
        {"modify-stack-limit", "modify-stack-limit", "*", ""},
        {"split-compile", "split-compile", "*", ""},
        {"minimal", "minimal", "", ""},
        {"no-cache", "no-cache", "", ""},
        {"frandom-seed", "frandom-seed", "*", ""},
        {"fdevice-syntax-only", "fdevice-syntax-only", "", ""},
        {"pch", "pch", "", ""},
        {"create-pch", "create-pch", "*", ""},
        {"use-pch", "use-pch", "*", ""},
        {"pch-dir", "pch-dir", "*", ""},
        {"pch-verbose", "pch-verbose", "*", ""},
        {"pch-messages", "pch-messages", "*", ""},
        {"instantiate-templates-in-pch", "instantiate-templates-in-pch", "*", ""},
        {"diag-suppress", "diag-suppress", "*", ""},
        {"diag-warn", "diag-warn", "*", ""},
        {"diag-error", "diag-error", "*", ""},
        {"brief-diagnostics", "brief-diag", "*", ""},
        {"display-error-number", "err-no", "", ""},
        {"no-display-error-number", "no-err-no", "", ""},
        {"optimization-info", "opt-info", "*", ""},
        {"version-ident", "dQ", "*", ""},
        {"time", "time", "*", ""},
        {"fdevice-time-trace", "fdevice-time-trace", "*", ""},
        {NULL, NULL, NULL, NULL},
    };
    return known;
}

/* What follows the name of `row` in `option`, or null if the option is another. */
static inline const char* hipifyrtcAfterName(const char* option, const hipifyrtcOption* row) {
    const char* bare = option + strspn(option, "-");
    const char* name = hipifyStartsWith(bare, row->long_name) ? row->long_name : row->short_name;
    if (bare == option || !hipifyStartsWith(bare, name)) return NULL;
    const char* rest = bare + strlen(name);
    const int may_join_value = row->value[0] && strlen(name) == 1;
    return may_join_value || !*rest || *rest == '=' || *rest == ' ' ? rest : NULL;
}

static inline void hipifyrtcNoteOption(hipifyrtcOptions* options, const char* name, const char* value) {
    const char* number = strchr(value, '_');
    if (!strcmp(name, "arch") && number) {
        options->architecture = 10 * atoi(number + 1);
        options->is_for_real_architecture = hipifyStartsWith(value, "sm_");
    }
    if (!strcmp(name, "rdc")) options->is_relocatable = hipifyStartsWith(value, "true");
    if (!strcmp(name, "dc")) options->is_relocatable = 1;
    if (!strcmp(name, "default-device")) options->is_device_by_default = 1;
    if (!strcmp(name, "no-source-include")) options->skips_source_folder = 1;
}

static inline void hipifyrtcAddFlags(hipifyStrings* list, const char* flags, const char* value) {
    while (*flags) {
        const int length = (int)strcspn(flags, " %");
        hipifyAddString(list, "%.*s%s", length, flags, flags[length] == '%' ? value : "");
        flags += length + (flags[length] != '\0');
    }
}

/* Reads one option, and returns how many of `words` it took. An unknown one goes to clang as it is. */
static inline int hipifyrtcReadOption(hipifyrtcOptions* options, const char* const* words, int count) {
    const hipifyrtcOption* row;
    const char* option = words[0] + strspn(words[0], " \t");
    for (row = hipifyrtcKnownOptions(); row->long_name; ++row) {
        const char* rest = hipifyrtcAfterName(option, row);
        if (!rest) continue;
        const int is_value_next = row->value[0] && !*rest && count > 1;
        const char* value = is_value_next ? words[1] : rest + strspn(rest, "= ");
        if (row->value[0] != '*' && !hipifyStartsWith(value, row->value)) continue;
        hipifyrtcNoteOption(options, row->short_name, value);
        hipifyrtcAddFlags(&options->flags, row->flags, value);
        return 1 + is_value_next;
    }
    hipifyAddString(&options->flags, "%s", option);
    return 1;
}

/* The caller clears the result's `flags`. */
static inline hipifyrtcOptions hipifyrtcReadOptions(const char* const* words, int count) {
    int index;
    hipifyrtcOptions options = {hipifyNoStrings(), HIPIFY_COMPUTE_CAPABILITY * 10, 0, 0, 0, 0};
    for (index = 0; index < count;) index += hipifyrtcReadOption(&options, words + index, count - index);
    return options;
}

#endif
