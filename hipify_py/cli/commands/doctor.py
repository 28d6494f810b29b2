"""`hipify-py doctor`."""

import sys
from functools import partial
from pathlib import Path

import click

from hipify_py.cli import options, toolchain_options
from hipify_py.cli.display import wants_colour, write_text
from hipify_py.cli.formats.text import harmless
from hipify_py.cli.project import settings_for
from hipify_py.toolchain.doctor import Status, examine
from hipify_py.toolchain.targets import requested_architectures

_COLOURS = {Status.OK: "green", Status.WARNING: "yellow", Status.FAULT: "red"}


@click.command("doctor")
@toolchain_options.architecture_option
@toolchain_options.rocm_option
@options.config_option
def command(*, architectures: tuple[str, ...], rocm_path: Path | None, config: str | None) -> None:
    """Check that this machine can build and run for AMD GPUs, and say how to fix what it cannot.

    The exit status is 1 if there is a fault. Warnings do not change it.
    """
    configured = settings_for(None, config).build.architectures
    faulty = False
    for check in examine(
        requested_architectures(architectures, configured), rocm_path, partial(click.echo, err=True)
    ):
        status = f"{check.status:<8}"
        if wants_colour(sys.stdout):
            status = click.style(status, fg=_COLOURS[check.status], bold=True)
        write_text(f"{status} {check.subject}: {harmless(check.detail)}\n", sys.stdout)
        if check.fix:
            write_text(f"{'':<8} fix: {harmless(check.fix)}\n", sys.stdout)
        faulty |= check.status is Status.FAULT
    sys.exit(int(faulty))
