"""An assessment as text."""

import os
from collections.abc import Iterable, Iterator, Sequence

import click

from hipify_py.cli.formats.text import harmless
from hipify_py.cli.report.assessment import KIND_TITLES, Assessment

_STATES = {
    "ready": ("green", "with nothing to do"),
    "review": ("yellow", "with warnings to review"),
    "blocked": ("red", "with errors to fix first"),
}

Cell = str | int


def render(assessment: Assessment) -> str:
    """The text holds colour codes; `click.unstyle` removes them."""
    read = f"{assessment.files_read} file{'s' * (assessment.files_read != 1)}"
    if not assessment.files:
        return f"{harmless(assessment.source)}: no CUDA found in {read}.\n"
    lines = [
        click.style(f"{harmless(assessment.source)}: CUDA in {len(assessment.files)} of {read}", bold=True)
    ]
    for state, (colour, meaning) in _STATES.items():
        if count := assessment.states[state]:
            lines.append(f"{click.style(f'{count:>6} {state}', fg=colour)}, {meaning}")
    if assessment.with_hip:
        lines += "", harmless(assessment.about_existing_hip)
    if assessment.about_pytorch:
        lines += "", assessment.about_pytorch
    lines += _libraries(assessment)
    if assessment.link:
        lines += "", f"The output links with: {', '.join(assessment.link)}"
    lines += *_files(assessment), *_unsupported(assessment), *_findings(assessment)
    return "\n".join(lines) + "\n"


def _libraries(assessment: Assessment) -> Iterator[str]:
    rows: Iterable[Sequence[Cell]] = (
        (*use.library, use.files, *(use.kinds[kind] for kind in KIND_TITLES)) for use in assessment.libraries
    )
    return _table(("Library", "On AMD", "Files", *KIND_TITLES.values()), rows)


def _files(assessment: Assessment) -> Iterator[str]:
    kinds = list(KIND_TITLES)[1:]
    rows: Iterable[Sequence[Cell]] = (
        (
            *(file.kinds[kind] for kind in kinds),
            file.errors,
            file.warnings,
            file.path + " (overridden)" * file.overridden,
        )
        for file in assessment.files
    )
    return _table((*(KIND_TITLES[kind] for kind in kinds), "Errors", "Warnings", "File"), rows)


def _unsupported(assessment: Assessment) -> Iterator[str]:
    rows = ((use.entry.name, use.uses, use.files, use.entry.advice) for use in assessment.unsupported)
    return _table(("Unsupported", "Uses", "Files", "What to do"), rows)


def _findings(assessment: Assessment) -> Iterator[str]:
    folder = assessment.source if os.path.isdir(assessment.source) else os.path.dirname(assessment.source)
    rows: list[Sequence[Cell]] = []
    for code, severity, findings in assessment.finding_groups:
        first = findings[0]
        example = f"{os.path.normpath(os.path.join(folder, first.path))}:{first.line}: {first.message}"
        rows.append((f"{code.id} {code.name}", severity, len(findings), example))
    yield from _table(("Finding", "Severity", "Count", "For example"), rows)
    if rows:
        yield from (
            "",
            "`hipify-py explain CODE` says what to do, and `--html FILE` shows each finding in place.",
        )


def _table(titles: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[str]:
    """Numbers go to the right, and zero is a dot so that the rest stands out."""
    rows = list(rows)
    if not rows:
        return
    texts = [titles, *([harmless(str(cell or ".")) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    aligns = [str.rjust if isinstance(cell, int) else str.ljust for cell in rows[0]]
    heading, *body = (
        "  ".join(align(text, width) for text, width, align in zip(row, widths, aligns, strict=True)).rstrip()
        for row in texts
    )
    yield from ("", click.style(heading, bold=True), *body)
