"""Find the files that C and C++ sources include, which are code whatever they are called."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

# A bare word in angle brackets is a standard header, though the tree may have a script of that name.
_INCLUDE = re.compile(r'#[ \t]*include(?:_next)?[ \t]*(?:"|<(?!\w+>))([^">\r\n]+)')


def included_others(sources: Iterable[str], others: Collection[str], read: Callable[[str], str]) -> set[str]:
    """Those of `others` that `sources` include, however indirectly."""
    by_name = defaultdict(list)
    for path in others:
        by_name[posixpath.basename(path)].append(path)
    pending, found = list(sources) if others else [], set()
    while pending:
        for name in _INCLUDE.findall(read(pending.pop())):
            name = name.replace("\\", "/")
            for path in by_name.get(name.rpartition("/")[2], ()):
                ending = posixpath.normpath(name).rpartition("../")[2]
                if f"/{path}".endswith(f"/{ending}") and path not in found:
                    found.add(path)
                    pending.append(path)
    return found
