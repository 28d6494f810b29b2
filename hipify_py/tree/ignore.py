"""Which paths .gitignore files and the `include` and `exclude` settings leave out."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.core.encoding import decode_document

if TYPE_CHECKING:
    from re import Pattern


class Patterns:
    """Patterns as in .gitignore. A folder's path ends in a slash."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._rules: list[tuple[Pattern[str], bool]] = []
        for line in lines:
            if line.strip() and not line.startswith("#"):
                self._add(line)

    def _add(self, line: str) -> None:
        from pathspec import GitIgnoreSpec

        try:
            [pattern] = GitIgnoreSpec.from_lines([line]).patterns
        except ValueError:
            return  # git, too, lets a malformed pattern match nothing.
        if pattern.include is not None and pattern.regex is not None:
            self._rules.insert(0, (pattern.regex, pattern.include))

    def verdict(self, path: str) -> bool | None:
        """True if the last pattern to match `path` itself names it, False if it is a `!` pattern."""
        for regex, named in self._rules:
            # A match that ends early is of a parent folder, which has had its own verdict.
            if (match := regex.search(path)) and (not match.lastgroup or match.end() == len(path)):
                return named
        return None

    def covers(self, path: str) -> bool:
        """Whether the patterns name the file `path` or a folder above it."""
        return next((named for regex, named in self._rules if regex.search(path)), False)

    def __bool__(self) -> bool:
        return bool(self._rules)


class IgnoreFile(NamedTuple):
    """A path of the tree reads `above + path[below:]` from this file's folder."""

    patterns: Patterns
    above: str
    below: int


def read_ignore_file(folder: str, above: str = "", below: int = 0) -> tuple[IgnoreFile, ...]:
    path = os.path.join(folder, ".gitignore")
    if not os.path.isfile(path):
        return ()
    try:
        with open(path, "rb") as file:
            return (IgnoreFile(Patterns(decode_document(file.read()).split("\n")), above, below),)
    except OSError:
        return ()


def ignore_files_above(root: str) -> tuple[IgnoreFile, ...]:
    """Those of the repository that holds `root`, innermost first; none if it ignores `root` itself."""
    folders: list[tuple[str, str]] = []
    folder, above = root, ""
    while not os.path.exists(os.path.join(folder, ".git")):
        folder, name = os.path.split(folder)
        if not name:
            return ()
        above = f"{name}/{above}"
        folders.append((folder, above))
    files = tuple(file for folder, above in folders for file in read_ignore_file(folder, above))
    return () if any(file.patterns.covers(file.above) for file in files) else files


def is_ignored(path: str, files: Iterable[IgnoreFile]) -> bool:
    for patterns, above, below in files:
        if (verdict := patterns.verdict(above + path[below:])) is not None:
            return verdict
    return False
