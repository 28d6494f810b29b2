/* PyTorch's device properties as the kernels see them: with CUDA's warp size and the virtual GPU. */
#ifndef HIPIFY_PYTORCH_DEVICE_PROPERTIES_H
#define HIPIFY_PYTORCH_DEVICE_PROPERTIES_H

#if __has_include(<hip/hip_runtime_api.h>)

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime_api.h>

#include <stdexcept>
#include <vector>

namespace hipify { namespace pytorch {

static inline void check(hipError_t status) {
    if (status != hipSuccess) throw std::runtime_error(hipGetErrorString(status));
}

static inline std::vector<hipDeviceProp_t> read_every_device() {
    int count = 0;
    check(hipGetDeviceCount(&count));
    std::vector<hipDeviceProp_t> devices(count);
    for (int device = 0; device < count; ++device) check(hipifyGetDeviceProperties(&devices[device], device));
    return devices;
}

}}  // namespace hipify::pytorch

namespace at { namespace cuda {

/* As in PyTorch, -1 stands for the current device, and the answer stays valid. */
static inline hipDeviceProp_t* hipify_getDeviceProperties(int device) {
    static std::vector<hipDeviceProp_t> devices = hipify::pytorch::read_every_device();
    if (device == -1) hipify::pytorch::check(hipGetDevice(&device));
    return &devices.at(device);
}

static inline hipDeviceProp_t* hipify_getCurrentDeviceProperties() { return hipify_getDeviceProperties(-1); }

}}  // namespace at::cuda

#include <hipify/end.h>

#endif

#endif
