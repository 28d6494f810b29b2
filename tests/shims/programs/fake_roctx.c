/* A ROCTx that prints each call. */
#include <stdint.h>
#include <stdio.h>

static int depth;

void roctxMarkA(const char* text) { printf("mark %s\n", text); }
int roctxRangePushA(const char* text) { return printf("push %s\n", text), depth++; }
int roctxRangePop(void) { return puts("pop"), --depth; }
uint64_t roctxRangeStartA(const char* text) { return printf("start %s\n", text), 7; }
void roctxRangeStop(uint64_t range) { printf("stop %d\n", (int)range); }
int roctxNameOsThread(const char* name) { return printf("thread %s\n", name), 0; }
