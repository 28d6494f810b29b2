"""The other names that a file gives to a type."""

from collections.abc import Iterable, Iterator

from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.syntax.directives import Macro
from hipify_py.cpp.syntax.source import Source

_ALIAS = lazy_pattern(r"typedef\s([^;{}]{1,200}?)\s(\w++)\s*+;|using\s++(\w++)\s*+=([^;]{1,200}+);")


def aliases(source: Source, macros: Iterable[Macro]) -> Iterator[tuple[str, str]]:
    """Each name with what it stands for: typedefs and `using` in order, and then macros."""
    for alias in _ALIAS.finditer(source.code):
        yield alias[2] or alias[3], (alias[1] or alias[4]).strip()
    for macro in macros:
        if macro.parameters is None:
            yield macro.name, source.code_of(macro.body).strip()
