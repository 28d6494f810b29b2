import pytest

from tests.translating import findings, translated


@pytest.mark.parametrize(
    ("cuda", "hip"),
    [
        ("cudaMemsetParams p = {a, f(b, c)};", "hipMemsetParams p = {.dst = a, .pitch = f(b, c)};"),
        ("cudaMemsetParams p{a, 0};", "hipMemsetParams p{.dst = a, .pitch = 0};"),
        ("p = cudaMemsetParams{a, 0};", "p = hipMemsetParams{.dst = a, .pitch = 0};"),
        ("p = (cudaMemsetParams){a, 0};", "p = (hipMemsetParams){.dst = a, .pitch = 0};"),
        ("prop.requestedHandleTypes = t;", "prop.requestedHandleType = t;"),
    ],
)
def test_values_keep_their_fields(cuda, hip):
    assert translated(cuda) == hip


@pytest.mark.parametrize(
    "text",
    [
        "cudaMemsetParams p = {0};",
        "cudaMemsetParams p = {.dst = a, .pitch = 0};",
        "cudaMemsetParams all[2] = {first, second};",
        "cudaMemsetParams make() { a, b; }",
        "void f(cudaMemsetParams) { a, b; }",
        "void f(cudaMemsetParams p) { a, b; }",
        "auto make() -> cudaMemsetParams { a, b; }",
        "cudaPitchedPtr p = {a, 1, 2, 3};",
    ],
)
def test_other_braces_stay(text):
    assert translated(text) == text.replace("cuda", "hip")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cudaDeviceProp p;\nint n = p.hostNumaId;", [(2, "HP150")]),
        ("void f(cudaTextureDesc *d) {\n  d->seamlessCubemap = 1;\n}", [(2, "HP150")]),
        ("cudaResourceDesc r; Other o;\no.flags = r.resType;", []),
    ],
)
def test_a_field_that_hip_lacks_is_reported(text, expected):
    assert findings(text) == expected
