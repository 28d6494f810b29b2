"""Find what sources and Makefiles include, which is of their kind whatever it is called."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

# A bare word in angle brackets is a standard header, though the tree may have a script of that name.
_C_INCLUDE = re.compile(r'#[ \t]*include(?:_next)?[ \t]*(?:"|<(?!\w+>))([^">\r\n]+)')
# On a continued line, `-include` is the compiler's option.
_MAKE_INCLUDE = re.compile(r"(?m)^(?<!\\\n)(?<!\\\r\n) *(?:-|s)?include[ \t]+((?:\\\r?\n|[^#\r\n])+)")
_INNERMOST_REFERENCE = re.compile(r"\$[({][^(){}]*[)}]")
_COMPUTED = "\0"
_DEEPEST_NESTING = 8


def included_files(
    starts: Iterable[str], candidates: Collection[str], names_in: Callable[[str], Iterable[str]]
) -> set[str]:
    """Those of `candidates` that `starts` include, however indirectly.

    Nothing says which folders a build searches, so only the end of a path identifies a file.
    """
    by_name = defaultdict(list)
    for path in candidates:
        by_name[posixpath.basename(path)].append(path)
    pending, found = list(starts) if candidates else [], set()
    while pending:
        for name in names_in(pending.pop()):
            for path in by_name.get(name.rpartition("/")[2], ()):
                ending = posixpath.normpath(name).rpartition("../")[2]
                if f"/{path}".endswith(f"/{ending}") and path not in found:
                    found.add(path)
                    pending.append(path)
    return found


def included_by_source(text: str) -> list[str]:
    return [_as_path(name.replace("\\", "/")) for name in _C_INCLUDE.findall(text)]


def included_by_makefile(text: str) -> Iterator[str]:
    """Of a path with variables in it, the part after the last one."""
    for line in _MAKE_INCLUDE.findall(text):
        for _ in range(_DEEPEST_NESTING):
            line = _INNERMOST_REFERENCE.sub(_COMPUTED, line)
        for word in _as_path(line).replace("\\", " ").split():
            if not word.endswith(".d"):
                yield word.rpartition(_COMPUTED)[2].lstrip("/")


def _as_path(written: str) -> str:
    """A file's text is held one character a byte."""
    return written if written.isascii() else os.fsdecode(written.encode("latin-1"))
