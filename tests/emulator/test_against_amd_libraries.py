"""AMD's own kernels compute the right thing here. They were tested on hardware, and owe nothing to us."""

import os
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.emulating import ARCHITECTURES, compile_program, emulate, output_of

pytestmark = [pytest.mark.hipcc, pytest.mark.parametrize("arch", ARCHITECTURES)]

FOLDER = Path(__file__).parent


def run_check(arch, name):
    """Returns the launches."""
    command = [sys.executable, "-m", "tests.emulator.amd_libraries", name]
    environment = os.environ | {"ROCBLAS_USE_HIPBLASLT": "0"}
    result = emulate(arch, *command, options=["--trace"], cwd=FOLDER.parents[1], env=environment)
    assert result.returncode == 0, result.stderr[-3000:]
    return result.stderr


@pytest.mark.parametrize("name", ["gemm-f32", "gemm-f16", "gemm-f16-to-f32", "gemm-f64", "gemm-i8"])
def test_rocblas(arch, name):
    launches = run_check(arch, name)
    # A kernel's name holds the shape of its matrix instruction. These are what pin the layouts.
    if (arch, name) in [("gfx1100", "gemm-f16"), ("gfx942", "gemm-f16"), ("gfx942", "gemm-f32")]:
        assert "_MI16x16x" in launches or "_MI32x32x" in launches


def test_rocrand(arch):
    assert "rocrand" in run_check(arch, "random-numbers")


def test_rocfft(arch):
    assert "fft_rtc" in run_check(arch, "fourier-transforms")


def test_rocprim(arch, tmp_path):
    # Enough for many blocks, whose scans wait for each other.
    numbers = np.random.default_rng(1).integers(-(2**31), 2**31, 100_003, dtype=np.int32)
    numbers.tofile(tmp_path / "numbers")
    source = FOLDER / "programs/primitives.hip"
    program = compile_program(source, tmp_path / "primitives", "-std=c++17", architectures=[arch])
    output_of(arch, program, tmp_path / "numbers")
    _, ordered, sums = np.fromfile(tmp_path / "numbers", np.int32).reshape(3, -1)
    np.testing.assert_array_equal(ordered, np.sort(numbers))
    np.testing.assert_array_equal(sums, np.cumsum(numbers, dtype=np.int32))
