"""What the tool has to say about a place in a file."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

_EXCERPT_WIDTH = 200


class Severity(StrEnum):
    """How much a finding matters. Only an error changes the exit status."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Code(NamedTuple):
    """A kind of finding. Declare it at module level beside its rule; `hipify_py.core.codes` collects it."""

    id: str
    name: str
    severity: Severity
    summary: str
    documentation: str


class Finding(NamedTuple):
    """One thing to look at: where it is, why, and in `help` what to do about it.

    `line` and `column` count from 1, the column in characters. `excerpt` is the line's text, cut short
    if it is very long, and empty when the finding concerns a whole file.
    """

    path: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    help: str = ""
    excerpt: str = ""


class Report(NamedTuple):
    """A finding as a rule gives it, at a byte offset."""

    code: Code
    offset: int
    message: str
    help: str = ""


def about_file(code: Code, path: str, message: str, help: str = "") -> Finding:
    return Finding(path, 1, 1, code.severity, code.id, message, help)


def with_severities(findings: Iterable[Finding], levels: Mapping[str, str]) -> tuple[Finding, ...]:
    """Apply the `severity` setting."""
    chosen = ((finding, levels.get(finding.code, finding.severity)) for finding in findings)
    return tuple(finding._replace(severity=Severity(level)) for finding, level in chosen if level != "ignore")


def locate(reports: Iterable[Report], text: str, path: str) -> Iterator[Finding]:
    """Turn offsets into lines and columns, in order, saying each thing once a line."""
    newline = "\r" if "\n" not in text and "\r" in text else "\n"
    line, line_start, counted = 1, 0, 0
    said: set[tuple[int, str, str]] = set()
    for code, offset, message, help in sorted(reports, key=lambda report: (report.offset, report.code.id)):
        if breaks := text.count(newline, counted, offset):
            line += breaks
            line_start = text.rfind(newline, counted, offset) + 1
        counted = offset
        if (line, code.id, message) in said:
            continue
        said.add((line, code.id, message))
        excerpt = readable(text[line_start : line_start + _EXCERPT_WIDTH].partition(newline)[0].rstrip())
        column = offset - line_start
        if column < _EXCERPT_WIDTH:
            column = len(readable(text[line_start:offset]))
        yield Finding(path, line, column + 1, code.severity, code.id, readable(message), help, excerpt)


def readable(raw: str) -> str:
    """Decode a piece of a file, held one character a byte, for people to read."""
    if raw.isascii():
        return raw
    try:
        return raw.encode("latin-1").decode("utf-8")
    except UnicodeError:
        return raw
