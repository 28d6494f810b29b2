"""Launches, kernel attributes and locks."""

import pytest

from tests.translating import findings, translated

CHANGES = {
    "spaced": ("k << <1, n >> 2 >> > (p);", "k <<<1, n >> 2 >>> (p);"),
    "fully-spaced": ("k < < <g, b> > >(p);", "k <<<g, b>>>(p);"),
    "spaced-after-template": ("k<A<int>> << <g, f<2>(b) >> >();", "k<A<int>> <<<g, f<2>(b) >>>();"),
    "comment-inside": ("k <</*a*/<1, 1>>>();", "k <<</*a*/1, 1>>>();"),
    "bounds": ("__launch_bounds__(f(1, 2), 4) k();", "__launch_bounds__(f(1, 2)) k();"),
    "bounds-template": ("__launch_bounds__(T<1, 2>::n, 4) k();", "__launch_bounds__(T<1, 2>::n) k();"),
    "bounds-two-lines": ("__launch_bounds__(64,\n warpSize)\nk();", "__launch_bounds__(64\n)\nk();"),
    "cluster-of-one": ("void __cluster_dims__(1, 1, 1) k();", "void  k();"),
}
UNCHANGED = {
    "launch": "a::k<int, 2><<<g, b, 0, s>>>(p);",
    "friend-operator": "friend O &operator<< <>(O &, const V<V<V<T> > >(&v));",
    "nested-templates": "V<V<V<int> > > (x);",
    "one-bound": "__launch_bounds__(T<1, 2>::n) k();",
}
ATTRIBUTE = "cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, %s);"
FINDINGS = {
    "bounds": ("__launch_bounds__(64, 2) k();", "HP502"),
    "bounds-default": ("__launch_bounds__(64, 1) k();", None),
    "large-shared": ("#define KIB 1024\nconst int n = 96 * KIB; " + ATTRIBUTE % "n", "HP503"),
    "unknown-shared": (ATTRIBUTE % "bytes", "HP503"),
    "small-shared": (ATTRIBUTE % "16 * 1024 * sizeof(float)", None),
    "cluster": ("void __cluster_dims__(2, 1, 1) k();", "HP504"),
    "launch-from-kernel": ("__global__ void a() { if (x) { b<<<1, 1>>>(); } }", "HP501"),
    "launch-after-kernel": ("__global__ void a() {} void f() { a<<<1, 1>>>(); }", None),
    "launch-after-lambda": ("void f() { auto l = [] __device__ (int) {}; a<<<1, 1>>>(l); }", None),
    "launch-after-variable": ("__device__ int n; void f() { a<<<1, 1>>>(); }", None),
    "lock": ("void f() { while (atomicCAS(&lock, 0, 1) != 0); }", "HP505"),
    "lock-by-exchange": ("void f() { do {} while (atomicExch(lock, 1u)); }", "HP505"),
    "lock-by-one-thread": ("void f() { if (threadIdx.x == 0) { while (atomicCAS(m, 0, 1)); } }", None),
    "lock-after-the-others-left": ("void f() { if (threadIdx.x) return; while (atomicCAS(m, 0, 1)); }", None),
    "lock-by-goto": ("void f() { retry: if (atomicCAS(m, 0, 1)) goto retry; }", "HP505"),
    "retry-loop": ("void f() { while (atomicCAS(p, old, old + 1) != old) old = *p; }", None),
}


@pytest.mark.parametrize(("source", "expected"), CHANGES.values(), ids=CHANGES)
def test_changes(source, expected):
    assert translated(source) == expected


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(source) == source


@pytest.mark.parametrize(("source", "code"), FINDINGS.values(), ids=FINDINGS)
def test_findings(source, code):
    assert findings(source) == ([(source.count("\n") + 1, code)] if code else [])


@pytest.mark.parametrize(
    ("qualifier", "form", "expected"),
    [
        ("__global__", "%8s %d", [(1, "HP513")]),
        ("__global__", "%d %-8s 100%%", []),
        ("__host__", "%8s %d", []),
    ],
)
def test_padded_strings_in_device_printf(qualifier, form, expected):
    assert findings(f'{qualifier} void k() {{ printf("{form}", a, b); }}') == expected
