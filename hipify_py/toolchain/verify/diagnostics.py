"""Read clang's errors, and place each in the CUDA source."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.toolchain.units import TreeFile

_LOCATED = re.compile(
    r"(?P<path>.+?):(?P<line>\d+):(?P<column>\d+): (?:fatal )?(?P<level>error|warning|note): (?P<text>.*)"
)
_INCLUDED = re.compile(r"In file included from (?P<path>.+):(?P<line>\d+):")
_UNLOCATED = re.compile(r"(?:[^\s]+: )?(?:fatal )?error: (?P<text>.*)")
_FOLLOW_UP = re.compile(r"too many errors emitted|.* command failed (?:with exit code|due to signal)")
_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")
_DETAIL = re.compile(r" \(aka '[^']*'\)|; did you mean .*| \[-W[\w+=,-]+\]")

_Place = tuple[str, int, int]


class CompileError(NamedTuple):
    """`path` is relative to the CUDA tree. `line` and `column` are 0 where the compiler gave none."""

    path: str
    line: int
    column: int
    message: str

    @property
    def cause(self) -> str:
        """The message without the details that differ between two occurrences of one fault."""
        return _DETAIL.sub("", self.message)


class Locator:
    def __init__(self, output: Path, files: Iterable[TreeFile]) -> None:
        self._output = output
        self._sources = {name: file.source for file in files for name in file}
        self._notes: dict[CompileError, list[str]] = {}

    def errors(self, printed: str, unit: str) -> list[CompileError]:
        """An error inside a shim or one of AMD's headers is placed at the project's line that led there."""
        errors = []
        for message, places, notes in _errors_with_places(printed):
            ours = ((self.source_of(path), line, column) for path, line, column in places)
            path, line, column = next((place for place in ours if place[0]), (unit, 0, 0))
            errors.append(CompileError(path, line, column, message))
            self._notes[errors[-1]] = notes
        return list(dict.fromkeys(errors))

    def notes(self, error: CompileError) -> list[str]:
        """What the compiler went on to say about one of `errors`."""
        return self._notes.get(error, [])

    def source_of(self, path: str) -> str:
        """The path in the CUDA tree of a file that the compiler names, or nothing for one from elsewhere."""
        # A line marker gives a path in the CUDA tree; a file that needed no change has no marker.
        if found := self._sources.get(os.path.relpath(self._output / path, self._output)):
            return found
        # A build may compile a copy of the tree, or run in a folder of its own.
        parts = os.path.normpath(path).split("/")
        endings = ("/".join(parts[start:]) for start in range(len(parts)))
        is_installed = path.startswith(("/usr/", "/opt/")) or SHIM_FOLDER in parts
        return "" if is_installed else next(filter(None, map(self._sources.get, endings)), "")

    def folder_with(self, header: str) -> str:
        """A folder of the CUDA tree from which an include of `header` would be found, or nothing."""
        ending = "/" + header
        folders = (name.removesuffix(ending) for name in self._sources if name.endswith(ending))
        return "." if header in self._sources else min(folders, default="")


def _errors_with_places(printed: str) -> Iterator[tuple[str, list[_Place], list[str]]]:
    """Each error with its places and notes. Its own place comes first, and those of includes last."""
    errors: list[tuple[str, list[_Place], list[_Place], list[str]]] = []
    includes: list[_Place] = []
    after_include = after_error = False
    for line in _COLOUR.sub("", printed).splitlines():
        included = _INCLUDED.fullmatch(line)
        if included:
            includes = [(included["path"], int(included["line"]), 0), *(includes if after_include else ())]
        elif located := _LOCATED.fullmatch(line):
            place = (located["path"], int(located["line"]), int(located["column"]))
            if located["level"] == "error":
                errors.append((located["text"], [place], includes, []))
            elif located["level"] == "note" and after_error:
                errors[-1][1].append(place)
                errors[-1][3].append(line)
            after_error = located["level"] == "error" or (after_error and located["level"] == "note")
        elif (unlocated := _UNLOCATED.fullmatch(line)) and not (
            errors and _FOLLOW_UP.match(unlocated["text"])
        ):
            errors.append((unlocated["text"], [], [], []))
        after_include = bool(included)
    for message, places, above, notes in errors:
        yield message, places + above, notes
