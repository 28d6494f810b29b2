"""What counts as a declaration, and what a name then refers to."""

import pytest

from hipify_py import Settings
from hipify_py.cpp.declarations.document import Document
from hipify_py.cpp.index.lookup import Owner, meaning
from hipify_py.cpp.index.project import Project

DECLARATIONS = {
    "int a, *n[2];": ("variable", "namespace", ()),
    "namespace a::b { inline namespace v1 { extern int (*n)(int); } }": ("variable", "namespace", ("a", "b")),
    'extern "C" { API void CALL n(int); }': ("function", "namespace", ()),
    "struct EXPORT S final : B<T> { public: INLINE int n() const {}; };": ("function", "member", ("S",)),
    "struct S { union { int n; float f; }; };": ("variable", "member", ("S",)),
    "typedef struct { int n : 3; } T;": ("variable", "member", ("T",)),
    "struct S { friend int n(S); };": ("function", "namespace", ()),
    "enum class E : char { m, n = 2 };": ("enumerator", "member", ("E",)),
    "template <class T, int n> struct S;": ("variable", "local", ()),
    "template <class T> using n = T*;": ("alias", "namespace", ()),
    "__global__ void __launch_bounds__(2) k() { for (int n = 0;;) {} }": ("variable", "local", ()),
    "void f() { g([=] __device__(int n) { return 1; }); }": ("variable", "local", ()),
    "void f() { auto [m, n] = g(); }": ("variable", "local", ()),
    "int broken(; @ struct S { int n; };": ("variable", "member", ("S",)),
}
USES = ["void f() { return n; }", "void f() { g(a, n, b); }", "void f() { x = a * n; }", "int a[] = {n, 1};"]
# The use is the last `n`.
OWNERS = {
    "void f(int n) { g(n); }": Owner.PROJECT,
    "void f(int n); void g() { h(n); }": Owner.CUDA,
    "void f() { { int n; } g(n); }": Owner.CUDA,
    "struct A { int n; }; struct B : A { int f(); }; int B::f() { return n; }": Owner.PROJECT,
    "struct A { int n; }; struct B { int f() { return n; } };": Owner.CUDA,
    "struct A { int n; int f() { return ::n; } };": Owner.CUDA,
    "namespace a { int n; } namespace b = a; int x = b::n;": Owner.PROJECT,
    "namespace a { int n; } void f() { using namespace a; } int x = n;": Owner.CUDA,
    "namespace a { int n; } void f() { using namespace a; g(n); }": Owner.PROJECT,
    "struct A { int n; }; int Unseen::f() { return n; }": Owner.UNKNOWN,
    "struct A { int n; };\n#define M (n + 1)": Owner.UNKNOWN,
    "#define M(n) (n + 1)": Owner.PROJECT,
}


def project(files):
    return Project(files, lambda path: files[path].encode(), Settings())


@pytest.mark.parametrize(("text", "expected"), DECLARATIONS.items())
def test_a_declaration_has_its_sort_level_and_scope(text, expected):
    [site] = Document(text).sites("n")
    assert (site.declaration.sort, site.declaration.level, site.declaration.scope) == expected


@pytest.mark.parametrize("text", USES)
def test_uses_declare_nothing(text):
    assert Document(text).sites("n") == []


@pytest.mark.parametrize(("text", "owner"), OWNERS.items())
def test_a_use_belongs_to_the_declaration_in_scope(text, owner):
    unit = project({"a.cu": text}).unit("a.cu")
    assert meaning(unit, unit.find("n")[-1], "n").owner is owner


def test_the_nearest_header_of_a_name_is_the_one_included():
    files = {"a/src/main.cu": "#include <util.h>", "a/include/util.h": "", "b/include/util.h": ""}
    assert project(files).includes("a/src/main.cu") == ["a/include/util.h"]


def test_a_header_sees_what_every_file_that_includes_it_sees():
    files = {"one.cu": '#include "all.h"\n#include "some.h"\n#include "part.h"', "all.h": "", "some.h": ""}
    files |= {"two.cu": '#include "all.h"\n#include "part.h"', "part.h": ""}
    assert project(files).visible("part.h") == ["part.h", "all.h"]
