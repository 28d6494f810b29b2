"""Braces for CUDA's vectors. tests/cases/vector-braces-in-calls-and-containers runs some."""

import pytest

from tests.translating import findings, translated

KERNEL = """
union Bits { int2 v; long n; };
typedef union { int2 v[2]; } Pair;
using Quad = std::array<int2, 2>;
struct Pen { void move(const int3& to, int speed = 0); void move(); };
void show(int n, int2 v);
void either(int2 v); void either(Other v);
template <int> struct Word { using Type = int; };
template <> struct Word<8> { using Type = int2; };
template <> struct Word<16> { using Type = int4; };
template <class Quad> void any(Quad v);
template <class T> __global__ void k(Pen* pen, int n) {
%s
}
"""
CHANGES = {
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
    "vector-in-some-cases": (
        "typename Word<sizeof(T)>::Type w = {0};",
        "typename Word<sizeof(T)>::Type w = {};",
    ),
    "flat-list": ("float2 v[2] = {.5f, 1, 2, 3};", "float2 v[2] = {{.5f, 1}, {2, 3}};"),
    "new-array": ("new int2[2]{{1}, {2}};", "new int2[2]{{1, 0}, {2, 0}};"),
    "argument": ("show(f(1, 2), {5});", "show(f(1, 2), {5, 0});"),
    "argument-of-a-method": ("pen->move({n, n});", "pen->move({n, n, 0});"),
    "default-argument": (
        "auto f = [](int2 v = {5}, int3 = {6}) {};",
        "auto f = [](int2 v = {5, 0}, int3 = {6, 0, 0}) {};",
    ),
    "appended": ("std::vector<int2> v; v.push_back({5});", "std::vector<int2> v; v.push_back({5, 0});"),
    "union": ("Bits a = {{1}}, b = {1, 2}, c = {0};", "Bits a = {{1, 0}}, b = {{1, 2}}, c = {};"),
    "union-of-an-array": ("Pair p = {1, 2, 3};", "Pair p = {{{1, 2}, {3, 0}}};"),
    "unnamed-union": ("union { int4 v; } u = {0};", "union { int4 v; } u = {};"),
    "standard-array": ("std::array<int2, 1> a = {{1, 2}};", "std::array<int2, 1> a = {{{1, 2}}};"),
    "alias-of-an-array": ("Quad q = {1, 2, 3, 4};", "Quad q = {{{1, 2}, {3, 4}}};"),
    "assigned-pair": ("half2 h[1]; h[0] = {a, b};", "half2 h[1]; h[0] = half2{a, b};"),
    "cleared-pair": ("__nv_bfloat162 h; h = {};", "__hip_bfloat162 h; h = __hip_bfloat162{};"),
}
UNCHANGED = {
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
    "zeroed-others": "T t = {0}; int i = {0};",
    "other-parameter": "show({1}, {2, 3});",
    "overloads-that-differ": "either({1});",
    "unknown-function": "unknown({1}); items.push_back({1});",
    "parameter-of-a-template": "any<Other>({1});",
    "copied-union": "Bits a, b = {a};",
    "union-of-a-number": "union { int n; int2 v; } u = {1};",
    "union-of-an-unnamed-struct": "union { struct { int a, b; }; int4 v; } u = {1, 2};",
    "union-with-a-constructor": "union U { int2 v; U(int); } u = {1};",
    "array-of-whole-vectors": "int2 v; Quad q = {v, v}, r = {{v, v}};",
    "declared-pair": "half2 h = {a, b}; h = {h};",
    "own-pair": "struct half2 { int a, b; }; half2 h; h = {1, 2};",
}


@pytest.mark.parametrize(("source", "expected"), CHANGES.values(), ids=CHANGES)
def test_changes(source, expected):
    assert translated(KERNEL % source) == KERNEL % expected
    assert translated(KERNEL % expected) == KERNEL % expected


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(KERNEL % source) == KERNEL % source


@pytest.mark.parametrize(
    ("source", "path", "codes"),
    [
        ("struct S { float4 v; __device__ S(float x) : v{x} {} };", "a.cuh", []),
        ("struct S { float4 v; int n; __device__ S() : v{0}, n{1} {} };", "a.cuh", []),
        ("#include <cuda_runtime.h>\nfloat4 v{x};", "a.cpp", ["HP203"]),
    ],
)
def test_a_single_element_that_cannot_be_fixed_is_reported(source, path, codes):
    assert [code for _, code in findings(source, path)] == codes
