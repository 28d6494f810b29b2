"""`hipify-py explain`."""

import sys
import textwrap

import click

from hipify_py.cli import options
from hipify_py.cli.display import wants_colour, write_text
from hipify_py.cli.formats.text import harmless

_WIDTH = 100
_MOST_COMPLETIONS = 200


def _complete(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from hipify_py.catalogue import load_catalogue
    from hipify_py.core.codes import all_codes

    known = [*all_codes(), *(entry.name for entry in load_catalogue().names())]
    return [name for name in known if name.startswith(start)][:_MOST_COMPLETIONS]


@click.command("explain")
@click.argument("name", shell_complete=_complete)
@options.config_option
def command(name: str, *, config: str | None) -> None:
    """Say what becomes of a CUDA name or header, or what a finding means.

    NAME is a name such as cudaMalloc, a header such as cublas_v2.h, or a finding's code or name.
    """
    from hipify_py.cli.report.explanation import explain

    heading, *paragraphs = map(harmless, explain(name, options.settings_for(None, config)))
    if wants_colour(sys.stdout):
        heading = click.style(heading, bold=True)
    wrapper = textwrap.TextWrapper(_WIDTH, break_long_words=False, break_on_hyphens=False)
    write_text("\n\n".join([heading, *map(wrapper.fill, paragraphs)]) + "\n", sys.stdout)
