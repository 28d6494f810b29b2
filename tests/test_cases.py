"""One small tree for each kind of fault that a CUDA-to-HIP translator can have.

The cases and their expectations are model-written. Each folder is translated, and its `input.cu` must
compile. `expect.toml` says in `about` what the case stands for, and may add:

    contains, lacks       Text that the translated files must hold, and must not
    compiles              False where the output is not expected to compile
    flags                 More flags for the compilers
    prints                The program's output, emulated on a GPU of each wave width
    host, host_symbols    Files that g++ must compile, and text that their symbols must hold
    diagnostic            Whether there is exactly one warning or error, in input.cu, or none
    finding               True if there must be a finding; or the code that must be among them
    forbids               Codes and severities that must not appear
"""

import tomllib
from pathlib import Path

import pytest

from hipify_py import Settings, Severity, translate_tree
from tests.emulating import ARCHITECTURES, output_of, run_tool

KEYS = {"about", "contains", "lacks", "compiles", "flags", "prints", "host", "host_symbols", "diagnostic"}
KEYS |= {"finding", "forbids"}
CASES = {
    path.parent: tomllib.loads(path.read_text())
    for path in sorted((Path(__file__).parent / "cases").glob("*/expect.toml"))
}


def each_case(wanted):
    chosen = [case for case, expected in CASES.items() if wanted(expected)]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case.name)


def translate(case, output):
    return translate_tree(case, output, Settings(exclude=("expect.toml",)))


def flags(expected):
    return ["-std=c++17", "-w", "-Ihipify-shims", *expected.get("flags", [])]


@each_case(lambda expected: True)
def test_translation(case, tmp_path):
    expected = CASES[case]
    assert expected.keys() - KEYS == set()
    report = translate(case, tmp_path)
    marks = {mark for finding in report.findings for mark in (finding.code, str(finding.severity))}
    assert marks & {"HP009", *expected.get("forbids", [])} == set()
    if required := expected.get("finding"):
        assert marks if required is True else required in marks
    outputs = [name for name in report.written if not name.startswith("hipify-")]
    text = "".join((tmp_path / name).read_bytes().decode("utf-8", "replace") for name in outputs)
    assert [part for part in expected.get("contains", []) if part not in text] == []
    assert [part for part in expected.get("lacks", []) if part in text] == []
    if "diagnostic" in expected:
        serious = [finding for finding in report.findings if finding.severity is not Severity.NOTE]
        assert [Path(finding.path).name for finding in serious] == ["input.cu"] * expected["diagnostic"]


@pytest.mark.hipcc
@each_case(lambda expected: expected.get("compiles", True) and "prints" not in expected)
def test_output_compiles(case, tmp_path):
    expected = CASES[case]
    translate(case, tmp_path)
    run_tool(["hipcc", "-c", *flags(expected), "--offload-arch=gfx1100", "input.hip"], tmp_path)


@pytest.mark.hipcc
@each_case(lambda expected: "host" in expected)
def test_host_files_compile_without_hipcc(case, tmp_path):
    expected = CASES[case]
    translate(case, tmp_path)
    for name in expected["host"]:
        run_tool(["g++", "-c", *flags(expected), name, "-o", "host.o"], tmp_path)
        symbols = run_tool(["nm", "host.o"], tmp_path)
        assert [part for part in expected.get("host_symbols", []) if part not in symbols] == []


@pytest.mark.hipcc
@each_case(lambda expected: "prints" in expected)
def test_program_prints(case, tmp_path):
    expected = CASES[case]
    translate(case, tmp_path)
    targets = [f"--offload-arch={architecture}" for architecture in ARCHITECTURES]
    run_tool(["hipcc", *flags(expected), *targets, "input.hip", "-o", "program"], tmp_path)
    for architecture in ARCHITECTURES:
        printed = output_of(architecture, "./program", cwd=tmp_path, timeout=600)
        assert printed == expected["prints"], architecture
