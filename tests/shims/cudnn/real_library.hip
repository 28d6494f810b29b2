// Links every function of the shim with the real MIOpen, and checks what needs no GPU.
#include <hipify/cudnn.h>

#include <cassert>
#include <cmath>

#include "every_function.h"

static void miopen_agrees_on_a_convolutions_output() {
    hipify_cudnn_tensor x, y;
    cudnnFilterStruct w;
    cudnnConvolutionStruct convolution = {};
    int n, c, h, width, rank, dims[4];
    cudnnSetTensor4dDescriptor(&x, CUDNN_TENSOR_NHWC, CUDNN_DATA_HALF, 2, 6, 17, 23);
    cudnnSetFilter4dDescriptor(&w, CUDNN_DATA_HALF, CUDNN_TENSOR_NHWC, 9, 2, 3, 5);
    cudnnSetConvolution2dDescriptor(&convolution, 1, 2, 2, 3, 2, 1, CUDNN_CROSS_CORRELATION,
                                    CUDNN_DATA_FLOAT);
    cudnnSetConvolutionGroupCount(&convolution, 3);
    assert(!cudnnGetConvolution2dForwardOutputDim(&convolution, &x, &w, &n, &c, &h, &width));
    cudnnSetTensor4dDescriptor(&y, CUDNN_TENSOR_NHWC, CUDNN_DATA_HALF, n, c, h, width);

    cudnnContext context = {};
    hipify_cudnn_call call = hipify_cudnn_begin(&context);
    hipify_cudnn_problem problem;
    assert(!hipify_cudnn_pose(&problem, HIPIFY_CUDNN_DATA, &x, &w, &convolution, &y, 1));
    const hipify_cudnn_operands described = hipify_cudnn_describe_problem(&call, &problem);
    assert(hipify_cudnn_ok(&call));
    assert(!miopenGetConvolutionNdForwardOutputDim(described.convolution, described.x, described.w, &rank,
                                                   dims));
    assert(dims[0] == n && dims[1] == c && dims[2] == h && dims[3] == width);
    assert(!hipify_cudnn_finish(&call));
}

static void the_bfloat16_kernel_adds_a_bias_and_clamps() {
    unsigned short bias[] = {hipify_cudnn_narrow(1), hipify_cudnn_narrow(-3)}, values[8];
    hipify_cudnn_bfloat16_sum sum = {{}, {}, bias, values, 2, 1, 1};
    cudnnSetTensor4dDescriptor(&sum.a_shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_BFLOAT16, 1, 2, 1, 1);
    cudnnSetTensor4dDescriptor(&sum.c_shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_BFLOAT16, 2, 2, 1, 2);
    for (int i = 0; i < 8; ++i) values[i] = hipify_cudnn_narrow(i);
    for (int i = 0; i < 8; ++i) hipify_cudnn_sum_element(sum, i);
    const float expected[] = {2, 3, 0, 0, 6, 7, 0, 1};
    for (int i = 0; i < 8; ++i) assert(hipify_cudnn_widen(values[i]) == expected[i]);

    assert(hipify_cudnn_widen(hipify_cudnn_narrow(257)) == 256);
    assert(hipify_cudnn_widen(hipify_cudnn_narrow(259)) == 260);
    assert(std::isnan(hipify_cudnn_widen(hipify_cudnn_narrow(NAN))));
}

int main() {
    miopen_agrees_on_a_convolutions_output();
    the_bfloat16_kernel_adds_a_bias_and_clamps();
}
