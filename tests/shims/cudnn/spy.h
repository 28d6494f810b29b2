/* Lets a test see which of MIOpen's and HIP's functions the shim called, and make one of them fail. */
#include <stdio.h>
#include <string.h>

static char calls[1 << 16], reported[sizeof calls], failing[128];
static int failure;

static int spy(const char* function) {
    if (strcmp(function, failing) == 0) return 1;
    strcat(strcat(calls, function), " ");
    return 0;
}

#define SPIED(function, ...) \
    (spy(#function) ? (__typeof__(function(__VA_ARGS__)))failure : function(__VA_ARGS__))

#ifdef __cplusplus
extern "C" {
#endif

void spy_fail(const char* function, int status) {
    snprintf(failing, sizeof failing, "%s", function);
    failure = status;
}

/* The calls since the last question. */
const char* spy_calls(void) {
    strcpy(reported, calls);
    calls[0] = '\0';
    return reported;
}

#ifdef __cplusplus
}
#endif
