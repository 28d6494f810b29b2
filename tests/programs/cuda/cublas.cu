// cuBLAS at each of its three levels. The inputs are small whole numbers, so most results are exact.
// libraries: cublas
#include <cublas_v2.h>
#include <cuda_fp16.h>

#include "show.cuh"

static const float two = 2, minus_one = -1, zero = 0;
static const int m = 5, n = 3, k = 7;

static void vectors(cublasHandle_t handle) {
    DeviceVector<float> x(scattered<float>(40, -9, 9)), y(scattered<float>(40, -9, 9, 2)), on_device(1);
    float dot, norm;
    int largest;
    CHECK(cublasSaxpy(handle, 20, &two, x.data, 2, y.data, 1));
    CHECK(cublasSdot(handle, 40, x.data, 1, y.data, 1, &dot));
    CHECK(cublasSnrm2(handle, 40, x.data, 1, &norm));
    CHECK(cublasIsamax(handle, 40, y.data, 1, &largest));
    show("axpy, dot, and the largest counted from one", digest(y.read()), dot, largest);
    show_within(1e-6, "norm", norm);
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    CHECK(cublasSasum(handle, 40, x.data, 1, on_device.data));
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
    show("a result left on the device", on_device.read());
}

static void matrices(cublasHandle_t handle) {
    DeviceVector<float> a(2 * m * k), b(scattered<float>(2 * k * n, -4, 4, 3)), c(counting<float>(2 * m * n)),
        y(counting<float>(k));
    CHECK(cublasSetMatrix(m, 2 * k, sizeof(float), scattered<float>(2 * m * k, -4, 4).data(), m, a.data, m));
    CHECK(cublasSgemv(handle, CUBLAS_OP_T, m, k, &two, a.data, m, b.data, 1, &minus_one, y.data, 1));
    show("gemv", y.read());
    CHECK(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, m, n, k, &two, a.data, m, b.data, n, &minus_one,
                      c.data, m));
    show("gemm", download(c.data, m * n));
    CHECK(cublasSgemmStridedBatched(handle, CUBLAS_OP_N, CUBLAS_OP_T, m, n, k, &two, a.data, m, m * k, b.data,
                                    n, k * n, &zero, c.data, m, m * n, 2));
    show("a batch of them", c.read());
}

static void mixed_precision(cublasHandle_t handle) {
    DeviceVector<__half> a(scattered<__half>(m * k, -4, 4)), b(scattered<__half>(k * n, -4, 4, 3));
    DeviceVector<float> c(m * n);
    const auto product = [&](auto compute) {
        CHECK(cudaMemset(c.data, 0, c.bytes()));
        CHECK(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &two, a.data, CUDA_R_16F, m, b.data,
                           CUDA_R_16F, k, &zero, c.data, CUDA_R_32F, m, compute,
                           CUBLAS_GEMM_DEFAULT_TENSOR_OP));
        return c.read();
    };
    show("halves summed in float", product(CUBLAS_COMPUTE_32F));
    show("with the compute type given as a data type", product(CUDA_R_32F));

    DeviceVector<float> left(scattered<float>(m * k, -4, 4)), right(scattered<float>(k * n, -4, 4, 3));
    CHECK(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_T, m, n, k, &two, left.data, CUDA_R_32F, m, right.data,
                       CUDA_R_32F, n, &zero, c.data, CUDA_R_32F, m, CUBLAS_COMPUTE_32F_FAST_TF32,
                       CUBLAS_GEMM_DEFAULT));
    show("floats that may be rounded to TF32", c.read());
}

static void bytes_to_floats(cublasHandle_t handle) {
    const int size = 4, area = size * size, padded = 8;
    DeviceVector<int8_t> a(scattered<int8_t>(2 * area, -128, 127)),
        b(scattered<int8_t>(2 * area, -128, 127, 3));
    DeviceVector<float> c(counting<float>(2 * padded * size));
    CHECK(cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, size, size, size, &two, a.data, CUDA_R_8I, size,
                       b.data, CUDA_R_8I, size, &minus_one, c.data, CUDA_R_32F, padded, CUBLAS_COMPUTE_32F,
                       CUBLAS_GEMM_DEFAULT));
    show("bytes summed in float", download(c.data, padded * size));
    CHECK(cublasGemmStridedBatchedEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, size, size, size, &minus_one, a.data,
                                     CUDA_R_8I, size, area, b.data, CUDA_R_8I, size, area, &zero, c.data,
                                     CUDA_R_32F, size, area, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
    show("a batch of those", download(c.data, 2 * area));
    DeviceVector<void*> listed(std::vector<void*>{a.data + area, b.data, c.data});
    CHECK(cublasGemmBatchedEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, size, size, size, &two, listed.data,
                              CUDA_R_8I, size, listed.data + 1, CUDA_R_8I, size, &zero, listed.data + 2,
                              CUDA_R_32F, size, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
    show("a list of those", download(c.data, area));
}

static void complex_numbers(cublasHandle_t handle) {
    DeviceVector<cuDoubleComplex> x({make_cuDoubleComplex(1, 2), make_cuDoubleComplex(-3, 4)});
    DeviceVector<cuDoubleComplex> y({make_cuDoubleComplex(5, 6), make_cuDoubleComplex(7, -8)});
    cuDoubleComplex dot;
    CHECK(cublasZdotc(handle, 2, x.data, 1, y.data, 1, &dot));
    show("a conjugated dot product", cuCreal(dot), cuCimag(dot));
}

int main() {
    cublasHandle_t handle;
    cudaStream_t stream;
    cublasAtomicsMode_t atomics;
    int only_device = 0;
    CHECK(cudaSetValidDevices(&only_device, 1));
    CHECK(cublasCreate(&handle));
    CHECK(cublasGetAtomicsMode(handle, &atomics));
    show("a new handle allows atomics", atomics == CUBLAS_ATOMICS_ALLOWED);
    CHECK(cudaStreamCreate(&stream));
    CHECK(cublasSetStream(handle, stream));
    vectors(handle);
    matrices(handle);
    mixed_precision(handle);
    bytes_to_floats(handle);
    complex_numbers(handle);
    CHECK(cublasDestroy(handle));
    CHECK(cudaStreamDestroy(stream));
    return failed_calls;
}
