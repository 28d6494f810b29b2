/* Reads one launch from standard input, runs it, and writes its buffers to standard output. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model.h"

enum { MAX_ARGUMENTS = 64, BUFFER_ALIGNMENT = 256 };

typedef struct {
    uint32_t kernel, argument_count;
    Shape shape;
} Request;

typedef struct {
    uint32_t is_buffer, size;
} ArgumentHeader;

extern void (*const model_kernels[])(const void *);

void fail(const char *reason) {
    fputs(reason, stderr);
    exit(1);
}

static void read_exactly(void *destination, size_t size) {
    if (fread(destination, 1, size, stdin) != size) fail("the request is cut short");
}

int main(void) {
    Request request;
    read_exactly(&request, sizeof request);
    if (request.argument_count > MAX_ARGUMENTS) fail("too many arguments");
    shape = request.shape;

    ArgumentHeader headers[MAX_ARGUMENTS];
    void *contents[MAX_ARGUMENTS];
    static _Alignas(16) char arguments[MAX_ARGUMENTS * 16];
    size_t offset = 0;
    for (uint32_t i = 0; i < request.argument_count; i++) {
        read_exactly(&headers[i], sizeof headers[i]);
        if (posix_memalign(&contents[i], BUFFER_ALIGNMENT, headers[i].size)) fail("out of memory");
        read_exactly(contents[i], headers[i].size);
        const size_t size = headers[i].is_buffer ? sizeof(void *) : headers[i].size;
        offset = (offset + size - 1) / size * size;
        memcpy(arguments + offset, headers[i].is_buffer ? &contents[i] : contents[i], size);
        offset += size;
    }

    run_grid(model_kernels[request.kernel], arguments);

    for (uint32_t i = 0; i < request.argument_count; i++) {
        if (headers[i].is_buffer) fwrite(contents[i], 1, headers[i].size, stdout);
    }
    return 0;
}
