"""Findings as a compiler would print them."""

from collections.abc import Sequence

import click

from hipify_py.core.findings import Finding, Severity

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}


def render(findings: Sequence[Finding], *, colour: bool = False) -> str:
    return "".join(_one(finding, colour) for finding in findings)


def harmless(text: str) -> str:
    """`text` with escapes for the characters that a terminal would obey or could not show."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _one(finding: Finding, colour: bool) -> str:
    def paint(text: str, shade: str | None = None) -> str:
        return click.style(text, fg=shade, bold=True) if colour else text

    shade = _COLOURS[finding.severity]
    place = paint(f"{harmless(finding.path)}:{finding.line}:{finding.column}:")
    lines = [f"{place} {paint(f'{finding.severity}:', shade)} {harmless(finding.message)} [{finding.code}]"]
    if finding.excerpt:
        excerpt = finding.excerpt.replace("\t", " ")
        lines.append(f"{finding.line:>5} | {harmless(excerpt)}")
        if finding.column <= len(excerpt):
            indent = " " * len(harmless(excerpt[: finding.column - 1]))
            lines.append(f"{'':>{max(len(str(finding.line)), 5)}} | {indent}{paint('^', shade)}")
    if finding.help:
        lines.append(f"      = {paint('help:')} {harmless(finding.help)}")
    return "\n".join(lines) + "\n"
