"""Comments that direct the translator: `hipify-py: off`, `hipify-py: on` and `hipify-py: ignore[CODE]`."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Finding, Report, Severity, locate
from hipify_py.core.spans import Regions, Span

UNUSED = Code(
    "HP901",
    "unused-suppression",
    Severity.WARNING,
    "An `ignore` comment silences nothing.",
    "`hipify-py: ignore[CODE]` covers its own line or, where it stands alone, the next one. This one "
    "matched no finding there. Remove it, so that it cannot hide a new finding later.",
)
MALFORMED = Code(
    "HP902",
    "malformed-directive",
    Severity.WARNING,
    "A `hipify-py:` comment is not understood, or has no partner.",
    "A comment may start with `hipify-py: off`, `hipify-py: on` or `hipify-py: ignore[CODE, ...]`, and go "
    "on to give a reason. An `off` with no `on` lasts to the end of the file.",
)

_MARKER = "hipify-py:"
_DIRECTIVE = re.compile(r"[/*#!\s]*+hipify-py:\s*+(?:(off|on)\b|ignore\s*\[([\w\s,-]+)\])?")


class _Ignore(NamedTuple):
    offset: int
    line: int
    code: str


class Directions:
    """What the comments of one file ask for."""

    def __init__(self, text: str, comments: Callable[[str], Iterable[Span]]) -> None:
        self._text = text
        self._faults: list[Report] = []
        self._ignores: list[_Ignore] = []
        self._off = Regions(self._read(comments(text)) if _MARKER in text else ())

    def _read(self, comments: Iterable[Span]) -> list[Span]:
        text = self._text
        regions: list[Span] = []
        off_since: int | None = None
        line, counted = 1, 0
        for start, end in comments:
            directive = _DIRECTIVE.match(text, start, end)
            if not directive:
                continue
            if directive[2]:
                line += text.count("\n", counted, end)
                counted = end
                alone = not text[max(start - 200, 0) : start].rpartition("\n")[2].strip()
                alone = alone and not text[end : end + 200].partition("\n")[0].strip(" \t\r\\")
                codes = directive[2].replace(",", " ").split()
                self._ignores += [_Ignore(start, line + alone, code.upper()) for code in codes]
            elif directive[1] == "off" and off_since is None:
                off_since = start
            elif directive[1] == "on" and off_since is not None:
                regions.append((off_since, start))
                off_since = None
            else:
                message = f"translation is already {directive[1]}" if directive[1] else "unknown directive"
                self._faults.append(Report(MALFORMED, start, message, "Write off, on or ignore[CODE]."))
        return regions if off_since is None else [*regions, (off_since, len(text) + 1)]

    def allowed(self, edits: list[Edit]) -> list[Edit]:
        return [edit for edit in edits if not self._off.overlaps(*edit[:2])] if self._off else edits

    def findings(self, reports: Sequence[Report], path: str, *, moot: Sequence[Report] = ()) -> list[Finding]:
        """The findings that are not silenced, with those about the comments themselves.

        `moot` reports are not given, but a comment that ignores one is in use.
        """
        reports = [report for report in reports if report.offset not in self._off]
        found = list(locate([*reports, *self._faults], self._text, path)) if reports or self._faults else []
        if not self._ignores:
            return found
        ids = {report.code.name.upper(): report.code.id for report in (*reports, *moot)}
        ignores = [ignore._replace(code=ids.get(ignore.code, ignore.code)) for ignore in self._ignores]
        silenced = {(ignore.line, ignore.code) for ignore in ignores}
        present = {(finding.line, finding.code) for finding in (*found, *locate(moot, self._text, path))}
        unused = [
            Report(UNUSED, offset, f"there is no {code} to ignore on line {line}", "Remove the comment.")
            for offset, line, code in ignores
            if (line, code) not in present
        ]
        kept = [finding for finding in found if (finding.line, finding.code) not in silenced]
        return sorted([*kept, *locate(unused, self._text, path)])
