"""Find the files that Makefiles include, which are Makefiles whatever they are called."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable

# On a continued line, `-include` is the compiler's option.
_INCLUDE = re.compile(r"(?m)^(?<!\\\n)(?<!\\\r\n) *(?:-|s)?include[ \t]+((?:\\\r?\n|[^#\r\n])+)")
_INNERMOST_REFERENCE = re.compile(r"\$[({][^(){}]*[)}]")
_COMPUTED = "\0"
_DEEPEST_NESTING = 8


def included_files(makefiles: Iterable[str], paths: Collection[str], read: Callable[[str], str]) -> set[str]:
    """Those of a tree's `paths` that `makefiles` include, however indirectly."""
    by_name: dict[str, list[str]] = {}
    for path in paths:
        by_name.setdefault(posixpath.basename(path), []).append(path)
    pending = list(makefiles)
    seen = set(pending)
    included = set()
    while pending:
        for ending in _known_endings(read(pending.pop())):
            for path in by_name.get(posixpath.basename(ending), ()):
                if f"/{path}".endswith(f"/{ending}") and path not in seen:
                    seen.add(path)
                    included.add(path)
                    pending.append(path)
    return included


def _known_endings(text: str) -> Iterable[str]:
    """make finds a file from the folder where it runs, so only the end of a path identifies one."""
    for line in _INCLUDE.findall(text):
        for _ in range(_DEEPEST_NESTING):
            line = _INNERMOST_REFERENCE.sub(_COMPUTED, line)
        for word in line.replace("\\", " ").split():
            ending = posixpath.normpath(word.rpartition(_COMPUTED)[2]).rpartition("../")[2].lstrip("/")
            if ending != "." and not ending.endswith(".d"):
                yield ending
