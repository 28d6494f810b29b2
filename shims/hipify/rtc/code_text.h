/* Programs keep PTX as text: they measure it with strlen, put it in strings and write it to files. What
 * stands in for it is therefore text too: a heading, a code object or LLVM bitcode in hexadecimal, and a
 * semicolon. Valid C. */
#ifndef HIPIFY_RTC_CODE_TEXT_H
#define HIPIFY_RTC_CODE_TEXT_H

#include <hipify/rtc/strings.h>

#define HIPIFY_CODE_HEADING "// Code for an AMD GPU, in place of PTX\n"
#define HIPIFY_CODE_DIGITS "0123456789abcdef"
#define HIPIFY_CODE_ENDING ";\n"

/* `data` came from malloc. It is null where there is no code. */
typedef struct hipifyCode {
    char* data;
    size_t bytes;
} hipifyCode;

static inline int hipifyIsCodeText(const void* image) {
    return image && hipifyStartsWith((const char*)image, HIPIFY_CODE_HEADING);
}

static inline int hipifyIsCodeObject(hipifyCode code) {
    return code.bytes >= 4 && !memcmp(code.data, "\177ELF", 4);
}

/* This counts the null character at the end. */
static inline size_t hipifyCodeTextBytes(size_t code_bytes) {
    return sizeof HIPIFY_CODE_HEADING HIPIFY_CODE_ENDING + 2 * code_bytes;
}

static inline void hipifyWriteCodeText(char* text, hipifyCode code) {
    size_t index;
    text += strlen(strcpy(text, HIPIFY_CODE_HEADING));
    for (index = 0; index < code.bytes; ++index) {
        *text++ = HIPIFY_CODE_DIGITS[(unsigned char)code.data[index] / 16];
        *text++ = HIPIFY_CODE_DIGITS[(unsigned char)code.data[index] % 16];
    }
    strcpy(text, HIPIFY_CODE_ENDING);
}

static inline int hipifyCodeDigit(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

/* A text that was cut short gives no code. */
static inline hipifyCode hipifyReadCodeText(const char* text) {
    size_t index;
    const char* digits = text + strlen(HIPIFY_CODE_HEADING);
    hipifyCode code = {NULL, strspn(digits, HIPIFY_CODE_DIGITS) / 2};
    if (code.bytes && digits[2 * code.bytes] == HIPIFY_CODE_ENDING[0]) code.data = (char*)malloc(code.bytes);
    if (!code.data) code.bytes = 0;
    for (index = 0; index < code.bytes; ++index)
        code.data[index] =
            (char)(16 * hipifyCodeDigit(digits[2 * index]) + hipifyCodeDigit(digits[2 * index + 1]));
    return code;
}

#endif
