"""What a project declares itself: CUDA's API, fallbacks and overloads."""

import subprocess

import pytest

from hipify_py import translate_tree
from hipify_py.catalogue import Kind, load_catalogue
from tests.translating import findings, translated, write_tree

PREFERRED = {
    "fallback": "__device__ int __int_as_float(float v)%s { return v; }",
    "fallback-prototype": "__device__ int __int_as_float(float v)%s;",
}
UNCHANGED = {
    "call": "int f(float v) { return __int_as_float(v); }",
    "product": "int f(float v) { int x = v * __int_as_float(v); }",
    "member-function": "struct S { int __int_as_float(float v); };",
}


@pytest.mark.parametrize("shape", PREFERRED.values(), ids=PREFERRED)
def test_own_definition_is_preferred(shape):
    assert translated(shape % "") == shape % " HIPIFY_PREFERRED"
    assert findings(shape % "") == []


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(source) == source


def test_overloads_for_both_error_types():
    source = "void check(CUresult r) {}\nvoid check(cudaError_t e) {}\n"
    assert translated(source) == "void check(hipError_t r) {}\nvoid check(hipError_t e) HIPIFY_PREFERRED {}\n"
    assert findings(source) == [(1, "HP202")]


def host_adapter(*, with_equivalent):
    entries = (entry for entry in load_catalogue().names() if entry.kind is Kind.ADAPT)
    functions = (
        entry for entry in entries if entry.name.startswith("cuda") and entry.target[:7] == "hipifyG"
    )
    return next(entry for entry in functions if bool(entry.fact("equivalent")) == with_equivalent)


def test_hand_declared_adapter_binds_to_its_equivalent():
    entry = host_adapter(with_equivalent=True)
    expected = f'int {entry.target}(void) __asm__("{entry.fact("equivalent")}");\nint x = {entry.target}();'
    assert translated(f"int {entry.name}(void);\nint x = {entry.name}();", "a.c") == expected


@pytest.mark.parametrize("call", ["\ncudaMallocHost(p, n);", " cudaMallocHost(&p, n);"])
def test_a_call_after_a_macro_with_no_semicolon_is_no_declaration(call):
    source = "void f() { g(); CHECK" + call + " }"
    assert translated(source, "a.c") == source.replace("cuda", "hipify")


def test_hand_declared_adapter_without_equivalent_is_an_error():
    assert findings(f"int {host_adapter(with_equivalent=False).name}(void);", "a.c") == [(1, "HP105")]


def test_hand_copied_constant_gets_hips_number():
    entry = next(entry for entry in load_catalogue().names() if entry.fact("value"))
    value = entry.fact("value")
    assert translated(f"#define {entry.name} 987\n", "a.c") == f"#define {entry.target} {value}\n"
    own = f"enum {{ {entry.name} = 987 }};"
    assert translated(own, "a.c") == own
    copied = translated(own + "int cudaFree(void*);", "a.c")
    assert copied == f"enum {{ {entry.target} = {value} }};int hipFree(void*);"


@pytest.mark.hipcc
def test_the_projects_own_meaning_is_the_one_that_runs(tmp_path):
    source = """
        #include <cuda.h>
        #include <cstdio>
        __host__ __device__ float2 &operator*=(float2 &z, const float2 &w) {
            return z = make_float2(z.x * w.x - z.y * w.y, z.x * w.y + z.y * w.x);
        }
        __host__ __device__ float2 operator+(const float2 &a, const float2 &b) { return {a.x + b.y, 0}; }
        __device__ float atomicMax(float *p, float v) { return *p = v; }
        __device__ unsigned __lane_id() { return threadIdx.x % 32; }
        int check(CUresult) { return 1; }
        int check(cudaError_t) { return 2; }
        __global__ void use(float *p) { atomicMax(p, __lane_id()); }
        int main() {
            float2 i = {0, 1}, z = i;
            z *= i;
            printf("%g %g %d", z.x, (z + i).x, check(cudaSuccess));
        }
    """
    translate_tree(write_tree(tmp_path / "src", {"a.cu": source}), tmp_path / "out")
    command = "hipcc --offload-arch=gfx1100 -I hipify-shims a.hip -o a && ./a"
    result = subprocess.run(command, shell=True, cwd=tmp_path / "out", capture_output=True, text=True)
    assert result.stdout == "-1 0 2", result.stderr


def test_a_stub_for_other_builds_leaves_the_binding_in_place(tmp_path):
    entry = host_adapter(with_equivalent=True)
    files = {"api.h": f"int {entry.name}(void);", "stub.c": f"int {entry.name}(void) {{ return 0; }}"}
    translate_tree(write_tree(tmp_path / "src", files), tmp_path / "out")
    assert f'__asm__("{entry.fact("equivalent")}")' in (tmp_path / "out/api.h").read_text()


@pytest.mark.parametrize(
    "source",
    [
        "namespace m { int cudaFree(int) { return 1; } int hipFree(int) { return 2; } } int x = "
        "m::cudaFree(1);",
        "namespace m { struct cudaStream_t {}; struct CUstream {}; void f(cudaStream_t); void f(CUstream); }",
    ],
)
def test_own_names_that_would_collide_keep_their_spelling(source):
    assert translated(source) == source
