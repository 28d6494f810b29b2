"""The adapters of the runtime, the driver API and the libraries, where whole programs do not reach them."""

import math
from pathlib import Path

import pytest

from hipify_py import Settings, translate_tree
from hipify_py.catalogue import Kind, load_catalogue
from tests.emulating import ARCHITECTURES, output_of, run_tool
from tests.shims.hip_headers import hip_include_flag
from tests.translating import write_tree
from tools.catalogue.releases import NEEDS_NEWER

pytestmark = pytest.mark.hipcc

PROGRAMS = Path(__file__).parent / "api"
STRICT = ["-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers"]


def translate(folder, program, **settings):
    translate_tree(PROGRAMS, folder, Settings(include=(program,), **settings))


def build(folder, compiler, *arguments):
    run_tool([compiler, "-Ihipify-shims", *hip_include_flag(), *arguments, "-o", "program"], folder)


def build_and_run(folder, compiler, *arguments):
    build(folder, compiler, *arguments)
    return run_tool(["./program"], folder)


@pytest.mark.parametrize(("compiler", "warp", "lanes"), [("gcc", "native", 64), ("g++", None, 32)])
def test_runtime_and_driver(tmp_path, compiler, warp, lanes):
    settings = {"warp": warp} if warp else {}
    translate(tmp_path, "runtime.c", compute_capability=86, cuda_version=12040, **settings)
    build(tmp_path, compiler, *STRICT, "-O1", f"-DEXPECTED_WARP={lanes}", "runtime.c", "-lamdhip64")
    output_of("gfx942", tmp_path / "program")


def test_every_attribute_that_translates_is_answered(tmp_path):
    attributes = [
        row.name
        for row in load_catalogue().names()
        if row.name.startswith(("cudaDevAttr", "CU_DEVICE_ATTRIBUTE_"))
        and row.kind in (Kind.RENAME, Kind.ADAPT)
        and NEEDS_NEWER not in row.note
    ]
    assert len(attributes) > 200
    queries = "".join(
        f'if (cudaDeviceGetAttribute(&value, {name}, 0)) puts("{name}");\n' for name in attributes
    )
    includes = "".join(f"#include <{name}.h>\n" for name in ("cuda", "cuda_runtime", "stdio"))
    write_tree(tmp_path / "cuda", {"queries.c": f"{includes}int main(void) {{ int value;\n{queries}}}"})
    translate_tree(tmp_path / "cuda", tmp_path / "hip", Settings())
    build(tmp_path / "hip", "gcc", "queries.c", "-lamdhip64")
    for architecture in ARCHITECTURES:
        assert output_of(architecture, tmp_path / "hip/program") == ""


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
    run_tool(["hipcc", "-c", "-std=c++17", *targets, "-Ihipify-shims", "calls.hip"], tmp_path)
