"""Trees with no build files of their own."""

import json
import sys

import pytest

from tests.toolchain.binaries import gpu_targets, needed_libraries, run

MODULE = """#include <Python.h>
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "fast", WORDS};
PyMODINIT_FUNC PyInit_fast(void) { return PyModule_Create(&definition); }
"""
AWKWARD_TEXT = "a; ${b} $(c) 'd', <e> \\\\ [f #"


def settings(**build):
    lines = (f"{key.replace('_', '-')} = {json.dumps(value)}" for key, value in build.items())
    return {"hipify-py.toml": "\n".join(['source = "src"', 'output = "hip"', "[build]", *lines])}


def test_an_extension_for_the_cpu_keeps_names_and_macros_as_text(cli, write):
    write({"src/it's $a #1 [é].c": MODULE, "src/kernel.cu": "not for the CPU"})
    write(settings(kind="extension", name="package.fast", defines=[f'WORDS="{AWKWARD_TEXT}"']))
    cli("build", "--arch", "cpu")
    printed = run(sys.executable, "-c", "import package.fast; print(package.fast.__doc__)", cwd="build/cpu")
    assert printed == AWKWARD_TEXT.replace("\\\\", "\\") + "\n"


@pytest.mark.parametrize(
    ("build", "file", "message"),
    [
        ({}, "a.c", "say what to build with --kind"),
        ({"kind": "library"}, "a.c", "write one of auto"),
        ({"kind": "cmake"}, "a.c", "has no CMakeLists.txt"),
        ({"kind": "program"}, "a;b.c", "because of the ';' in it"),
        ({"kind": "program"}, "a.cu", "none of the sources can be built as program for cpu"),
        ({"kind": "program", "sources": ["b.c"]}, "a.c", "matches 'b.c'"),
        ({"kind": "program", "name": "../a"}, "a.c", "build.name"),
        ({"kind": "program", "include_dirs": ["x"]}, "a.c", "not a folder"),
        ({}, "Makefile", "run make in"),
    ],
)
def test_what_cannot_be_built_is_refused(cli, write, build, file, message):
    write({f"src/{file}": ""} | settings(**build))
    assert message in cli("build", "--arch", "cpu", status=2).stderr


def test_nvccs_own_options_are_not_taken_for_libraries(cli, write, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDACXX", "false")
    monkeypatch.setattr("hipify_py.toolchain.driver.build_with_cmake", lambda *arguments: {})
    write({"src/a.cu": ""} | settings(kind="program", flags=["-lineinfo", "-lm"]))
    cli("build", "--arch", "sm_90")
    lists = (tmp_path / "build/.work/sm_90/project/CMakeLists.txt").read_text()
    assert "SHELL:-lineinfo>" in lists
    assert 'target_link_libraries(product PRIVATE "m")' in lists


def test_a_hand_edited_tree_is_not_built(fake_rocm, cli, write):
    fake_rocm()
    write({"src/a.cu": "int a;\n"} | settings(kind="program"))
    cli("translate")
    write({"hip/a.hip": "int b;\n"})
    assert "Nothing was built" in cli("build", "--arch", "gfx942", status=1).stderr


@pytest.mark.hipcc
def test_a_shared_library_links_device_code_and_the_libraries_that_it_needs(cli, write, tmp_path):
    write(
        {
            "src/it's $a.cu": "__device__ int twice(int x) { return 2 * x; }\n",
            "src/b.cu": "__device__ int twice(int);\n__global__ void k(int* x) { *x = twice(*x); }\n",
            "src/c.c": "#include <nvrtc.h>\nint drop(nvrtcProgram* p) { return nvrtcDestroyProgram(p); }\n",
        }
    )
    write(settings(kind="shared-library", name="parts", flags=["-rdc=true"], libraries=["cudart"]))
    cli("build", "--arch", "gfx942")
    library = tmp_path / "build/gfx942/libparts.so"
    assert gpu_targets(library.read_bytes()) == {"gfx942"}
    assert needed_libraries(library) & {"hiprtc", "amdhip64", "hipblas"} == {"hiprtc", "amdhip64"}
    commands = json.loads((tmp_path / "build/gfx942/compile_commands.json").read_text())
    assert sum("hipcc" in entry["command"] for entry in commands) == 2
