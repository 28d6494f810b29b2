"""`hipify-py explain`."""

import sys
import textwrap

import click

from hipify_py.catalogue import load_catalogue
from hipify_py.cli import options
from hipify_py.cli.display import wants_colour, write_text
from hipify_py.cli.formats.text import harmless
from hipify_py.cli.project import settings_for
from hipify_py.cli.report.explanation import explain
from hipify_py.core.codes import all_codes, find_code
from hipify_py.core.examples import Step, example_of

_WIDTH = 100
_MOST_COMPLETIONS = 200


def _complete(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    known = [*all_codes(), *(entry.name for entry in load_catalogue().names())]
    return [name for name in known if name.startswith(start)][:_MOST_COMPLETIONS]


@click.command("explain")
@click.argument("name", shell_complete=_complete)
@options.config_option
def command(name: str, *, config: str | None) -> None:
    """Say what becomes of a CUDA name or header, or what a finding means.

    NAME is a name such as cudaMalloc, a header such as cublas_v2.h, or a finding's code or name. A
    finding is shown with an example and its fix.
    """
    heading, *paragraphs = map(harmless, explain(name, settings_for(None, config)))
    parts = [_bold(heading), *map(_wrapped, paragraphs)]
    if (code := find_code(name.strip(" []"))) and (example := example_of(code.id)):
        parts += [_bold("Example"), *_listings(example.problem)]
        parts += [_bold("Fix"), _wrapped(example.fix.advice), *_listings(example.fix)]
    write_text("\n\n".join(parts) + "\n", sys.stdout)


def _bold(text: str) -> str:
    return click.style(text, bold=True) if wants_colour(sys.stdout) else text


def _wrapped(paragraph: str) -> str:
    return textwrap.fill(paragraph, _WIDTH, break_long_words=False, break_on_hyphens=False)


def _listings(step: Step) -> list[str]:
    return [
        f"  {path}:\n{textwrap.indent(text, '    ')}" if path else textwrap.indent(text, "  ")
        for path, text in step.listings
    ]
