// What the programs on NVRTC share.
#pragma once

#include <cuda.h>
#include <nvrtc.h>

#include <string>

#include "show.cuh"

struct Header {
    const char *name, *text;
};

class Program {
public:
    Program(const char* source, const char* name, const std::vector<Header>& headers = {}) {
        std::vector<const char*> names, texts;
        for (const Header& header : headers) names.push_back(header.name), texts.push_back(header.text);
        CHECK(nvrtcCreateProgram(&handle, source, name, (int)headers.size(), texts.data(), names.data()));
    }
    Program(const Program&) = delete;
    ~Program() { CHECK(nvrtcDestroyProgram(&handle)); }

    nvrtcResult try_to_compile(const std::vector<const char*>& options) {
        return nvrtcCompileProgram(handle, (int)options.size(), options.data());
    }

    void compile(const std::vector<const char*>& options) {
        const nvrtcResult result = try_to_compile(options);
        CHECK(result);
        if (result != NVRTC_SUCCESS) fputs(messages().c_str(), stderr);
    }

    std::string messages() const { return text_of(nvrtcGetProgramLogSize, nvrtcGetProgramLog); }
    std::string ptx() const { return text_of(nvrtcGetPTXSize, nvrtcGetPTX); }

    std::vector<char> cubin() const {
        size_t bytes = 0;
        CHECK(nvrtcGetCUBINSize(handle, &bytes));
        std::vector<char> image(bytes);
        CHECK(nvrtcGetCUBIN(handle, image.data()));
        return image;
    }

    const char* lowered(const char* expression) const {
        const char* name = "";
        CHECK(nvrtcGetLoweredName(handle, expression, &name));
        return name;
    }

    nvrtcProgram handle = nullptr;

private:
    // The text ends at its first null character, as it does for a program that prints it.
    template <class GetSize, class Get>
    std::string text_of(GetSize get_size, Get get) const {
        size_t bytes = 0;
        CHECK(get_size(handle, &bytes));
        std::vector<char> text(bytes, '?');
        CHECK(get(handle, text.data()));
        CHECK(text.empty() || text.back() != '\0');
        return text.data();
    }
};

inline CUmodule load(const void* image) {
    CUmodule module = nullptr;
    CHECK(cuModuleLoadData(&module, image));
    return module;
}

// Runs one block of a kernel whose first parameter is where its `count` results go.
template <class T, class... Arguments>
std::vector<T> results_of(CUmodule module, const char* name, int threads, size_t count, Arguments... rest) {
    CUfunction function = nullptr;
    DeviceVector<T> results(count);
    void* arguments[] = {&results.data, &rest...};
    CHECK(cuModuleGetFunction(&function, module, name));
    CHECK(cuLaunchKernel(function, 1, 1, 1, threads, 1, 1, 0, nullptr, arguments, nullptr));
    return results.read();
}
