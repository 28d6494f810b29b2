"""What a file is does not rest on its name alone."""

import pytest

CALL = "void f() { cudaFree(@POINTER@); }\n"
BUILD = "# Run nvcc on a.cu with -lcublas.\nLIBS = -lcublas\nfind_package(CUDA)\n"


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("k.cu.in", {}),
        ("k.cu.cmake", {}),
        ("config.h.cmake", {}),
        ("makefile.cpp", {}),
        ("ops/table.def", {"k.cu": '#include "ops/table.def"\n'}),
        ("größe.def", {"k.cu": '#include "größe.def"\n'}),
        ("inner.tbl", {"k.h": "#include <outer.def>\n", "outer.def": '#include "./inner.tbl"\n'}),
        ("both.inc", {"k.cu": '#include "both.inc"\n', "Makefile": "include $(TOP)/both.inc\n"}),
    ],
)
def test_code_is_translated_whatever_it_is_called(project, name, others):
    project.write({name: CALL, **others})
    assert project.translate() == project.check() == []
    assert (project.out / name).read_text().endswith(CALL.replace("cuda", "hip"))


def test_a_file_that_is_included_through_a_link_is_translated(project):
    project.write({"real.def": CALL, "a.c": '#include "link.def"\n'})
    (project.src / "link.def").symlink_to("real.def")
    assert project.translate() == []
    assert "hipFree" in (project.out / "link.def").read_text()


def test_a_file_is_translated_again_once_a_source_includes_it(project):
    project.write({"table.def": CALL})
    assert project.translate() == [("table.def", "HP010")]
    project.write({"a.c": '#include "table.def"\n'})
    assert project.translate() == []
    assert "hipFree" in (project.out / "table.def").read_text()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("k.cu.j2", "__global__ void {{ name }}() {}"),
        ("make_kernels.py", 'print("k<<<1, 2>>>(p);")'),
        ("ffi.rs", "fn cudaMalloc(pointer: *mut u8);"),
        ("newsolver.def", "cudaStream_t stream;"),
        ("body.tmpl", "x[threadIdx.x] = {{ value }};"),
        ("driver.j2", "cuMemAlloc(&p, {{ bytes }});"),
        ("k.cuf", "use cudafor"),
        ("k.ptx", ".version 8.0\n.target sm_80"),
        ("kernel.txt", "#include <cuda_fp16.h>"),
    ],
)
def test_other_cuda_is_reported(project, name, text):
    project.write({name: text})
    assert project.translate() == [(name, "HP010")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("README.md", CALL),
        ("k.cu.prehip", CALL),
        ("own.hip", "__global__ void k();"),
        ("train.py", "# Calls cudaFree().\ntorch.cuda.cudart().cudaProfilerStart()"),
        ("version", "\0cudaFree()"),
        ("Makefile.md", BUILD),
        ("Makefile.PL", BUILD),
        ("Makefile.orig", BUILD),
        ("lib.pc.cmake", BUILD),
        ("forced.def", BUILD),
    ],
)
def test_the_rest_is_copied_in_silence(project, name, text):
    project.write(
        {name: text, "a.c": "#include <version>\n", "Makefile": "FLAGS = \\\n  -include forced.def\n"}
    )
    assert project.translate() == []
    assert (project.out / name).read_text() == text


def test_a_makefile_for_one_language_is_still_a_makefile(project):
    project.write({"Makefile.cpp": "LIBS = -lcublas\n"})
    project.translate()
    assert "hipblas" in (project.out / "Makefile.cpp").read_text()
