#include <ATen/Dispatch.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/zeros.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAStream.h>
#include <torch/library.h>

#include "kernels.h"

#define DISPATCH(type, name, ...)                                \
    AT_DISPATCH_SWITCH(type, name,                               \
                       AT_DISPATCH_CASE(at::kFloat, __VA_ARGS__) \
                           AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(__VA_ARGS__))

static void check_matrix(const at::Tensor& x) {
    TORCH_CHECK(x.is_cuda(), "x must be on the GPU");
    TORCH_CHECK(x.dim() == 2 && x.numel() > 0 && x.is_contiguous(), "x must be a contiguous matrix");
}

static at::Tensor normalize(const at::Tensor& x, const at::Tensor& weight, double epsilon) {
    check_matrix(x);
    TORCH_CHECK(weight.device() == x.device() && weight.is_contiguous() && weight.numel() == x.size(1),
                "weight must have an element for each column of x, on the same GPU");
    const c10::cuda::CUDAGuard guard(x.device());
    at::Tensor y = at::empty_like(x);
    DISPATCH(x.scalar_type(), "normalize", [&] {
        normalize_rows(x.data_ptr<scalar_t>(), weight.data_ptr<scalar_t>(), y.data_ptr<scalar_t>(), x.size(0),
                       x.size(1), epsilon, c10::cuda::getCurrentCUDAStream());
    });
    C10_CUDA_KERNEL_LAUNCH_CHECK();
    return y;
}

static at::Tensor count_above(const at::Tensor& x, double limit) {
    check_matrix(x);
    const c10::cuda::CUDAGuard guard(x.device());
    at::Tensor counts = at::zeros({x.size(0)}, x.options().dtype(at::kLong));
    DISPATCH(x.scalar_type(), "count_above", [&] {
        count_above_in_rows(x.data_ptr<scalar_t>(), counts.data_ptr<int64_t>(), x.size(0), x.size(1), limit,
                            c10::cuda::getCurrentCUDAStream());
    });
    C10_CUDA_KERNEL_LAUNCH_CHECK();
    return counts;
}

TORCH_LIBRARY(rms_norm, library) {
    library.def("normalize", &normalize);
    library.def("count_above", &count_above);
}
