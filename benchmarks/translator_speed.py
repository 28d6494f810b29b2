"""Time hipify-py beside hipify-perl and hipify_torch on any tree, as whole processes.

    python benchmarks/translator_speed.py TREE --hipify-perl PATH --hipify-torch CHECKOUT

Every tool gets a fresh copy of the tree's C, C++ and CUDA files that are UTF-8. The tools take turns, so
that a change in the machine's load strikes them alike, and each figure is a median.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import click

_SUFFIXES = (".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".hpp")
_HIPIFY_PY = str(Path(sys.executable).with_name("hipify-py"))
_SMALL_FILE = """#include <cuda_runtime.h>
__global__ void twice(float *v) { v[threadIdx.x] *= 2; }
cudaError_t run(float *v) { twice<<<1, 32>>>(v); return cudaDeviceSynchronize(); }
"""
_GROWTH = 10


class Job(NamedTuple):
    label: str
    command: Sequence[str | Path]
    prepare: Callable[[], object] = lambda: None
    runs: int | None = None


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of all its processes. A busy machine changes this less."""
    megabytes: float
    """The peak memory of the largest process."""


def time_once(job: Job, scratch: Path) -> Timing:
    job.prepare()
    started = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(job.command, cwd=scratch, stdout=subprocess.DEVNULL, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        said = log.read().decode(errors="replace")
    # hipify-py exits with 1 when a file has an error finding, which is still a whole run.
    if process.returncode not in (0, 1) or "Traceback" in said:
        raise click.ClickException(f"{job.label} failed:\n{said[-2000:]}")
    return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compare(title: str, jobs: Sequence[Job], runs: int, scratch: Path) -> None:
    timings: list[list[Timing]] = [[] for _ in jobs]
    for turn in range(runs):
        for job, taken in zip(jobs, timings, strict=True):
            if turn < (job.runs or runs):
                taken.append(time_once(job, scratch))
    medians = [statistics.median(timing.seconds for timing in taken) for taken in timings]
    click.echo(f"\n{title}\n{'':32}{'seconds':>9}{'/ first':>9}{'CPU':>9}{'peak MB':>9}")
    for job, median, taken in zip(jobs, medians, timings, strict=True):
        peak = max(timing.megabytes for timing in taken)
        cpu = statistics.median(timing.cpu_seconds for timing in taken)
        click.echo(f"{job.label:32}{median:9.3f}{median / medians[0]:9.2f}{cpu:9.2f}{peak:9.0f}")


def copy_sources(tree: Path, copy: Path) -> list[Path]:
    files = [path for path in sorted(tree.rglob("*")) if path.suffix in _SUFFIXES and path.is_file()]
    # hipify_torch stops at the first file in another encoding.
    files = [path for path in files if "\ufffd" not in path.read_text("utf-8", "replace")]
    if not files:
        raise click.ClickException(f"{tree} holds no C, C++ or CUDA files")
    for path in files:
        (copy / path.relative_to(tree)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy / path.relative_to(tree))
    return [copy / path.relative_to(tree) for path in files]


@click.command(help=__doc__)
@click.argument("tree", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--hipify-perl", type=click.Path(exists=True, dir_okay=False, resolve_path=True))
@click.option("--hipify-torch", type=click.Path(exists=True, file_okay=False, resolve_path=True))
@click.option("--runs", default=7, show_default=True, help="hipify-perl gets one run on the tree.")
@click.option("--growth/--no-growth", default=True, help=f"Also time inputs {_GROWTH} times the size.")
def main(tree: Path, hipify_perl: str | None, hipify_torch: str | None, runs: int, growth: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        source, output, rival = scratch / "src", scratch / "out", scratch / "rival"
        files = copy_sources(tree, source)

        def no_output() -> None:
            shutil.rmtree(output, ignore_errors=True)

        def fresh_copy() -> None:
            shutil.rmtree(rival, ignore_errors=True)
            shutil.copytree(source, rival)

        translate = [_HIPIFY_PY, "translate", str(source), str(output)]
        jobs = [
            Job("translate, cold", translate, no_output),
            Job("translate, cold, one core", [*translate, "--jobs=1"], no_output),
            Job("translate, unchanged", translate),
            Job("check, unchanged", [_HIPIFY_PY, "check", source, output]),
        ]
        if hipify_torch:
            script = Path(hipify_torch, "hipify_cli.py")
            jobs.append(
                Job(
                    "hipify_torch", [sys.executable, script, "--v2", "--project-directory", rival], fresh_copy
                )
            )
        if hipify_perl:
            copies = [rival / path.relative_to(source) for path in files]
            jobs.append(
                Job(
                    "hipify-perl",
                    ["perl", hipify_perl, "-quiet-warnings", "-inplace", *copies],
                    fresh_copy,
                    1,
                )
            )
        megabytes = sum(path.stat().st_size for path in files) / 1e6
        compare(f"{len(files)} files, {megabytes:.1f} MB", jobs, runs, scratch)

        (scratch / "small.cu").write_text(_SMALL_FILE)
        small = [Job("translate", [_HIPIFY_PY, "translate", "small.cu"])]
        small += (
            [Job("hipify-perl", ["perl", hipify_perl, "-quiet-warnings", "small.cu"])] if hipify_perl else []
        )
        compare("One small file", small, runs * 3, scratch)

        if growth:
            for copy in range(_GROWTH):
                shutil.copytree(source, scratch / "large" / str(copy))
            grown = Job(f"{_GROWTH} copies", [_HIPIFY_PY, "translate", "large", output], no_output)
            compare("The tree, cold", [jobs[0], grown], 3, scratch)
            largest = max(files, key=lambda path: path.stat().st_size)
            (scratch / f"long{largest.suffix}").write_bytes(largest.read_bytes() * _GROWTH)
            once = Job(f"{largest.stat().st_size / 1e6:.2f} MB", [_HIPIFY_PY, "translate", largest])
            grown = Job(f"{_GROWTH} copies", [_HIPIFY_PY, "translate", f"long{largest.suffix}"])
            compare("Its largest file", [once, grown], 3, scratch)


if __name__ == "__main__":
    main()
