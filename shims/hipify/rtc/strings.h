/* A growing list of strings. After memory runs out the list stays usable, and says so. Valid C. */
#ifndef HIPIFY_RTC_STRINGS_H
#define HIPIFY_RTC_STRINGS_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct hipifyStrings {
    char** items;
    int count;
    int is_incomplete;
} hipifyStrings;

static inline int hipifyStartsWith(const char* text, const char* start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static inline hipifyStrings hipifyNoStrings(void) {
    const hipifyStrings none = {NULL, 0, 0};
    return none;
}

/* Takes over `item`, which came from malloc and may be null. */
static inline void hipifyAdoptString(hipifyStrings* list, char* item) {
    char** longer = item ? (char**)realloc(list->items, ((size_t)list->count + 1) * sizeof *longer) : NULL;
    if (!longer) {
        free(item);
        list->is_incomplete = 1;
        return;
    }
    list->items = longer;
    list->items[list->count++] = item;
}

__attribute__((__format__(__printf__, 2, 3))) static inline void hipifyAddString(hipifyStrings* list,
                                                                                 const char* format, ...) {
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char* item = length < 0 ? NULL : (char*)malloc((size_t)length + 1);
    va_start(values, format);
    if (item) vsnprintf(item, (size_t)length + 1, format, values);
    va_end(values);
    hipifyAdoptString(list, item);
}

static inline int hipifyHasString(const hipifyStrings* list, const char* wanted) {
    int index;
    for (index = 0; index < list->count; ++index)
        if (strcmp(list->items[index], wanted) == 0) return 1;
    return 0;
}

/* All of the strings as one, which the caller frees. Null if memory has run out. */
static inline char* hipifyJoinStrings(const hipifyStrings* list) {
    int index;
    size_t bytes = 1;
    for (index = 0; index < list->count; ++index) bytes += strlen(list->items[index]);
    char* joined = list->is_incomplete ? NULL : (char*)calloc(bytes, 1);
    for (index = 0; joined && index < list->count; ++index) strcat(joined, list->items[index]);
    return joined;
}

static inline void hipifyClearStrings(hipifyStrings* list) {
    int index;
    for (index = 0; index < list->count; ++index) free(list->items[index]);
    free(list->items);
    *list = hipifyNoStrings();
}

#endif
