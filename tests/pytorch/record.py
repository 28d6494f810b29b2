"""python -m tests.pytorch.record: runs the programs on an NVIDIA GPU. It needs nvcc and PyTorch."""

import subprocess
import tempfile
from pathlib import Path

from hipify_py.toolchain.pytorch.installation import require_installation
from tests.programs.record import origin

PROGRAMS = Path(__file__).parent / "programs"
RECORDINGS = Path(__file__).parent / "recordings"
EXAMPLE = Path(__file__).parents[2] / "examples/rms_norm"

SOURCES = {
    "example": [PROGRAMS / "example.cpp", EXAMPLE / "csrc/kernels.cu", f"-I{EXAMPLE}/csrc/include"],
    "helpers": [PROGRAMS / "helpers.cu", "--extended-lambda"],
}
# PyTorch's own, the example's, and one that lets a CPU build's headers do.
OPTIONS = [
    *(f"-D__CUDA_NO_{what}__" for what in ("HALF_OPERATORS", "HALF2_OPERATORS", "HALF_CONVERSIONS")),
    *("-D__CUDA_NO_BFLOAT16_CONVERSIONS__", "--expt-relaxed-constexpr", "-std=c++20"),
    *("--fmad=false", "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE"),
]


def recorded(name):
    """What the program printed. The file's first line says where."""
    return (RECORDINGS / f"{name}.txt").read_text().partition("\n")[2]


def compile_with_nvcc(name, program):
    headers = f"-I{require_installation().folder}/include"
    subprocess.run(["nvcc", "-arch=sm_90", *OPTIONS, headers, *SOURCES[name], "-o", program], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in SOURCES:
            compile_with_nvcc(name, f"{folder}/{name}")
            printed = subprocess.check_output([f"{folder}/{name}"], text=True)
            (RECORDINGS / f"{name}.txt").write_text(f"# {origin()}\n{printed}")
