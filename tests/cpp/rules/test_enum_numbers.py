import pytest

from tests.translating import findings


@pytest.mark.parametrize(
    "code",
    [
        "cublasOperation_t plain{};",
        "cublasFillMode_t lower = {};",
        "cublasOperation_t transposed = 1;",
        "op = (cublasOperation_t)transpose;",
        "return static_cast<cublasFillMode_t>(upper);",
        "use(cusolverEigMode_t());",
        "int status = cublasDestroy(handle); return status == 7;",
        "bool f(cublasStatus_t status) { return status != 3; }",
        "bool f(cublasOperation_t operation) { return operation == 0; }",
    ],
)
def test_a_number_for_an_enumerator_is_reported(code):
    assert findings(code) == [(1, "HP151")]


@pytest.mark.parametrize(
    "code",
    [
        "cublasOperation_t plain = CUBLAS_OP_N, other{CUBLAS_OP_T};",
        "cublasOperation_t choose() {}",
        "op = (cublasOperation_t)(t ? CUBLAS_OP_T : CUBLAS_OP_N);",
        "n = sizeof(cublasOperation_t) * 2; void f(cublasOperation_t) const;",
        "kind = (cudaMemcpyKind)number; status = (cublasStatus_t)code;",
        "cublasStatus_t status{}; if (status != 0 || job.status == 2) {}",
        "int count = cublasMine(); cublasHandle_t handle; return count == 7;",
    ],
)
def test_names_and_success_are_not(code):
    assert findings(code) == []
