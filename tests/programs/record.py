"""python -m tests.programs.record: runs the programs on an NVIDIA GPU and stores what they print."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from tests.programs.program import Program, program_names


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(program_names()))
def main(names: tuple[str, ...]) -> None:
    """Record the named programs, or all of them."""
    programs = [Program(name) for name in names or program_names()]
    made_on = origin()
    failures = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        builds = pool.map(lambda program: _compile(program, Path(folder, program.name)), programs)
        for program, build in zip(programs, builds, strict=True):
            result = build if build.returncode else _run(Path(folder, program.name))
            if build.returncode == 0 and program.ended_as_meant(result.returncode, result.stderr):
                program.save(made_on, result.stdout)
                click.echo(f"{program.name}: {len(result.stdout.splitlines())} lines")
            else:
                click.echo(f"{program.name} failed:\n{result.stdout}{result.stderr}", err=True)
                failures += 1
    sys.exit(1 if failures else 0)


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


def origin() -> str:
    """The first line of a recording."""
    try:
        gpu = _run("nvidia-smi", "--id=0", "--query-gpu=name", "--format=csv,noheader")
        compiler = _run("nvcc", "--version")
    except FileNotFoundError as error:
        raise click.ClickException(f"recording needs an NVIDIA GPU and nvcc: {error}") from error
    if gpu.returncode:
        raise click.ClickException(f"recording needs an NVIDIA GPU: {gpu.stdout.strip()}")
    return f"Recorded on an {gpu.stdout.strip()} with nvcc {re.findall(r'V([0-9.]+)', compiler.stdout)[0]}"


def _compile(program: Program, executable: Path) -> subprocess.CompletedProcess[str]:
    flags = [flag for library in program.libraries for flag in _library_flags(library)]
    return _run("nvcc", "-std=c++17", "-arch=native", program.source, *flags, "-o", executable)


def _library_flags(name: str) -> list[str]:
    """A library comes from NVIDIA's wheel where one is installed, since toolkits have no cuDNN."""
    for folder in sys.path:
        for library in Path(folder).glob(f"nvidia/*/lib/lib{name}.so.*"):
            # After the toolkit's own headers, of which the wheel's folder may hold another release.
            headers = f"-Xcompiler=-idirafter,{library.parents[1] / 'include'}"
            return [headers, f"-Xlinker={library},-rpath,{library.parent}"]
    return [f"-l{name}"]


if __name__ == "__main__":
    main()
