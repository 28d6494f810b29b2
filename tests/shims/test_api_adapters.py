"""The adapters of the runtime, the driver API and the libraries, run on the host against fakes."""

import math
import os
import subprocess
from pathlib import Path

import pytest

from hipify_py import Settings, translate_tree
from tests.shims.hip_headers import hip_include_flag

pytestmark = pytest.mark.hipcc

PROGRAMS = Path(__file__).parent / "api"
STRICT = ["-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers"]


def translate(folder, program, **settings):
    translate_tree(PROGRAMS, folder, Settings(include=(program, "fake_hip.h"), **settings))


def run(folder, *command):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def build_and_run(folder, compiler, *arguments):
    run(folder, compiler, "-Ihipify-shims", *hip_include_flag(), *arguments, "-o", "program")
    return run(folder, "./program")


@pytest.fixture(scope="module")
def fake_hip(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fake")
    run(folder, "gcc", "-std=gnu2x", "-c", *hip_include_flag(), PROGRAMS / "fake_hip.c")
    return folder / "fake_hip.o"


@pytest.mark.parametrize(("compiler", "warp", "lanes"), [("gcc", "native", 64), ("g++", None, 32)])
def test_runtime_and_driver(tmp_path, fake_hip, compiler, warp, lanes):
    settings = {"warp": warp} if warp else {}
    translate(tmp_path, "runtime.c", compute_capability=86, cuda_version=12040, **settings)
    build_and_run(tmp_path, compiler, *STRICT, "-O1", f"-DEXPECTED_WARP={lanes}", "runtime.c", fake_hip)


def test_textures_without_texture_units(tmp_path, fake_hip):
    translate(tmp_path, "textures.cpp")
    build_and_run(
        tmp_path, "g++", *STRICT, "-O1", "-fsanitize=undefined", "-fsanitize-trap", "textures.cpp", fake_hip
    )


def test_libraries(tmp_path):
    translate(tmp_path, "libraries.cpp")
    build_and_run(tmp_path, "g++", "-O1", "libraries.cpp")


def test_a_seed_gives_curands_numbers(tmp_path):
    translate(tmp_path, "curand_draws.cpp")
    drawn = build_and_run(tmp_path, "hipcc", "--offload-arch=gfx1100", "-O1", "curand_draws.cpp").splitlines()
    recorded = (PROGRAMS / "curand_draws.txt").read_text().splitlines()
    tolerances = {"exact": 0, "float": 1e-5, "double": 1e-12}
    wrong = [
        (ours, theirs)
        for ours, theirs in zip(map(str.split, drawn), map(str.split, recorded), strict=True)
        if not math.isclose(float(ours[2]), float(theirs[2]), rel_tol=tolerances[theirs[1]])
    ]
    assert recorded
    assert wrong == []


def test_calls_whose_arguments_differ_compile(tmp_path):
    translate(tmp_path, "calls.cu")
    targets = ["--offload-arch=gfx1100", "--offload-arch=gfx942"]
    run(tmp_path, "hipcc", "-c", "-std=c++17", *targets, "-Ihipify-shims", "calls.hip")


@pytest.mark.parametrize(
    "command",
    [
        ["gcc", "-std=c99", *STRICT],
        ["g++", "-std=c++14", *STRICT],
        ["hipcc", "-x", "hip", "--offload-arch=gfx942"],
    ],
    ids=lambda command: command[0],
)
def test_core_shims_compile_against_hip_7(tmp_path, command):
    headers = os.environ.get("HIPIFY_HIP7_INCLUDE")
    if not headers:
        pytest.skip("set HIPIFY_HIP7_INCLUDE to what tools/hip7-headers prints")
    translate(tmp_path, "runtime.c")
    (tmp_path / "unit.c").write_text(
        '#include "runtime.c"\ntypedef char is_hip_7[HIP_VERSION_MAJOR == 7 ? 1 : -1];\n'
    )
    flags = ["-fsyntax-only", "-isystem", headers, "-Ihipify-shims", "-DEXPECTED_WARP=32"]
    run(tmp_path, *command, *flags, "unit.c")
