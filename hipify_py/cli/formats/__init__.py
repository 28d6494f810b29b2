"""Findings as text for people or programs, one format a module."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from hipify_py.core.findings import Finding

FORMATS = ("text", "json", "sarif", "github")


def render(
    output_format: str, findings: Sequence[Finding], summary: Mapping[str, int], *, colour: bool = False
) -> str:
    if output_format == "text":
        from hipify_py.cli.formats import text

        return text.render(findings, colour=colour)
    rendered: str = import_module(f"{__name__}.{output_format}").render(findings, summary)
    return rendered if not rendered or rendered.endswith("\n") else rendered + "\n"
