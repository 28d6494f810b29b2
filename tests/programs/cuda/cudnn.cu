// A small network on cuDNN: a convolution with a bias, ReLU, pooling and softmax, and a gradient.
// libraries: cudnn
#include <cudnn.h>

#include "show.cuh"

static const float one = 1, zero = 0;

struct Tensor {
    cudnnTensorDescriptor_t shape;
    DeviceVector<float> values;

    Tensor(int n, int c, int h, int w) : values(scattered<float>(n * c * h * w, -2, 2)) {
        CHECK(cudnnCreateTensorDescriptor(&shape));
        CHECK(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, h, w));
    }
    ~Tensor() { CHECK(cudnnDestroyTensorDescriptor(shape)); }
};

static void convolve(cudnnHandle_t handle, const Tensor& input, Tensor& output) {
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    const DeviceVector<float> weights(scattered<float>(3 * 2 * 3 * 3, -1, 1, 5));
    CHECK(cudnnCreateFilterDescriptor(&filter));
    CHECK(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, 2, 3, 3));
    CHECK(cudnnCreateConvolutionDescriptor(&convolution));
    CHECK(cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_FLOAT));
    int n, c, h, w;
    CHECK(cudnnGetConvolution2dForwardOutputDim(convolution, input.shape, filter, &n, &c, &h, &w));
    show("the output's shape", n, c, h, w);

    const cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    size_t bytes = 0;
    CHECK(cudnnGetConvolutionForwardWorkspaceSize(handle, input.shape, filter, convolution, output.shape,
                                                  algorithm, &bytes));
    DeviceVector<char> workspace(bytes + 1);
    CHECK(cudnnConvolutionForward(handle, &one, input.shape, input.values.data, filter, weights.data,
                                  convolution, algorithm, workspace.data, bytes, &zero, output.shape,
                                  output.values.data));
    show_within(1e-5, "convolution", output.values.read());
    CHECK(cudnnDestroyConvolutionDescriptor(convolution));
    CHECK(cudnnDestroyFilterDescriptor(filter));
}

int main() {
    cudnnHandle_t handle;
    CHECK(cudnnCreate(&handle));
    Tensor input(1, 2, 4, 4), hidden(1, 3, 4, 4), bias(1, 3, 1, 1), pooled(1, 3, 2, 2), scores(1, 3, 2, 2),
        gradient(1, 3, 2, 2);
    convolve(handle, input, hidden);
    CHECK(cudnnAddTensor(handle, &one, bias.shape, bias.values.data, &one, hidden.shape, hidden.values.data));

    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0));
    CHECK(cudnnActivationForward(handle, relu, &one, hidden.shape, hidden.values.data, &zero, hidden.shape,
                                 hidden.values.data));
    show_within(1e-5, "bias and ReLU", hidden.values.read());

    cudnnPoolingDescriptor_t pooling;
    CHECK(cudnnCreatePoolingDescriptor(&pooling));
    CHECK(cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2));
    CHECK(cudnnPoolingForward(handle, pooling, &one, hidden.shape, hidden.values.data, &zero, pooled.shape,
                              pooled.values.data));
    show_within(1e-5, "pooling", pooled.values.read());

    CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &one, pooled.shape,
                              pooled.values.data, &zero, scores.shape, scores.values.data));
    show_within(1e-5, "softmax", scores.values.read());
    CHECK(cudnnSoftmaxBackward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &one, scores.shape,
                               scores.values.data, gradient.shape, gradient.values.data, &zero, pooled.shape,
                               pooled.values.data));
    show_within(1e-4, "its gradient", pooled.values.read());

    CHECK(cudnnDestroyPoolingDescriptor(pooling));
    CHECK(cudnnDestroyActivationDescriptor(relu));
    CHECK(cudnnDestroy(handle));
    return failed_calls;
}
