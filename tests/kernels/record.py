"""python -m tests.kernels.record: runs the kernels on an NVIDIA GPU and stores what they compute."""

import sys
from concurrent.futures import ProcessPoolExecutor

import click

from tests.emulating import BuildError
from tests.kernels import nvidia, recording
from tests.kernels.discovery import load_suite, suite_names
from tests.kernels.launch import LaunchError


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(suite_names()))
@click.option("--compile-only", is_flag=True, help="Only check that nvcc accepts them, which needs no GPU.")
def main(names: tuple[str, ...], compile_only: bool) -> None:
    """Record the named files of kernels, or all of them."""
    # A fault in a kernel spoils its process's CUDA context, so each file gets a process.
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        jobs = {name: pool.submit(_record, name, compile_only) for name in names or suite_names()}
    failures = 0
    for name, job in jobs.items():
        try:
            click.echo(f"{name}: {job.result()} kernels")
        except (BuildError, LaunchError, OSError, ValueError) as error:
            click.echo(f"{name}: {error}", err=True)
            failures += 1
    sys.exit(1 if failures else 0)


def _record(name: str, compile_only: bool) -> int:
    suite = load_suite(name)
    ptx = nvidia.compile_to_ptx(suite)
    if not compile_only:
        recording.FOLDER.mkdir(exist_ok=True)
        recorded, faults = nvidia.record(suite, ptx)
        recorded.save(recording.path_of(name))
        if faults:
            raise LaunchError("\n".join(faults))
    return len(suite.cases)


if __name__ == "__main__":
    main()
