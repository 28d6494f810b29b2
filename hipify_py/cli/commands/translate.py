"""`hipify-py translate`. Start-up is much of its time, so its rarer modes load only when they are used."""

import os
import sys
from collections.abc import Sequence

import click

from hipify_py.cli import options
from hipify_py.cli.display import AMD_ONLY, progress_bar, show_findings
from hipify_py.cli.project import output_folder, settings_for, source_folder
from hipify_py.settings import Settings
from hipify_py.tree.sync import translate_tree
from hipify_py.tree.whole_file import STANDARD_STREAM

_STDIN_NAME = "stdin.cu"


@click.command("translate")
@click.argument("source", metavar="[SRC]", required=False, type=click.Path(allow_dash=True, readable=False))
@click.argument("output", metavar="[OUT]", required=False, type=click.Path(allow_dash=True, readable=False))
@click.option("--force", is_flag=True, help="Replace hand-edited and foreign files too.")
@click.option(
    "--acknowledge",
    metavar="PATH",
    multiple=True,
    type=click.Path(),
    help="Record that the override of this source file has been brought up to date.",
)
@click.option("--one-off", is_flag=True, help="Write no banner, line markers or manifest.")
@click.option(
    "--in-place", is_flag=True, help="Translate SRC itself, one-off. Each original is kept as FILE.prehip."
)
@click.option("--keep-names", is_flag=True, help="Keep .cu as the extension.")
@click.option(
    "--stdin-name", metavar="NAME", help=f"The name of the file on -. The default is {_STDIN_NAME}."
)
@options.warp_option
@options.config_option
@options.output_format_option
@options.jobs_option
@options.quiet_option
def command(
    source: str | None,
    output: str | None,
    *,
    force: bool,
    acknowledge: tuple[str, ...],
    one_off: bool,
    in_place: bool,
    keep_names: bool,
    stdin_name: str | None,
    warp: str | None,
    config: str | None,
    output_format: str,
    jobs: int | None,
    quiet: bool,
) -> None:
    """Write the HIP tree for SRC to OUT.

    SRC is a folder, one file, or - for standard input. With no OUT, one file's translation goes to standard
    output. Without arguments, both folders come from the settings. The output is for AMD GPUs only.
    """
    settings = settings_for(
        source, config, in_place=in_place, warp=warp, one_off=one_off, keep_names=keep_names
    )
    source = source_folder(source, settings)
    if in_place and (output is not None or source == STANDARD_STREAM):
        raise click.UsageError("--in-place takes a folder or file, and no OUT")
    is_one_file = source == STANDARD_STREAM or (os.path.exists(source) and not os.path.isdir(source))
    if output == STANDARD_STREAM and not is_one_file:
        raise click.UsageError("only one file can go to standard output")
    if source != STANDARD_STREAM:
        options.refuse_unused("unless SRC is -", {"--stdin-name": stdin_name})
    if in_place:
        options.refuse_unused("with --in-place", {"--acknowledge": acknowledge, "--jobs": jobs})
    if is_one_file:
        options.refuse_unused("on one file", {"--acknowledge": acknowledge})
    stdin_name = stdin_name if stdin_name and os.path.basename(stdin_name) else _STDIN_NAME
    if is_one_file and output in (None, STANDARD_STREAM) and not in_place:
        options.refuse_unused("on standard output", {"--force": force, "--jobs": jobs})
        from hipify_py.cli.streams import to_standard_output

        sys.exit(to_standard_output(source, stdin_name, settings, output_format, quiet))
    with progress_bar("Translating", quiet=quiet) as progress:
        if in_place:
            from hipify_py.tree.in_place import translate_in_place

            report = translate_in_place(source, settings, force=force, progress=progress)
        elif source == STANDARD_STREAM and output:
            from hipify_py.cli.streams import from_standard_input

            report = from_standard_input(stdin_name, output, settings, force)
        else:
            report = translate_tree(
                source,
                output_folder(source, output, settings),
                settings,
                force=force,
                acknowledge=_relative_to(source, acknowledge, settings),
                jobs=jobs,
                progress=progress,
            )
    counts = {
        "written": len(report.written),
        "removed": len(report.removed),
        "unchanged": len(report.unchanged),
    }
    show_findings(report.findings, counts, output_format, quiet=quiet)
    if (in_place or settings.one_off) and report.written and not quiet:
        click.echo(AMD_ONLY, err=True)
    sys.exit(0 if report.ok else 1)


def _relative_to(source: str, paths: Sequence[str], settings: Settings) -> list[str]:
    """People may name a file from the source folder or from where they stand."""
    return [path if path in settings.overrides else os.path.relpath(path, source) for path in paths]
