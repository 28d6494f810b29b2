// The adapters of hipBLASLt, hipSOLVER and hipSPARSE, of which a ROCm root may hold the headers alone. The
// functions that they call are defined here, and keep what they were given.
#include <assert.h>
#include <cublasLt.h>
#include <cusolverRf.h>
#include <cusparse.h>

#define SUCCEEDS(call) assert((call) == 0)

static int compute_given;
static size_t buffer_size;

hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t* descriptor, hipblasComputeType_t compute,
                                          hipDataType) {
    *descriptor = (hipblasLtMatmulDesc_t)&compute_given;
    compute_given = compute;
    return HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t,
                                                hipblasLtMatmulDescAttributes_t attribute, const void*,
                                                size_t) {
    return attribute == HIPBLASLT_MATMUL_DESC_TRANSA ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}
hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int, const float*, const int*,
                                                   const int*, int, int, size_t* bytes) {
    *bytes = buffer_size;
    return HIPSPARSE_STATUS_SUCCESS;
}

static void blas() {
    static_assert(CUBLAS_GEMM_ALGO23 - CUBLAS_GEMM_DEFAULT == 24,
                  "loops over the algorithms keep their length");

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

static void solver_settings_succeed_unless_they_change_results() {
    const cusolverRfHandle_t solver = (cusolverRfHandle_t)&buffer_size;
    SUCCEEDS(cusolverRfSetResetValuesFastMode(solver, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON));
    SUCCEEDS(cusolverRfSetNumericProperties(solver, 0, 0));
    assert(cusolverRfSetNumericProperties(solver, 1e-9, 1e-6) == CUSOLVER_STATUS_NOT_SUPPORTED);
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

int main() {
    blas();
    solver_settings_succeed_unless_they_change_results();
    sparse_sizes_are_narrowed_or_refused();
    complex_arithmetic_does_not_overflow();
}
