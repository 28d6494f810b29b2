// What the programs on the driver API share.
#pragma once

#include <cuda.h>
#include <nvrtc.h>

#include <string>

#include "show.cuh"

// Compiles for the current context's device.
inline CUmodule compile_module(const char* source) {
    int major = 0, minor = 0;
    CHECK(cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0));
    CHECK(cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0));
    const std::string architecture = "--gpu-architecture=compute_" + std::to_string(major * 10 + minor);
    const char* const options[] = {architecture.c_str(), "--std=c++17", "-DTEN=10", "--fmad=false"};
    nvrtcProgram program;
    size_t bytes = 0;
    CHECK(nvrtcCreateProgram(&program, source, "module", 0, nullptr, nullptr));
    CHECK(nvrtcCompileProgram(program, 4, options));
    CHECK(nvrtcGetPTXSize(program, &bytes));
    std::vector<char> code(bytes);
    CHECK(nvrtcGetPTX(program, code.data()));
    CHECK(nvrtcDestroyProgram(&program));
    CUmodule module;
    CHECK(cuModuleLoadData(&module, code.data()));
    return module;
}

inline std::vector<int> read_integers(CUdeviceptr address, size_t count) {
    std::vector<int> host(count);
    CHECK(cuMemcpyDtoH(host.data(), address, count * sizeof(int)));
    return host;
}
