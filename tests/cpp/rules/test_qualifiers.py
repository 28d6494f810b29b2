"""Declarations of one function that differ in `__host__`, `__device__` and `__global__`."""

import pytest

from hipify_py import translate_tree
from tests.translating import translated, write_tree

TEMPLATES = """
#define BOTH __host__ __device__
template <class T> __device__ T zero();
template <class T> BOTH T twice(T v);
template <class T> __global__ void fill(T* p);
template <class T> void fill(T* p, int count);
template <class T> __device__ void either(T v);
template <class T> void either(T* v);
namespace host { template <class T> T zero(); }
template <class T> struct Box { __device__ T get(); template <int N> __device__ T at(); };
"""
COMPLETED = {
    "specialisation": ("template <> %sfloat zero<float>() { return 0; }", "__device__ "),
    "deduced": ("template <> %sint zero() { return 0; }", "__device__ "),
    "one-of-two": ("template <> %s__device__ inline int twice<int>(int v) { return v; }", "__host__ "),
    "kernel": ("template <> %svoid fill<A<int>>(A<int>* p) {}", "__global__ "),
    "instantiation": ("extern template %slong twice<long>(long);", "__host__ __device__ "),
    "in-a-macro": ("#define MAKE(T) template %sT zero<T>();", "__device__ "),
    "member-of-a-template": ("template <> %sint Box<int>::get() { return 0; }", "__device__ "),
    "member-template": ("template <> template <> %sint Box<int>::at<1>() { return 0; }", "__device__ "),
}
UNCHANGED = {
    "complete": "template <> BOTH int twice<int>(int v) { return v; }",
    "overload-for-the-host": "template void fill<int>(int*, int);",
    "overloads-that-differ": "template <> void either<int>(int* v) {}",
    "other-namespace": "template <> int host::zero<int>() { return 0; }",
    "macro-from-elsewhere": "template <> LIBRARY_DEVICE float zero<float>() { return 0; }",
    "class": "template struct Box<int>; template <> struct Box<char> { int zero(); };",
    "call": "template <class T> void f(T a) { a.template zero<int>(); }",
}


@pytest.mark.parametrize(("shape", "added"), COMPLETED.values(), ids=COMPLETED)
def test_a_specialisation_gets_its_templates_qualifiers(shape, added):
    assert translated(TEMPLATES + shape % "") == TEMPLATES + shape % added
    assert translated(TEMPLATES + shape % added) == TEMPLATES + shape % added


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_leaves_alone(source):
    assert translated(TEMPLATES + source) == TEMPLATES + source


def test_the_template_may_be_in_another_file(tmp_path):
    files = {"a.cuh": TEMPLATES, "b.cu": '#include "a.cuh"\ntemplate int zero<int>();'}
    translate_tree(write_tree(tmp_path / "cuda", files), tmp_path / "hip")
    assert (tmp_path / "hip/b.hip").read_text().endswith("template __device__ int zero<int>();")


@pytest.mark.parametrize(
    ("declaration", "definition"),
    [("~A()", "A::~A()"), ("int operator()(int) const", "int A::operator()(int) const"), ("A()", "A::A()")],
)
def test_special_members_get_their_qualifiers(declaration, definition):
    source = f"struct A {{ __device__ {declaration}; int operator[](int) const; }};\n"
    source += "%s" + definition + " {}\nint A::operator[](int) const {}"
    assert translated(source % "") == source % "__device__ "
