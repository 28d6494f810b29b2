/* Before 2.11, PyTorch's ROCm build renamed its streams, guards and checks. This gives them CUDA's names. */
#ifndef HIPIFY_PYTORCH_BEFORE_2_11_H
#define HIPIFY_PYTORCH_BEFORE_2_11_H

#if __has_include(<torch/headeronly/version.h>)
#include <torch/headeronly/version.h>
#elif __has_include(<torch/csrc/api/include/torch/version.h>)
#include <torch/csrc/api/include/torch/version.h>
#endif

#if TORCH_VERSION_MAJOR == 2 && TORCH_VERSION_MINOR < 11 && __has_include(<ATen/hip/HIPConfig.h>)

#include <ATen/hip/impl/HIPCachingAllocatorMasqueradingAsCUDA.h>
#include <ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h>
#include <ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h>
#include <c10/hip/HIPException.h>

#define C10_CUDA_API C10_HIP_API
#define C10_CUDA_CHECK C10_HIP_CHECK
#define C10_CUDA_CHECK_WARN C10_HIP_CHECK_WARN
#define C10_CUDA_CLEAR_ERROR C10_HIP_CLEAR_ERROR
#define C10_CUDA_ERROR_HANDLED C10_HIP_ERROR_HANDLED
#define C10_CUDA_IGNORE_ERROR C10_HIP_IGNORE_ERROR
#define C10_CUDA_KERNEL_LAUNCH_CHECK C10_HIP_KERNEL_LAUNCH_CHECK

namespace c10::cuda {

using namespace c10::hip;

/* Tensors say that their device is CUDA, so only the classes that say the same work with them. */
using CUDAStream = HIPStreamMasqueradingAsCUDA;
using CUDAGuard = HIPGuardMasqueradingAsCUDA;
using CUDAStreamGuard = HIPStreamGuardMasqueradingAsCUDA;
using CUDAMultiStreamGuard = HIPMultiStreamGuardMasqueradingAsCUDA;
using OptionalCUDAGuard = OptionalHIPGuardMasqueradingAsCUDA;
using OptionalCUDAStreamGuard = OptionalHIPStreamGuardMasqueradingAsCUDA;

inline CUDAStream getCurrentCUDAStream(DeviceIndex device = -1) {
    return getCurrentHIPStreamMasqueradingAsCUDA(device);
}

inline CUDAStream getDefaultCUDAStream(DeviceIndex device = -1) {
    return getDefaultHIPStreamMasqueradingAsCUDA(device);
}

inline void setCurrentCUDAStream(CUDAStream stream) { setCurrentHIPStreamMasqueradingAsCUDA(stream); }

template <class Priority = bool>
CUDAStream getStreamFromPool(Priority priority = false, DeviceIndex device = -1) {
    return getStreamFromPoolMasqueradingAsCUDA(priority, device);
}

inline CUDAStream getStreamFromExternal(hipStream_t stream, DeviceIndex device) {
    return getStreamFromExternalMasqueradingAsCUDA(stream, device);
}

namespace CUDACachingAllocator {

using namespace HIPCachingAllocator;
using CUDAAllocator = HIPCachingAllocator::HIPAllocator;
using HIPCachingAllocatorMasqueradingAsCUDA::get;

inline void recordStream(const DataPtr& memory, CUDAStream stream) {
    HIPCachingAllocatorMasqueradingAsCUDA::recordStreamMasqueradingAsCUDA(memory, stream);
}

}  // namespace CUDACachingAllocator
}  // namespace c10::cuda

namespace at::cuda {

using namespace c10::cuda;
/* These hide c10::hip's functions of the same names. */
using c10::cuda::getStreamFromExternal;
using c10::cuda::getStreamFromPool;

}  // namespace at::cuda

#endif

#endif
