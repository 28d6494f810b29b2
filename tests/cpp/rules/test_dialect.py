"""C++ that nvcc accepts and clang refuses or reads otherwise. tests/kernels/dialect.cu runs it."""

import pytest

from tests.translating import translated

KERNEL = "template <class T> __global__ void k() {\n%s\n}\n"
CHANGES = {
    "dependent-class": ("A<T>::f<2>(x);", "A<T>::template f<2>(x);"),
    "dependent-object": ("a.f<B<T>, 1>(x); p->g<T>();", "a.template f<B<T>, 1>(x); p->template g<T>();"),
    "unroll-without-loop": ("#pragma unroll 4\nint x;", "\nint x;"),
    "whole-index": ("uint3 t = threadIdx;", "uint3 t = hipify_index(threadIdx);"),
    "std-printf": ('std::printf("a"); t = ::std::clock();', '::printf("a"); t = ::clock();'),
    "std-printf-after-a-colon": ('x ? 0 :std::printf("a");', 'x ? 0 : ::printf("a");'),
    "pragma-from-a-macro": (
        "#define U #pragma unroll 2 // why\nU for (;;) {}",
        '#define U _Pragma("unroll 2") // why\nU for (;;) {}',
    ),
    "word-against-a-linkage": ('extern "C"__device__ int f();', 'extern "C" __device__ int f();'),
    "unroll-twice": ("#pragma unroll\n#pragma unroll 2\nfor (;;) {}", "\n#pragma unroll 2\nfor (;;) {}"),
    "unroll-before-a-barrier": ("#pragma unroll\n__syncthreads();", "\n__syncthreads();"),
    "extents-as-a-vector": ("uint3 d = gridDim;", "uint3 d = hipify_extents(gridDim);"),
    "copied-extents": ("auto d = blockDim;", "auto d = hipify_extents(blockDim);"),
    "braced-extents": ("k<<<{1, 2}, {3}>>>();", "k<<<dim3{1, 2}, dim3{3}>>>();"),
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
    "extents-as-a-dim3": "dim3 d = blockDim; f(gridDim);",
    "bound-index": "auto& i = threadIdx; auto& d = blockDim;",
    "own-extents": "dim3 blockDim; auto d = blockDim;",
    "another-std": 'mine::std::printf("a");',
    "own-index": "int blockIdx = 0; f(blockIdx);",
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


def test_a_host_function_keeps_its_std():
    source = '__global__ void k();\nvoid f() { std::printf("a"); }'
    assert translated(source) == source


def test_plain_cpp_is_left_alone():
    source = "template <class T> void f(T a) {\n#pragma unroll\nfloat4 v{1}; a.g<T>(); }"
    assert translated(source, "a.cpp") == source


def test_extents_are_converted_for_the_parameter_that_needs_it():
    source = "__device__ int f(dim3 a, const uint3& b);\n__device__ int g() { return f(gridDim, %s); }"
    assert translated(source % "blockDim") == source % "hipify_extents(blockDim)"
