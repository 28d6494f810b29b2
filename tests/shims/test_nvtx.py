"""The NVTX shim against a ROCTx that prints its calls."""

import subprocess
from pathlib import Path

import pytest

from hipify_py.catalogue.shimset import shim_root
from tests.shims.hip_headers import hip_include_flag
from tests.shims.promised_names import assert_declared, promised_names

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
    names = promised_names("nvtx")
    assert len(names) > 100
    headers = ["hipify/nvtx3/nvToolsExtCuda.h", "hipify/nvtx3/nvtx3.hpp"]
    assert_declared(names, headers, "-DNVTX_DISABLE", *hip_include_flag())
