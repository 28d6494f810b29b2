"""Count the instructions that a translated matrix product executes, against one on AMD's builtins.

    python benchmarks/matrix_products.py [--arch NAME]...

It needs hipcc, and runs on the emulator. The hand-written kernel is for RDNA 3 and CDNA.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from hipify_py import Settings, translate_tree

_SOURCES = Path(__file__).with_suffix("")
_NVIDIA_LAYOUT = "-DHIPIFY_WMMA_NVIDIA_LAYOUT"


def output_of(*command: str, folder: Path) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise click.ClickException(result.stderr[-2000:])
    return result.stderr


def executed_instructions(folder: Path, arch: str, *flags: str) -> dict[str, int]:
    """For each kernel. The program fails if a kernel's result is wrong."""
    compiler = ["hipcc", "-O3", "-std=c++17", f"--offload-arch={arch}", "-Ihipify-shims"]
    output_of(*compiler, *flags, "main.hip", "-o", "products", folder=folder)
    emulator = [sys.executable, "-m", "hipify_py", "emulate", "--arch", arch, "--trace", "--threads=1"]
    trace = output_of(*emulator, "./products", folder=folder)
    return {kernel: int(count) for count, kernel in re.findall(r"(\d+) wave-instructions.*\): (\w+)", trace)}


@click.command(help=__doc__)
@click.option("--arch", "architectures", multiple=True, default=("gfx1100", "gfx942"), show_default=True)
def main(architectures: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        translate_tree(_SOURCES, folder, Settings(include=("*.cu", "*.cuh")))
        shutil.copy(_SOURCES / "main.hip", folder)
        for arch in architectures:
            counts = executed_instructions(folder, arch)
            rows = {
                "by hand": counts["by_hand"],
                "wmma": counts["with_wmma"],
                "wmma in NVIDIA's layout": executed_instructions(folder, arch, _NVIDIA_LAYOUT)["with_wmma"],
                "mma.sync and ldmatrix": counts["with_mma_sync"],
            }
            for title, count in rows.items():
                click.echo(f"{arch}, {title}: {count} instructions, {count / counts['by_hand']:.2f} times")


if __name__ == "__main__":
    main()
