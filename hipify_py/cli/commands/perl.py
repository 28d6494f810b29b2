"""`hipify-py perl`."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import click

from hipify_py.cli import options
from hipify_py.cli.display import AMD_ONLY, wants_colour, write_text
from hipify_py.cli.formats.text import harmless, render
from hipify_py.cli.perl.flags import spelled_out
from hipify_py.cli.perl.job import Job
from hipify_py.cli.perl.statistics import render_statistics
from hipify_py.cli.project import settings_for
from hipify_py.core.errors import HipifyError
from hipify_py.core.version import __version__


class _PerlCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        flags = (option for option in self.get_params(ctx) if isinstance(option, click.Option))
        takes_value = {max(flag.opts, key=len).lstrip("-"): not flag.is_flag for flag in flags}
        if not ctx.resilient_parsing:  # Shell completion hands over half-written lines.
            args = list(spelled_out(["-help" if arg == "-h" else arg for arg in args], takes_value))
        return super().parse_args(ctx, args)


def _flag(name: str, help: str, **more: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(f"-{name}", f"--{name}", help=help, is_flag="metavar" not in more or None, **more)


@click.command("perl", cls=_PerlCommand, no_args_is_help=False)
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@_flag("o", "Write to this file, not to standard output.", metavar="FILE", type=click.Path(readable=False))
@_flag("inplace", "Replace each FILE, and keep it as FILE.prehip. If that exists, it is what is translated.")
@_flag("no-output", "Write no translation.")
@_flag("print-stats", "Count the names that change, on standard error.")
@_flag("examine", "The same as -no-output -print-stats.")
@_flag("quiet-warnings", "Print no findings.")
@_flag("exclude-dirs", "Skip the files in and below these folders.", metavar="A,B", multiple=True)
@_flag("exclude-files", "Skip these files.", metavar="A,B", multiple=True)
@_flag("whitelist", "Print no findings about these identifiers.", metavar="A,B", multiple=True)
@_flag("hip-kernel-execution-syntax", "Write launches as hipLaunchKernelGGL.")
@_flag("cuda-kernel-execution-syntax", "Keep <<<>>>, which is the default.", expose_value=False)
@_flag("experimental", "Has no effect: every known name is translated.", expose_value=False)
@_flag("version", "Print hipify-py's version on standard error.")
def command(
    files: tuple[str, ...],
    *,
    o: str | None,
    inplace: bool,
    no_output: bool,
    print_stats: bool,
    examine: bool,
    quiet_warnings: bool,
    exclude_dirs: tuple[str, ...],
    exclude_files: tuple[str, ...],
    whitelist: tuple[str, ...],
    hip_kernel_execution_syntax: bool,
    version: bool,
) -> None:
    """Run a hipify-perl command line.

    Each output holds the shims that it needs, so it compiles with no extra -I. As with hipify-perl, findings
    do not change the exit status. Unlike hipify-perl's, the output is for AMD GPUs only.
    """
    if inplace or no_output or examine:
        options.refuse_unused("with -inplace, -no-output or -examine", {"-o": o})
    if version:
        click.echo(f"hipify-py, version {__version__}", err=True)
    elif not files:  # No error, since xargs runs its command on an empty list.
        click.echo("No files were named; see `hipify-py perl -help`.", err=True)
    job = Job(
        settings=settings_for(files[0] if files else None, None),
        output=o,
        in_place=inplace,
        writing=not (no_output or examine),
        launch_calls=hip_kernel_execution_syntax,
        whitelist=_items(whitelist),
        excluded=_items(exclude_dirs + exclude_files),
    )
    if o and sum(not job.excludes(path) for path in files) > 1:
        raise HipifyError("-o takes one input file, since each would replace the last")
    sys.exit(_run(job, files, quiet=quiet_warnings, statistics=print_stats or examine))


def _items(lists: Sequence[str]) -> list[str]:
    return [item for items in lists for item in items.split(",") if item]


def _run(job: Job, files: Sequence[str], *, quiet: bool, statistics: bool) -> int:
    status, done = 0, []
    for path in files:
        if job.excludes(path):
            write_text(f"Skipping {harmless(path)}, which is excluded.\n", sys.stderr)
            continue
        try:
            conversion = job.run(path)._replace(output=b"")
        except HipifyError as error:
            write_text(f"Error: {harmless(str(error))}\n", sys.stderr)
            status = 2
            continue
        done.append(conversion)
        if not quiet:
            write_text(render(conversion.findings, colour=wants_colour(sys.stderr)), sys.stderr)
        if statistics and (conversion.renamed or conversion.findings):
            write_text(render_statistics(path, [conversion]), sys.stderr)
    if statistics and len(files) > 1:
        write_text(render_statistics("GLOBAL", done) + "\n", sys.stderr)
    # A build that calls this for each file keeps its CUDA source, and needs no reminder.
    if done and job.writing and (job.in_place or sys.stderr.isatty()) and not quiet:
        click.echo(AMD_ONLY, err=True)
    return status
