// Preloaded, this holds up every thread but the first whenever it frees memory, as a busy machine might.
#define _GNU_SOURCE
#include <stdlib.h>
#include <unistd.h>

void __libc_free(void* memory);

void free(void* memory) {
    __libc_free(memory);
    if (memory && gettid() != getpid()) usleep(500);
}

// Lets the other threads go on after all the libraries have cleaned up.
static void linger(int status, void* unused) { usleep(100000); }

__attribute__((constructor)) static void start(void) { on_exit(linger, NULL); }
