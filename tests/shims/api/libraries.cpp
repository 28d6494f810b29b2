// The library adapters, against fakes that keep what they were given.
#include <cublasLt.h>
#include <cusparse.h>
#include <nvrtc.h>

#include <string>

#include "fake_hip.h"

static int compute_given, algorithm_given;
static size_t buffer_size;
static std::string options_given;

// In ROCm 6, the adapters reach hipblasGemmEx by this name.
#if hipblasVersionMajor < 3
#define GEMM hipblasGemmEx_v2
#else
#undef hipblasGemmEx
#define GEMM hipblasGemmEx
#endif
hipblasStatus_t GEMM(hipblasHandle_t, hipblasOperation_t, hipblasOperation_t, int, int, int, const void *,
                     const void *, hipDataType, int, const void *, hipDataType, int, const void *, void *,
                     hipDataType, int, hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
    compute_given = compute, algorithm_given = algorithm;
    return HIPBLAS_STATUS_SUCCESS;
}
#define hipblasGemmEx hipifyblasGemmEx

hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *descriptor, hipblasComputeType_t compute, hipDataType) {
    *descriptor = (hipblasLtMatmulDesc_t)&compute_given;
    compute_given = compute;
    return HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t, hipblasLtMatmulDescAttributes_t attribute,
                                                const void *, size_t) {
    return attribute == HIPBLASLT_MATMUL_DESC_TRANSA ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}
hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int, const float *, const int *,
                                                   const int *, int, int, size_t *bytes) {
    *bytes = buffer_size;
    return HIPSPARSE_STATUS_SUCCESS;
}
hiprtcResult hiprtcCompileProgram(hiprtcProgram, int count, const char **options) {
    for (int index = 0; index < count; ++index) options_given += std::string(options[index]) + ";";
    return HIPRTC_SUCCESS;
}

template <class Compute>
static bool gemm_computes_in(Compute asked, cublasComputeType_t given) {
    SUCCEEDS(cublasGemmEx(nullptr, CUBLAS_OP_N, CUBLAS_OP_T, 1, 1, 1, nullptr, nullptr, CUDA_R_16F, 1, nullptr,
                          CUDA_R_16F, 1, nullptr, nullptr, CUDA_R_16F, 1, asked, CUBLAS_GEMM_DEFAULT_TENSOR_OP));
    return compute_given == given && algorithm_given == CUBLAS_GEMM_DEFAULT;
}

static void blas() {
    assert(gemm_computes_in(CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_COMPUTE_32F));
    assert(gemm_computes_in(CUBLAS_COMPUTE_16F, CUBLAS_COMPUTE_16F));
    assert(gemm_computes_in(CUDA_R_32F, CUBLAS_COMPUTE_32F));
    static_assert(CUBLAS_GEMM_ALGO23 - CUBLAS_GEMM_DEFAULT == 24, "loops over the algorithms keep their length");

    cublasLtMatmulDesc_t descriptor;
    const cudaDataType single = CUDA_R_32F, half = CUDA_R_16F;
    const cublasOperation_t transposed = CUBLAS_OP_T;
    SUCCEEDS(cublasLtMatmulDescCreate(&descriptor, CUBLAS_COMPUTE_32F_FAST_16BF, single));
    assert(compute_given == CUBLAS_COMPUTE_32F);
    SUCCEEDS(cublasLtMatmulDescSetAttribute(descriptor, CUBLASLT_MATMUL_DESC_TRANSA, &transposed, 4));
    SUCCEEDS(cublasLtMatmulDescSetAttribute(descriptor, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &single, 4));
    assert(cublasLtMatmulDescSetAttribute(descriptor, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &half, 4) ==
           CUBLAS_STATUS_NOT_SUPPORTED);
}

static void sparse_sizes_are_narrowed_or_refused() {
    int bytes = 0;
    buffer_size = 4096;
    SUCCEEDS(cusparseSgebsr2gebsc_bufferSize(nullptr, 1, 1, 1, nullptr, nullptr, nullptr, 1, 1, &bytes));
    assert(bytes == 4096);
    buffer_size = size_t{1} << 32;
    assert(cusparseSgebsr2gebsc_bufferSize(nullptr, 1, 1, 1, nullptr, nullptr, nullptr, 1, 1, &bytes) != 0);
}

static void complex_arithmetic_does_not_overflow() {
    const cuComplex large = make_cuComplex(3e25f, 4e25f), one = cuCdivf(large, large);
    assert(fabsf(cuCabsf(large) / 5e25f - 1) < 1e-6f);
    assert(fabsf(cuCrealf(one) - 1) < 1e-6f && fabsf(cuCimagf(one)) < 1e-6f);
}

static void run_time_options_become_clangs() {
    const char *const options[] = {"--gpu-architecture=compute_80", "--std=c++17", "-DN=4", "--fmad=false", "-G"};
    SUCCEEDS(nvrtcCompileProgram(nullptr, 5, options));
    assert(options_given == "-std=c++17;-DN=4;-ffp-contract=off;-g;");
}

int main() {
    blas();
    sparse_sizes_are_narrowed_or_refused();
    complex_arithmetic_does_not_overflow();
    run_time_options_become_clangs();
}
