"""Headers that are included between braces. tests/cases/header-inside-a-namespace compiles one."""

import pytest

from tests.translating import translate_files

PLAIN = "__device__ void f() {}\n"
WITH_PTX = '__device__ void f() { asm("trap;"); }\n'
INCLUDE = '\n#include "part.cuh"\n'


def has_shim(folder, source, header=WITH_PTX):
    translate_files(folder, {"a.cu": source, "part.cuh": header})
    return "hipify/ptx.h" in (folder / "hip/a.hip").read_text()


@pytest.mark.parametrize("around", ["namespace n {%s}", "struct S {%s};", 'namespace n { extern "C" {%s} }'])
def test_the_includer_gets_the_headers_shims(tmp_path, around):
    assert has_shim(tmp_path, around % INCLUDE)


@pytest.mark.parametrize("around", ["struct S {};%s", 'extern "C" {%s}', "namespace n {\n#if 0%s#endif\n}"])
def test_other_includers_do_not(tmp_path, around):
    assert not has_shim(tmp_path, around % INCLUDE)


def test_the_includer_follows_a_change_of_the_header(tmp_path):
    assert not has_shim(tmp_path, f"namespace n {{{INCLUDE}}}", PLAIN)
    assert has_shim(tmp_path, f"namespace n {{{INCLUDE}}}", WITH_PTX)


def test_files_that_include_each_other(tmp_path):
    assert has_shim(tmp_path, f"namespace n {{{INCLUDE}}}", WITH_PTX + 'namespace m {\n#include "a.cu"\n}')
