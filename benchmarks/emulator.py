"""Time the emulator: its instructions a second, its start-up, and an epoch of the trainer.

    python benchmarks/emulator.py [--arch NAME] [--trainer-build FOLDER]

It needs hipcc. Each figure is the median of five runs.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

_RUNS = 5
_KERNELS = Path(__file__).with_name("emulator_kernels.hip")


def emulate(arch: str, *arguments: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "hipify_py", "emulate", "--arch", arch, *map(str, arguments)]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    if result.returncode:
        raise click.ClickException(result.stderr[-2000:])
    return result


def print_rates(arch: str, program: Path, threads: int) -> None:
    trace = emulate(arch, "--trace", f"--threads={threads}", program).stderr
    for kernel in ("arithmetic", "streaming"):
        launches = re.findall(rf"(\d+) wave-instructions in ([\d.]+) s.*: {kernel}", trace)
        rate = statistics.median(int(count) / float(seconds) for count, seconds in launches)
        click.echo(f"{kernel}, --threads {threads}: {rate / 1e6:.0f} million wave-instructions a second")


def seconds_to_start(arch: str, program: Path) -> float:
    started = time.perf_counter()
    emulate(arch, program, "only-start")
    return time.perf_counter() - started


def seconds_an_epoch(arch: str, build: Path) -> float:
    command = [sys.executable, "-m", "iree_trainer", "--device=hip", f"--epochs={_RUNS}", "--json"]
    records = map(json.loads, emulate(arch, *command, PYTHONPATH=str(build)).stdout.splitlines())
    epochs = [record for record in records if record["event"] == "epoch"]
    return statistics.median(float(epochs[0]["step"] / epoch["steps_per_second"]) for epoch in epochs)


@click.command(help=__doc__)
@click.option("--arch", default="gfx1100", show_default=True)
@click.option("--trainer-build", type=click.Path(exists=True, path_type=Path), help="Such as build/gfx1100.")
def main(arch: str, trainer_build: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "kernels")
        subprocess.run(["hipcc", "-O3", f"--offload-arch={arch}", str(_KERNELS), f"-o{program}"], check=True)
        for threads in sorted({1, len(os.sched_getaffinity(0))}):
            print_rates(arch, program, threads)
        seconds = statistics.median(seconds_to_start(arch, program) for _ in range(_RUNS))
        click.echo(f"start-up, to the end of a one-thread kernel: {seconds:.2f} s")
    if trainer_build:
        click.echo(f"an epoch of the default trainer: {seconds_an_epoch(arch, trainer_build):.1f} s")


if __name__ == "__main__":
    main()
