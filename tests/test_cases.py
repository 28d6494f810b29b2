"""One small tree for each fault that people report of CUDA-to-HIP translators.

The cases and their expectations are model-written. In `expect.toml`, `contains` and `lacks` apply to the
translated files joined, `compiles` says that hipcc accepts `input.hip`, and `diagnostic` requires a finding.
"""

import subprocess
import tomllib
from pathlib import Path

import pytest

from hipify_py import Settings, Severity, translate_tree

CASES = {
    path.parent: tomllib.loads(path.read_text())
    for path in sorted((Path(__file__).parent / "cases").glob("*/expect.toml"))
}


def translate(case, output):
    return translate_tree(case, output, Settings(exclude=("expect.toml",)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_translation(case, tmp_path):
    expected = CASES[case]
    report = translate(case, tmp_path)
    outputs = [name for name in report.written if not name.startswith("hipify-shims/")]
    text = "".join((tmp_path / name).read_bytes().decode("utf-8", "replace") for name in outputs)
    assert [part for part in expected["contains"] if part not in text] == []
    assert [part for part in expected["lacks"] if part in text] == []
    serious = [finding for finding in report.findings if finding.severity is not Severity.NOTE]
    assert [Path(finding.path).name for finding in serious] == ["input.cu"] * expected["diagnostic"]


@pytest.mark.hipcc
@pytest.mark.parametrize(
    "case", [case for case in CASES if CASES[case]["compiles"]], ids=lambda case: case.name
)
def test_output_compiles(case, tmp_path):
    translate(case, tmp_path)
    command = "hipcc -c -std=c++17 --offload-arch=gfx1100 -I hipify-shims input.hip"
    result = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stderr
