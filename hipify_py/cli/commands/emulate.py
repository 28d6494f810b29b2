"""`hipify-py emulate`."""

import sys
from functools import partial
from pathlib import Path

import click

from hipify_py.cli import toolchain_options
from hipify_py.toolchain.emulator.session import (
    ARCHITECTURES,
    DEFAULT_HANG_SECONDS,
    Emulation,
    emulate,
    wrong_target_hint,
)
from hipify_py.toolchain.rocm import find_rocm


@click.command("emulate", context_settings={"allow_interspersed_args": False})
@click.argument("arguments", metavar="[--] COMMAND...", nargs=-1, required=True, type=click.UNPROCESSED)
@click.option(
    "--arch", "architecture", metavar="NAME", required=True, help=f"The GPU: {', '.join(ARCHITECTURES)}."
)
@click.option(
    "--threads",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="How many blocks of a kernel run at once. The default is one for each core.",
)
@click.option(
    "--hang-seconds",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    default=DEFAULT_HANG_SECONDS,
    help=f"A kernel hangs if no block finishes in this time. The default is {DEFAULT_HANG_SECONDS}.",
)
@click.option("--trace", is_flag=True, help="Print each launch, with the instructions that it executed.")
@toolchain_options.rocm_option
def command(
    arguments: tuple[str, ...],
    *,
    architecture: str,
    threads: int | None,
    hang_seconds: int,
    trace: bool,
    rocm_path: Path | None,
) -> None:
    """Run COMMAND on an emulated AMD GPU, through ROCm's own HIP runtime.

    An access out of bounds, a hang, a trap or an unknown instruction ends the process that caused it. The
    exit status is the command's, and is never 0 after such a fault.
    """
    say = partial(click.echo, err=True)
    emulation = Emulation(architecture, threads, hang_seconds, trace)
    status, faults = emulate(arguments, emulation, find_rocm(rocm_path), say)
    for fault in faults:
        say(f"emulator: error: {fault}")
    if status and (hint := wrong_target_hint(arguments[0], architecture)):
        say(f"emulator: {hint}")
    sys.exit(status)
