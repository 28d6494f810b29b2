"""The steps of `tools/demo`, which depend on the toolchain that this machine has."""

import difflib
import os
import shlex
import subprocess
import sys
from pathlib import Path

import click

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.rocm import find_rocm
from hipify_py.toolchain.targets import Target, requested_architectures, resolve_targets

EXAMPLE = Path("examples/sum")
EMULATED_GPU = "gfx1100"


def choose_target() -> Target:
    try:
        names = requested_architectures((), ())
        if names == ["native"] and not find_rocm().gpus():
            names = [EMULATED_GPU]
        return resolve_targets(names, None)[0]
    except HipifyError as error:
        click.echo(f"This demo cannot build for AMD: {error}")
        return resolve_targets(["cpu"], None)[0]


def heading(text: str) -> None:
    click.secho(f"\n== {text}", bold=True)


def run(*command: str, folder: Path = Path(), **variables: str) -> None:
    click.echo(
        " ".join(["\n$", *(f"{name}={value}" for name, value in variables.items()), shlex.join(command)])
    )
    if status := subprocess.run(command, cwd=folder, env=os.environ | variables).returncode:
        sys.exit(status)


def emulator_for(target: Target) -> list[str]:
    """The words to put before a command, if the target is an AMD GPU that this machine lacks."""
    if not target.rocm or target.rocm.gpus():
        return []
    return ["hipify-py", "emulate", "--arch", target.architectures[0].partition(":")[0], "--"]


def show_changes(source: Path, translation: Path) -> None:
    before, after = (path.read_text(encoding="utf-8").splitlines() for path in (source, translation))
    click.echo()
    for line in difflib.unified_diff(before, after, str(source), str(translation), lineterm=""):
        click.secho(line, fg={"-": "red", "+": "green"}.get(line[:1]))


def show_example(example: Path, target: Target) -> None:
    heading(f"Translating {example}")
    run("hipify-py", "translate", folder=example)
    show_changes(example / "sum.cu", example / "hip/sum.hip")
    if not target.rocm:
        click.echo(
            "\nRunning this needs a hipcc. `sudo tools/rocm-root tools/demo` gets one, and needs no GPU."
        )
        return
    heading(f"Running it on {'an emulated' if emulator_for(target) else 'the'} AMD GPU")
    run("hipify-py", "build", "--arch", ",".join(target.architectures), folder=example)
    run(*emulator_for(target), f"build/{target.folders[0]}/sum", folder=example)


def train(target: Target, options: list[str]) -> None:
    place = "an emulated AMD GPU" if emulator_for(target) else "the AMD GPU" if target.rocm else "the CPU"
    heading(f"Translating the trainer, and training on {place}")
    run("hipify-py", "translate")
    run("python", "build-hip.py", "--arch", ",".join(target.architectures))
    trainer = ["python", "-m", "iree_trainer", *(["--device", "hip"] if target.rocm else []), *options]
    run(*emulator_for(target), *trainer, PYTHONPATH=f"build/{target.folders[0]}")


if __name__ == "__main__":
    chosen = choose_target()
    show_example(EXAMPLE, chosen)
    train(chosen, sys.argv[1:])
