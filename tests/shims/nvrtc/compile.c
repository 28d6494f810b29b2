/* compile FILE [OPTION...]: compiles a file with NVRTC, then runs its kernel `report` and prints the result.
 */
#include <cuda.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

int run(const void* image);
int run_hip_source(void);

static char text[1 << 20];

int main(int count, const char** arguments) {
    nvrtcProgram program;
    if (count == 1) return run_hip_source();
    FILE* file = fopen(arguments[1], "r");
    if (!file || !fread(text, 1, sizeof text, file) || cuInit(0)) return EXIT_FAILURE;
    nvrtcCreateProgram(&program, text, arguments[1], 0, NULL, NULL);
    if (nvrtcCompileProgram(program, count - 2, arguments + 2) != NVRTC_SUCCESS) {
        nvrtcGetProgramLog(program, text);
        fputs(text, stderr);
        return EXIT_FAILURE;
    }
    nvrtcGetPTX(program, text);
    return nvrtcDestroyProgram(&program) || run(text);
}
