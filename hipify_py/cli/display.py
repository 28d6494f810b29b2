"""Show progress and results on the terminal."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import TextIO

import click

from hipify_py.cli.formats import render
from hipify_py.core.findings import Finding, Severity
from hipify_py.tree.workers import Progress

AMD_ONLY = "The output builds for AMD GPUs only. Keep the CUDA source if you still need NVIDIA's."

_PATIENCE_SECONDS = 0.5


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (stream.isatty() and os.environ.get("TERM") != "dumb")


def write_text(text: str, stream: TextIO) -> None:
    """Write `text` whatever the terminal's encoding."""
    encoding = stream.encoding or "utf-8"
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
    stream.flush()


def show_findings(
    findings: Sequence[Finding],
    counts: Mapping[str, int],
    output_format: str,
    *,
    quiet: bool = False,
    stream: TextIO | None = None,
) -> None:
    """Findings go to standard output unless `stream` says otherwise, and the summary to standard error."""
    stream = stream or sys.stdout
    tally = {f"{level}s": sum(finding.severity is level for finding in findings) for level in Severity}
    shown = [finding for finding in findings if finding.severity is Severity.ERROR or not quiet]
    write_text(render(output_format, shown, {**counts, **tally}, colour=wants_colour(stream)), stream)
    files = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    said = ", ".join(f"{count} {what[:-1] if count == 1 else what}" for what, count in tally.items() if count)
    if not quiet and (files or said):
        click.echo(
            f"Files: {files}. Findings: {said or 'none'}." if files else f"Findings: {said}.", err=True
        )


@contextlib.contextmanager
def progress_bar(label: str, *, quiet: bool = False) -> Iterator[Progress | None]:
    """A bar that shows only on a terminal, and only once the run has proved to be long."""
    if quiet or not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bar = None
    with contextlib.ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and time.monotonic() - started > _PATIENCE_SECONDS:
                bar = stack.enter_context(click.progressbar(length=total, label=label, file=sys.stderr))
            if bar is not None:
                bar.update(done - bar.pos)

        yield advance
