"""`hipify-py report`."""

import os
import sys

import click

from hipify_py.cli import options
from hipify_py.cli.display import progress_bar, wants_colour, write_text
from hipify_py.cli.project import settings_for, source_folder
from hipify_py.cli.report import page, terminal
from hipify_py.cli.report.trial import assess
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.settings import Settings
from hipify_py.tree.whole_file import write_whole

_HEAD_BYTES = 8192


@click.command("report")
@click.argument("source", metavar="[SRC]", required=False, type=click.Path(readable=False))
@click.option(
    "--html",
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False),
    help="Also write one self-contained page, with each source beside its translation.",
)
@options.warp_option
@options.config_option
def command(source: str | None, *, html: str | None, warp: str | None, config: str | None) -> None:
    """Show how far SRC is from running on AMD GPUs.

    Lists the libraries that it uses and, by file, what is renamed, adapted and unsupported. No translation
    is written, and findings do not change the exit status.
    """
    if html is not None and not _may_write(html):
        raise HipifyError(f"--html names {html}, which is not an earlier report; name another file")
    settings = settings_for(source, config, warp=warp)
    source = source_folder(source, settings)
    with progress_bar("Assessing") as progress:
        assessment = assess(source, settings, with_texts=html is not None, progress=progress)
    if html is not None:
        write_whole(html, page.render(assessment, settings).encode())
    text = terminal.render(assessment)
    write_text(text if wants_colour(sys.stdout) else click.unstyle(text), sys.stdout)


def _may_write(path: str) -> bool:
    """Only an earlier report is replaced, or an empty file as mktemp makes it."""
    if not os.path.isfile(path):
        return True
    with open(path, "rb") as file:
        head = file.read(_HEAD_BYTES)
    is_temporary = not head and kind_of(path, Settings()) is FileKind.OTHER
    return is_temporary or b" on AMD GPUs</title>\n<style>" in head
