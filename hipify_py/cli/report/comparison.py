"""A source file beside its translation, line by line."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, zip_longest
from typing import NamedTuple

from hipify_py.cli.formats.text import harmless
from hipify_py.core.encoding import decode
from hipify_py.core.findings import Finding, readable

_CONTEXT_LINES = 3
_LEAST_FOLDED = 4
# Comparing takes quadratic time at worst, so longer lines and files are compared more roughly.
_LONGEST_COMPARED_LINE = 1000
_MOST_COMPARED_LINES = 3000
_TOKEN = re.compile(r"\w+|\s+|.")

Pieces = list[tuple[str, bool]]
"""A line's text, with whether each piece is changed."""


class Row(NamedTuple):
    """`number` is the source's line, and None for a line that the translation adds."""

    number: int | None
    source: Pieces | None
    output: Pieces | None
    findings: Sequence[Finding]

    @property
    def changed(self) -> bool:
        return self.source != self.output


class Stretch(NamedTuple):
    """If `folded`, its rows are all unchanged and far from any finding."""

    folded: bool
    rows: list[Row]


def compare(source: bytes, output: bytes, findings: Sequence[Finding], *, keeps_lines: bool) -> list[Stretch]:
    """With `keeps_lines`, the output is known to be the source's lines below some new ones."""
    by_line: dict[int, list[Finding]] = defaultdict(list)
    old_lines, new_lines = _lines(source), _lines(output)
    for finding in findings:
        by_line[min(finding.line, len(old_lines))].append(finding)
    rows, number = [], 0
    for old, new in _paired(old_lines, new_lines, keeps_lines):
        number += old is not None
        if old is None:
            rows.append(Row(None, *_pieces(old, new), ()))
        else:
            rows.append(Row(number, *_pieces(old, new), by_line.get(number, ())))
    near = {
        index + step
        for index, row in enumerate(rows)
        if row.changed or row.findings
        for step in range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)
    }
    groups = groupby(enumerate(rows), key=lambda numbered: numbered[0] not in near)
    runs = ((far, [row for _, row in numbered]) for far, numbered in groups)
    return [Stretch(far and len(run) >= _LEAST_FOLDED, run) for far, run in runs]


def _lines(data: bytes) -> list[str]:
    """Split as findings count them."""
    decoded = decode(data)
    if decoded is None:
        return ["(not text)"]
    newline = "\n" if "\n" in decoded.text else "\r"
    lines = decoded.text.removesuffix(newline).split(newline)
    return [harmless(readable(line.removesuffix("\r")).expandtabs(4)) for line in lines]


def _paired(old: list[str], new: list[str], keeps_lines: bool) -> Iterator[tuple[str | None, str | None]]:
    if keeps_lines or len(old) > _MOST_COMPARED_LINES:
        added = max(len(new) - len(old), 0)
        yield from zip_longest([*[None] * added, *old], new)
    else:
        for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            yield from zip_longest(old[old_start:old_end], new[new_start:new_end])


def _pieces(old: str | None, new: str | None) -> tuple[Pieces | None, Pieces | None]:
    if old is None or new is None or old == new or len(old + new) > _LONGEST_COMPARED_LINE:
        return (None if old is None else [(old, False)]), (None if new is None else [(new, False)])
    old_tokens, new_tokens = _TOKEN.findall(old), _TOKEN.findall(new)
    steps = SequenceMatcher(None, old_tokens, new_tokens, autojunk=False).get_opcodes()
    return (
        [
            ("".join(old_tokens[start:end]), step != "equal")
            for step, start, end, _, _ in steps
            if start < end
        ],
        [
            ("".join(new_tokens[start:end]), step != "equal")
            for step, _, _, start, end in steps
            if start < end
        ],
    )
