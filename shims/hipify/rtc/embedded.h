/* The headers that source compiled at run time is given. `translate` fills in the list. Valid C. */
#ifndef HIPIFY_RTC_EMBEDDED_H
#define HIPIFY_RTC_EMBEDDED_H

#include <stddef.h>

typedef struct hipifyrtcHeader {
    const char *name, *text;
} hipifyrtcHeader;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
static inline const hipifyrtcHeader* hipifyrtcEmbeddedHeaders(void) {
    static const hipifyrtcHeader headers[] = {
        /* The list goes here. */
        {NULL, NULL},
    };
    return headers;
}
#pragma GCC diagnostic pop

#endif
