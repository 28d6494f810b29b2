"""Count the instructions in translated kernels, against those in hand-written HIP ports of the same kernels.

    python benchmarks/hand_ports.py FOLDER [--arch NAME]...

FOLDER holds pairs of folders, NAME-cuda and NAME-hip, each with a main.cu. It needs hipcc. Kernels are
matched by name, and a pair is left out if it has none or does not compile.
"""

import re
import statistics
import subprocess
import tempfile
from pathlib import Path

import click

from hipify_py import translate_tree

_KERNEL = re.compile(r"^\s*\.amdhsa_kernel (\w+)", re.MULTILINE)
_INSTRUCTION = re.compile(r"^\t[a-z]", re.MULTILINE)


def instructions_by_kernel(source: Path, arch: str, *folders: Path) -> dict[str, int]:
    command = ["hipcc", "-O3", "-std=c++17", "-w", f"--offload-arch={arch}", "--cuda-device-only"]
    command += [*(f"-I{folder}" for folder in folders), "-S", "-o-", "-xhip", str(source)]
    assembly = subprocess.run(command, capture_output=True, text=True).stdout
    bodies = {
        name: assembly.partition(f"\n{name}:")[2].partition(".amdhsa_kernel")[0]
        for name in _KERNEL.findall(assembly)
    }
    return {name: len(_INSTRUCTION.findall(body)) for name, body in bodies.items()}


def counts_of_pair(cuda: Path, translated: Path, arch: str) -> tuple[int, int]:
    """Of the translation and of the port, in the kernels that both have."""
    port = cuda.with_name(cuda.name.removesuffix("cuda") + "hip")
    shims = translated / "hipify-shims"
    ours: dict[str, int] = {}
    theirs: dict[str, int] = {}
    for source in sorted(cuda.glob("*.cu")):
        if source.name == "main.cu" or b"__global__" in source.read_bytes():
            kernels = instructions_by_kernel(translated / f"{source.stem}.hip", arch, shims)
            ours |= kernels
            theirs |= instructions_by_kernel(port / source.name, arch, cuda) if kernels else {}
    shared = ours.keys() & theirs.keys()
    return sum(ours[name] for name in shared), sum(theirs[name] for name in shared)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--arch", "architectures", multiple=True, default=("gfx1100", "gfx942"), show_default=True)
def main(folder: Path, architectures: tuple[str, ...]) -> None:
    counts: dict[str, list[tuple[int, int]]] = {arch: [] for arch in architectures}
    for source in sorted(folder.glob("*-cuda/main.cu")):
        with tempfile.TemporaryDirectory() as translated:
            translate_tree(source.parent, translated)
            for arch in architectures:
                ours, theirs = counts_of_pair(source.parent, Path(translated), arch)
                click.echo(
                    f"{source.parent.name}, {arch}: " + (f"{ours} against {theirs}" if ours else "left out")
                )
                counts[arch] += [(ours, theirs)] if ours else []
    for arch, pairs in counts.items():
        if not pairs:
            raise click.ClickException(f"no pair of folders in {folder} compiled for {arch}")
        total = sum(ours for ours, _ in pairs) / sum(theirs for _, theirs in pairs)
        mean = statistics.geometric_mean(ours / theirs for ours, theirs in pairs)
        click.echo(f"{arch}: {len(pairs)} programs, {total:.3f} times in all, geometric mean {mean:.3f}")


if __name__ == "__main__":
    main()
