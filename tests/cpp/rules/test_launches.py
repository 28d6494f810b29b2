import pytest

from tests.translating import findings, translated

CHANGES = {
    "spaced": ("k << <1, n >> 2 >> > (p);", "k <<<1, n >> 2 >>> (p);"),
    "fully-spaced": ("k < < <g, b> > >(p);", "k <<<g, b>>>(p);"),
    "spaced-after-template": ("k<A<int>> << <g, f<2>(b) >> >();", "k<A<int>> <<<g, f<2>(b) >>>();"),
    "comment-inside": ("k <</*a*/<1, 1>>>();", "k <<</*a*/1, 1>>>();"),
}
UNCHANGED = {
    "launch": "a::k<int, 2><<<g, b, 0, s>>>(p);",
    "friend-operator": "friend O &operator<< <>(O &, const V<V<V<T> > >(&v));",
    "nested-templates": "V<V<V<int> > > (x);",
}
FROM_THE_HOST = {
    "after-a-kernel": "__global__ void a() {} void f() { a<<<1, 1>>>(); }",
    "after-a-lambda": "void f() { auto l = [] __device__ (int) {}; a<<<1, 1>>>(l); }",
    "after-a-variable": "__device__ int n; void f() { a<<<1, 1>>>(); }",
}


@pytest.mark.parametrize(("source", "expected"), CHANGES.values(), ids=CHANGES)
def test_spaced_chevrons_are_joined(source, expected):
    assert translated(source) == expected


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_other_angle_brackets_stay(source):
    assert translated(source) == source


def test_a_launch_from_a_kernel_is_reported():
    assert findings("__global__ void a() { if (x) { b<<<1, 1>>>(); } }") == [(1, "HP501")]


@pytest.mark.parametrize("source", FROM_THE_HOST.values(), ids=FROM_THE_HOST)
def test_a_launch_from_the_host_is_not(source):
    assert findings(source) == []
