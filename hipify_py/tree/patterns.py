"""Patterns as in .gitignore, and the `include` and `exclude` settings that are written in them."""

import os
import re
from collections.abc import Collection, Iterable

from hipify_py.settings import Settings
from hipify_py.tree.layout import enclosing, is_inside

# pathspec does not know these.
_CLASSES = {
    "[:alnum:]": "a-zA-Z0-9",
    "[:alpha:]": "a-zA-Z",
    "[:blank:]": " \t",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:space:]": " \t",
    "[:upper:]": "A-Z",
    "[:xdigit:]": "a-fA-F0-9",
}


class Patterns:
    """A folder's path ends in a slash. As in git, a malformed pattern matches nothing."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.unused = [line for line in lines if line.strip() and not line.startswith("#")]
        """The patterns that have matched no path so far."""
        self._rules = [(line, regex) for line in reversed(self.unused) if (regex := _compiled(line))]

    def verdict(self, path: str) -> bool | None:
        """True if the last pattern to match `path` itself names it, False if it is a `!` pattern."""
        # A match that ends early is of a parent folder, which has had its own verdict.
        matches = ((line, regex.search(path)) for line, regex in self._rules)
        return self._last([line for line, m in matches if m and (not m.lastgroup or m.end() == len(path))])

    def covers(self, path: str) -> bool:
        """Whether the patterns name `path` or a folder above it."""
        return bool(self._last([line for line, regex in self._rules if regex.search(path)]))

    def unused_outside(self, unread: Collection[str]) -> list[str]:
        """Less the patterns that lead into a folder that was not read."""
        return [
            line for line in self.unused if not any(is_inside(line.lstrip("!/"), folder) for folder in unread)
        ]

    def _last(self, matching: list[str]) -> bool | None:
        if not matching:
            return None
        self.unused = [line for line in self.unused if line not in matching]
        return not matching[0].startswith("!")


def as_pattern(path: str) -> str:
    """The pattern that matches `path` and nothing else."""
    return "/" + re.sub(r"[\\*?\[ ]", r"\\\g<0>", path)


def _compiled(line: str) -> re.Pattern[str] | None:
    from pathspec import GitIgnoreSpec  # It is slow to load, and many runs have no patterns.

    line = re.sub(r"\[:\w+:\]", lambda name: _CLASSES.get(name[0], name[0]), line)
    try:
        [pattern] = GitIgnoreSpec.from_lines([line]).patterns
    except (ValueError, re.error):
        return None
    return pattern.regex if pattern.include is not None else None


class Selection:
    """Applies `include` and `exclude` to the paths below `root`.

    They are written from the settings' source folder, and `root` may lie above or below that.
    """

    def __init__(self, root: str, settings: Settings) -> None:
        self.include, self.exclude = Patterns(settings.include), Patterns(settings.exclude)
        self.has_include = bool(self.include.unused)
        base = os.path.realpath(settings.source) if settings.source else root
        self._above = os.path.relpath(root, base) + "/" if base != root and is_inside(root, base) else ""
        self._below = os.path.relpath(base, root) + "/" if base != root and is_inside(base, root) else ""
        self.excludes_root = bool(self._above) and self.exclude.covers(f"{self._above}anything")
        if self.excludes_root:
            self.exclude = Patterns(())  # Whoever names such a folder wants it read.

    @property
    def is_whole_tree(self) -> bool:
        return not self._above

    def leaves_out_file(self, path: str) -> bool:
        """Whether the file, or a folder above it, is left out."""
        _, *folders, _ = enclosing(path)
        return any(map(self.leaves_out, [path, *(f"{folder}/" for folder in folders)]))

    def leaves_out(self, path: str) -> bool:
        """Folders above `path` are not considered. A folder's path ends in a slash."""
        if not path.startswith(self._below) or path == self._below:
            return False
        path = self._above + path.removeprefix(self._below)
        if self.exclude.verdict(path):
            return True
        return self.has_include and not path.endswith("/") and not self.include.covers(path)
