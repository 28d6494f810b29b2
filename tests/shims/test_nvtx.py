"""The NVTX shim against a ROCTx that prints its calls."""

import subprocess
from pathlib import Path

import pytest

from hipify_py.catalogue import load_catalogue
from hipify_py.catalogue.shimset import shim_root
from tests.shims.hip_headers import hip_include_flag

PROGRAMS = Path(__file__).parent / "programs"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", f"-I{shim_root()}"]


@pytest.fixture(scope="module")
def roctx(tmp_path_factory):
    library = tmp_path_factory.mktemp("roctx") / "librocprofiler-sdk-roctx.so.1"
    subprocess.run(["gcc", "-shared", "-fPIC", PROGRAMS / "fake_roctx.c", "-o", library], check=True)
    return {"LD_LIBRARY_PATH": str(library.parent)}


def calls(command, folder, environment):
    subprocess.run([*command, *STRICT, "-ldl", "-o", folder / "program"], check=True)
    return subprocess.check_output([folder / "program"], env=environment, encoding="utf-8").splitlines()


def test_c_calls_reach_roctx(roctx, tmp_path):
    assert calls(["gcc", "-std=c99", PROGRAMS / "nvtx_ranges.c"], tmp_path, roctx) == [
        "thread main",
        "push step",
        "push io: read",
        "mark café ✓",
        "pop",
        "pop",
        "start epoch",
        "stop 7",
        "depth 1",
    ]


def test_cpp_ranges_end_once_and_in_order(roctx, tmp_path):
    assert calls(["g++", "-std=c++11", PROGRAMS / "nvtx_scopes.cpp"], tmp_path, roctx) == [
        "push main",
        "push io: read",
        "start epoch",
        "mark half way",
        "stop 7",
        "pop",
        "pop",
    ]


def test_nvtx_disable_turns_it_off(roctx, tmp_path):
    assert calls(["gcc", "-DNVTX_DISABLE", PROGRAMS / "nvtx_ranges.c"], tmp_path, roctx) == ["depth -2"]


@pytest.mark.hipcc
def test_finds_the_real_roctx(tmp_path):
    assert calls(["gcc", PROGRAMS / "nvtx_ranges.c"], tmp_path, {}) == ["depth 1"]


@pytest.mark.hipcc
def test_declares_what_the_catalogue_promises():
    names = [e.name for e in load_catalogue().names() if e.library == "nvtx" and e.kind != "unsupported"]
    source = "#include <hipify/nvtx3/nvToolsExtCuda.h>\n#include <hipify/nvtx3/nvtx3.hpp>\nnamespace used {\n"
    for name in names:
        source += f"using {name};\n" if "::" in name else f"#ifndef {name}\nusing ::{name};\n#endif\n"
    command = [
        "g++",
        "-fsyntax-only",
        "-DNVTX_DISABLE",
        f"-I{shim_root()}",
        *hip_include_flag(),
        "-xc++",
        "-",
    ]
    assert len(names) > 100
    assert subprocess.run(command, input=source + "}\n", text=True).returncode == 0
