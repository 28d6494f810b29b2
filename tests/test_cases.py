"""One small tree for each kind of fault that a CUDA-to-HIP translator can have.

The cases and their expectations are model-written. Each folder is translated, and its `input.cu` must
compile. `expect.toml` says in `about` what the case stands for, and may add:

    contains, lacks       Text that the translated files must hold, and must not
    compiles              False where the output is not expected to compile
    flags                 More flags for the compilers
    prints                The program's output, emulated on gfx1100 and on gfx942
    host, host_symbols    Files that g++ must compile, and text that their symbols must hold
    diagnostic            Whether there is exactly one warning or error, in input.cu, or none
    finding               True if there must be a finding; or the code that must be among them
    forbids               Codes and severities that must not appear
    or_finding, or_error  A finding, or an error, will do in place of a right translation
"""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hipify_py import Settings, Severity, translate_tree

KEYS = {"about", "contains", "lacks", "compiles", "flags", "prints", "host", "host_symbols", "diagnostic"}
KEYS |= {"finding", "forbids", "or_finding", "or_error"}
EMULATED = ("gfx1100", "gfx942")
CASES = {
    path.parent: tomllib.loads(path.read_text())
    for path in sorted((Path(__file__).parent / "cases").glob("*/expect.toml"))
}


def each_case(wanted):
    chosen = [case for case, expected in CASES.items() if wanted(expected)]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case.name)


def translate(case, output):
    return translate_tree(case, output, Settings(exclude=("expect.toml",)))


def is_excused(expected, report):
    return (expected.get("or_finding") and report.findings) or (expected.get("or_error") and not report.ok)


def run(*command, folder):
    result = subprocess.run(command, cwd=folder, capture_output=True, errors="replace", timeout=600)
    assert result.returncode == 0, result.stderr
    return result.stdout


def flags(expected):
    return ["-std=c++17", "-w", "-Ihipify-shims", *expected.get("flags", [])]


@each_case(lambda expected: True)
def test_translation(case, tmp_path):
    expected = CASES[case]
    assert expected.keys() - KEYS == set()
    report = translate(case, tmp_path)
    marks = {mark for finding in report.findings for mark in (finding.code, str(finding.severity))}
    assert marks & {"HP009", *expected.get("forbids", [])} == set()
    if is_excused(expected, report):
        return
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
    if not is_excused(expected, translate(case, tmp_path)):
        run("hipcc", "-c", *flags(expected), "--offload-arch=gfx1100", "input.hip", folder=tmp_path)


@pytest.mark.hipcc
@each_case(lambda expected: "host" in expected)
def test_host_files_compile_without_hipcc(case, tmp_path):
    expected = CASES[case]
    if is_excused(expected, translate(case, tmp_path)):
        return
    for name in expected["host"]:
        run("g++", "-c", *flags(expected), name, "-o", "host.o", folder=tmp_path)
        symbols = run("nm", "host.o", folder=tmp_path)
        assert [part for part in expected.get("host_symbols", []) if part not in symbols] == []


@pytest.mark.hipcc
@each_case(lambda expected: "prints" in expected)
def test_program_prints(case, tmp_path):
    expected = CASES[case]
    if is_excused(expected, translate(case, tmp_path)):
        return
    targets = [f"--offload-arch={architecture}" for architecture in EMULATED]
    run("hipcc", *flags(expected), *targets, "input.hip", "-o", "program", folder=tmp_path)
    for architecture in EMULATED:
        emulate = (sys.executable, "-m", "hipify_py", "emulate", "--arch", architecture, "--")
        assert run(*emulate, "./program", folder=tmp_path) == expected["prints"], architecture
