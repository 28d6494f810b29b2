import pytest

from tests.translating import findings

SIZE = "const int kBytes = 96 * 1024;\n"


@pytest.mark.parametrize(
    "code",
    [
        "void f() { kernel<<<dim3(1, 2), 256, kBytes, stream>>>(a); }",
        "void f() { const size_t n = 20000 * sizeof(float); kernel<<<1, 256, n>>>(a); }",
        "void f() { kernel<< <1, 256, kBytes>> >(a); }",
        "void f() { kernel<<<dim3{2, 2}, {16, 16}, kBytes>>>(a); }",
        "#define LAUNCH(n) kernel<n, 4><<<blocks, 256, kBytes>>>(a)",
        "void f() { cudaLaunchKernel(kernel, grid, block, arguments, 65537, 0); }",
    ],
)
def test_a_launch_that_cannot_fit_is_an_error(code):
    assert findings(SIZE + code) == [(2, "HP516")]


@pytest.mark.parametrize(
    "code",
    [
        "void f() { kernel<<<kBytes, 256, 65536>>>(a); }",
        "void f(int kBytes) { kernel<<<1, 256, kBytes>>>(a); }",
        "void f() { if (gpu.sharedMemPerMultiprocessor >= kBytes) kernel<<<1, 256, kBytes>>>(a); }",
    ],
)
def test_one_that_may_fit_is_not(code):
    assert findings(SIZE + code) == []


def test_raising_the_limit_is_reported_unless_the_size_is_known_to_fit():
    request = "cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, %s);"
    assert findings("#define KIB 1024\nconst int n = 96 * KIB; " + request % "n") == [(2, "HP503")]
    assert findings(request % "bytes") == [(1, "HP503")]
    assert findings(request % "16 * 1024 * sizeof(float)") == []
