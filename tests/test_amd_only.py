"""People who might expect the output to build for NVIDIA too are told that it does not."""

import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from hipify_py.cli import main


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("src").mkdir()
    Path("src/a.cu").write_text("__global__ void fill(int* v) { *v = warpSize; }\n")


@pytest.mark.parametrize(
    ("command", "is_told"),
    [
        ("translate src hip --one-off", True),
        ("translate src --in-place", True),
        ("perl -inplace src/a.cu", True),
        ("translate src hip", False),
        ("translate src hip --one-off --quiet", False),
        ("perl -inplace -quiet-warnings src/a.cu", False),
    ],
)
def test_commands_that_leave_cuda_behind_say_so(command, is_told):
    result = CliRunner().invoke(main, command.split())
    assert (result.exit_code, "AMD GPUs only" in result.stderr) == (0, is_told)


@pytest.mark.parametrize("macro", ["__HIP_PLATFORM_NVIDIA__", "__NVCC__"])
def test_the_first_error_on_nvidia_gives_the_reason(macro):
    CliRunner().invoke(main, ["translate", "src", "hip"])
    command = ["cc", "-E", "-x", "c", f"-D{macro}", "-Ihip/hipify-shims", "hip/a.hip"]
    printed = subprocess.run(command, capture_output=True, text=True).stderr
    assert "AMD GPUs only" in next(line for line in printed.splitlines() if "error" in line)
