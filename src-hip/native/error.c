#include "error.h"

#include <stdarg.h>
#include <stdio.h>

static _Thread_local char message[2048];

bool fail(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return false;
}

const char* last_error(void) { return message; }
