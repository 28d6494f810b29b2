/* Hand-written HIP, which uses hipRTC's and the loader's own names beside the adapters. */
#include <hipify/hip/hiprtc.h>

int run(const void* image) {
    hipModule_t module;
    hipFunction_t kernel;
    int* result;
    void* arguments[] = {&result};
    if (hipHostMalloc((void**)&result, sizeof *result, 0) || hipModuleLoadData(&module, image) ||
        hipModuleGetFunction(&kernel, module, "report") ||
        hipModuleLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, NULL, arguments, NULL) || hipDeviceSynchronize())
        return EXIT_FAILURE;
    printf("%d\n", *result);
    return EXIT_SUCCESS;
}

int run_hip_source(void) {
    static char code[1 << 20];
    const char* source = "extern \"C\" __global__ void report(int *out) { *out = warpSize * SIGN; }";
    const char* options[] = {"--define-macro=SIGN=-1"};
    hiprtcProgram program;
    return hipifyrtcCreateProgram(&program, source, "hip", 0, NULL, NULL) ||
           hipifyrtcCompileProgram(program, 1, options) || hiprtcGetCode(program, code) ||
           hiprtcDestroyProgram(&program) || run(code);
}
