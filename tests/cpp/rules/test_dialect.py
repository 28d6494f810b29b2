"""C++ that nvcc accepts and clang refuses or reads otherwise. tests/kernels/dialect.cu runs it."""

import pytest

from tests.translating import findings, translated

KERNEL = "template <class T> __global__ void k() {\n%s\n}\n"
CHANGES = {
    "dependent-class": ("A<T>::f<2>(x);", "A<T>::template f<2>(x);"),
    "dependent-object": ("a.f<B<T>, 1>(x); p->g<T>();", "a.template f<B<T>, 1>(x); p->template g<T>();"),
    "unroll-without-loop": ("#pragma unroll 4\nint x;", "\nint x;"),
    "whole-index": ("uint3 t = threadIdx;", "uint3 t = hipify_index(threadIdx);"),
    "braced-extents": ("k<<<{1, 2}, {3}>>>();", "k<<<dim3{1, 2}, dim3{3}>>>();"),
    "one-element": ("float4 v{1.f};", "float4 v{1.f, 0, 0, 0};"),
    "some-elements": ("const int3 v = {a, b};", "const int3 v = {a, b, 0};"),
    "temporary": ("f(float2{-1e-3f});", "f(float2{-1e-3f, 0});"),
    "after-a-colon": ("v = c ? w : ::int2{1};", "v = c ? w : ::int2{1, 0};"),
    "element-or-copy": ("float2 v{a};", "float2 v{hipify_first_element<float2>(a)};"),
    "alias": ("using V = int3; V v{1};", "using V = int3; V v{1, 0, 0};"),
    "complex": ("cuComplex z = {ONE};", "hipComplex z = {hipify_first_element<hipComplex>(ONE)};"),
    "after-a-block": ("if (a) {} int2 v{1};", "if (a) {} int2 v{1, 0};"),
    "later-declarators": ("int2 u = f(a, b), v{1}, w = {2};", "int2 u = f(a, b), v{1, 0}, w = {2, 0};"),
    "macro-alias": ("#define V int2\nV v{1};", "#define V int2\nV v{1, 0};"),
    "designators": ("float3 v = {.x = a, .y = b};", "float3 v = {a, b, 0};"),
    "zeroed-array": ("float4 v[2][N] = {0.f};", "float4 v[2][N] = {};"),
    "array-of-parts": ("int2 v[] = {{1}, {2, 3}};", "int2 v[] = {{1, 0}, {2, 3}};"),
    "struct-keyword": ("struct float3; struct float3 *p;", "; float3 *p;"),
    "shared-dim3": (
        "__shared__ dim3 d[2];",
        "__shared__ hipify_unconstructed<dim3[2]> hipify_d; auto& d = hipify_d.object();",
    ),
    "shared-class": (
        "struct V { int x = 1; }; __shared__ V v;",
        "struct V { int x = 1; }; __shared__ hipify_unconstructed<V> hipify_v; auto& v = hipify_v.object();",
    ),
}
UNCHANGED = {
    "comparisons": "f(a.x<b, c.y>d); g(a.x < b && c > (d));",
    "keyword-present": "a.template f<T>();",
    "unroll-before-a-macro": "#pragma unroll\nEACH(i, n) {}",
    "unroll-before-a-loop": "#pragma unroll\n// why\nfor (;;) {}",
    "own-index": "int blockIdx = 0; f(blockIdx);",
    "all-elements": "float2 v = {a, b}, w = {};",
    "unclosed": "float2 v{f(a};",
    "alias-of-two-things": "typedef int2 V; { typedef Other<int> V; V v{1}; }",
    "parameters": "void f(int2 a, Other b = {1}, Other c{2});",
    "own-typedef": "typedef struct { int x, y; } int2; int2 v{1};",
    "pack": "float4 v{values...};",
    "function": "auto f = []() -> float2 { return g(); };",
    "base-class": "struct S : float2 { S() {} };",
    "other-namespace": "mine::float4 v{1};",
    "own-vector": "struct float3 { float x, y, z; }; struct float3 v = {1};",
    "shared-plain-class": "struct V { V() {} int x; }; __shared__ V v;",
    "dynamic-shared": "extern __shared__ dim3 d[];",
}


@pytest.mark.parametrize(("source", "expected"), CHANGES.values(), ids=CHANGES)
def test_changes(source, expected):
    assert translated(KERNEL % source) == KERNEL % expected
    assert translated(KERNEL % expected) == KERNEL % expected


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(KERNEL % source) == KERNEL % source


def test_plain_cpp_is_left_alone():
    source = "template <class T> void f(T a) {\n#pragma unroll\nfloat4 v{1}; a.g<T>(); }"
    assert translated(source, "a.cpp") == source


@pytest.mark.parametrize(
    ("source", "path", "codes"),
    [
        ("struct S { float4 v; __device__ S(float x) : v{x} {} };", "a.cuh", []),
        ("struct S { float4 v; int n; __device__ S() : v{0}, n{1} {} };", "a.cuh", []),
        ("#include <cuda_runtime.h>\nfloat4 v{x};", "a.cpp", ["HP203"]),
    ],
)
def test_a_single_element_that_cannot_be_mended_is_reported(source, path, codes):
    assert [code for _, code in findings(source, path)] == codes
