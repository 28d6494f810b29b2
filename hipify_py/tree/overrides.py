"""Which version of its source each override was written against.

That is noted in a file beside the override, so it is committed and merged with it, whatever becomes of the
output. The manifest has a copy, which was the only one in its version 1.
"""

import os
import shlex
from pathlib import Path

from hipify_py.core.atomic import replacing
from hipify_py.core.findings import Code, Finding, Severity, about_file

OVERRIDE_OUTDATED = Code(
    "HP806",
    "override-outdated",
    Severity.ERROR,
    "A source file has changed since its override was written.",
    "A file beside each override, with `.against` added to its name, records the version of the source that "
    "it was written against. Carry the change over to the override, then run "
    "`hipify-py translate --acknowledge PATH`.",
)
NOTE_SUFFIX = ".against"

_HEADING = (
    "# hipify-py: the SHA-256 of the source that this override was written against. Commit this file.\n"
)
_SEPARATOR = "  "


class Note:
    """The note of the override at `override` about the source at `source`. One may serve several sources."""

    def __init__(self, override: str | Path, source: str) -> None:
        self._location = Path(f"{override}{NOTE_SUFFIX}")
        self._source = os.path.relpath(os.path.realpath(source), os.path.realpath(self._location.parent))

    def hashes(self) -> list[str]:
        """There are two after a merge in which each side acknowledged another version."""
        return [hashed for hashed, source in self._rows() if source == self._source]

    def record(self, hashed: str) -> None:
        rows = [*(row for row in self._rows() if row[1] != self._source), (hashed, self._source)]
        text = _HEADING + "".join(f"{hashed}{_SEPARATOR}{source}\n" for hashed, source in rows)
        with replacing(self._location) as draft:
            draft.write_bytes(os.fsencode(text))

    def _rows(self) -> list[tuple[str, str]]:
        """If the only source that the note names is gone, then it or the override has been renamed."""
        lines = os.fsdecode(self._location.read_bytes()).splitlines() if self._location.is_file() else []
        parts = (line.partition(_SEPARATOR) for line in lines)
        rows = [(hashed, source) for hashed, _, source in parts if source and hashed.isalnum()]
        sources = {source for _, source in rows}
        has_moved = len(sources) == 1 and not os.path.lexists(self._location.parent / min(sources))
        return [(hashed, self._source) for hashed, _ in rows] if has_moved else rows


def outdated(source: str, override: str | Path) -> Finding:
    message = f"this file has changed since its override, {os.path.basename(override)}, was written"
    help = f"Update the override, then run: hipify-py translate --acknowledge {shlex.quote(source)}"
    return about_file(OVERRIDE_OUTDATED, source, message, help)
