"""`hipify-py check`."""

import os
import sys

import click

from hipify_py.cli import options
from hipify_py.cli.display import progress_bar, show_findings
from hipify_py.cli.project import output_folder, settings_for, source_folder
from hipify_py.tree.sync import check_tree


@click.command("check")
@click.argument("source", metavar="[SRC]", required=False, type=click.Path(readable=False))
@click.argument("output", metavar="[OUT]", required=False, type=click.Path(readable=False))
@click.option("--diff", is_flag=True, help="Show how each output differs from what it should be.")
@click.option("--one-off", is_flag=True, help="OUT was written with --one-off.")
@click.option("--keep-names", is_flag=True, help="OUT was written with --keep-names.")
@options.warp_option
@options.config_option
@options.output_format_option
@options.jobs_option
@options.quiet_option
def command(
    source: str | None,
    output: str | None,
    *,
    diff: bool,
    one_off: bool,
    keep_names: bool,
    warp: str | None,
    config: str | None,
    output_format: str,
    jobs: int | None,
    quiet: bool,
) -> None:
    """Fail if OUT is not what SRC translates to.

    Names each stale, missing, orphaned or hand-edited output, and writes nothing. Without arguments, both
    folders come from the settings.
    """
    settings = settings_for(source, config, warp=warp, one_off=one_off, keep_names=keep_names)
    source = source_folder(source, settings)
    output = output_folder(source, output, settings)
    with progress_bar("Checking", quiet=quiet) as progress:
        report = check_tree(source, output, settings, diff=diff, jobs=jobs, progress=progress)
    if report.diff:
        _show_diff(report.diff, output_format)
    show_findings(report.findings, {"unchanged": len(report.unchanged)}, output_format, quiet=quiet)
    sys.exit(0 if report.ok else 1)


def _show_diff(diff: str, output_format: str) -> None:
    if output_format == "github":
        # The runner would obey a line of source code that looks like one of its commands.
        token = os.urandom(16).hex()
        diff = f"::stop-commands::{token}\n{diff}::{token}::\n"
    # A document for a program has standard output to itself.
    stream = sys.stdout if output_format in ("text", "github") else sys.stderr
    stream.buffer.write(diff.encode("utf-8", "surrogateescape"))
    stream.buffer.flush()
