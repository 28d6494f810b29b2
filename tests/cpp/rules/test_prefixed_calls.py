"""Macros that paste a library's prefix before a call. tests/cases/prefix-pasted-before-a-call runs one."""

import pytest

from tests.translating import findings, translate_files, translated

MACRO = "#define cuda(call) check(cuda##call, #call)\n"


def test_the_prefix_moves_to_the_uses():
    uses = "void f() { cuda(%s(p)); cuda( %s(&device, 0) ); }"
    expected = "#define cuda(call) check(call, #call)\n" + uses % ("hipFree", "hipifyGetDeviceProperties")
    assert translated(MACRO + uses % ("Free", "GetDeviceProperties")) == expected


def test_a_function_of_the_projects_keeps_its_name():
    assert "cuda(cudaOfOurOwn())" in translated(MACRO + "void f() { cuda(Free(p)); cuda(OfOurOwn()); }")


def test_a_function_with_no_equivalent_is_reported():
    assert findings("#define cu(call) cu##call\nvoid f() { cu(GLCtxCreate(a, b, c)); }") == [(2, "HP101")]


def test_a_method_of_the_same_name_is_no_use():
    assert "tensor.cuda(Free(p))" in translated(MACRO + "void f() { cuda(Free(p)); tensor.cuda(Free(p)); }")


@pytest.mark.parametrize(
    "source",
    [
        "#define curve(call) curve##call\nvoid f() { curve(Length(c)); }",
        "#define hip(call) hip##call\nvoid f() { hip(Free(p)); }",
    ],
)
def test_other_prefixes_stay(source):
    assert translated(source) == source


def test_a_macro_that_needs_the_short_name_too_is_reported():
    source = "#define cuda(call) cuda##call, my##call\n"
    source += "void f() { cuda(Free(p)); cuda(GetDeviceProperties(d, 0)); }"
    assert findings(source) == [(2, "HP506"), (2, "HP506")]


def test_a_function_of_the_same_name_in_another_program_stays(tmp_path):
    other = "int cuda(int);\nint f() { return cuda(g(1)); }\n"
    translate_files(tmp_path, {"a.cu": MACRO + "void f() { cuda(Free(p)); }", "other.cpp": other})
    assert (tmp_path / "hip/other.cpp").read_text() == other


def test_a_header_follows_the_uses_in_other_files(tmp_path):
    def header_with(use):
        translate_files(tmp_path, {"check.h": MACRO, "a.cu": f'#include "check.h"\nvoid f() {{ {use}; }}'})
        return (tmp_path / "hip/check.h").read_text()

    assert "check(call, #call)" in header_with("cuda(Free(p))")
    assert MACRO in header_with("cuda(Free(p)); cuda(Success)")
