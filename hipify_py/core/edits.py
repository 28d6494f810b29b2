"""Changes to a file, as data."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_LINE_BREAK = re.compile(r"\\?(?:\r\n|\r|\n)")


class Edit(NamedTuple):
    """Replace the bytes from `start` to `end`. With `covers`, other edits inside that range are dropped."""

    start: int
    end: int
    text: str
    covers: bool = False


class Need(NamedTuple):
    """A file from shims/ that the output needs. A C or C++ file gets an include for it."""

    shim: str


class Use(NamedTuple):
    """One occurrence of a name or header of the catalogue, for the statistics."""

    name: str


class OverlappingEditsError(Exception):
    """Two rules changed the same bytes: a fault of ours, never of the input."""


def apply_edits(text: str, edits: Iterable[Edit], *, keep_lines: bool = False) -> str:
    """Apply `edits`. With `keep_lines`, line breaks that an edit removes come back after it."""
    pieces: list[str] = []
    previous = Edit(0, 0, "")
    # An insertion goes before a replacement at the same place, and a covering edit before those it covers.
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end > edit.start, not edit.covers)):
        if edit.start < previous.end:
            if edit == previous or (previous.covers and edit.end <= previous.end):
                continue
            raise OverlappingEditsError(f"{previous} overlaps {edit}")
        pieces += text[previous.end : edit.start], edit.text
        if keep_lines and text.find("\n", edit.start, edit.end) >= 0:
            pieces += _LINE_BREAK.findall(text, edit.start, edit.end)[edit.text.count("\n") :]
        previous = edit
    pieces.append(text[previous.end :])
    return "".join(pieces)
