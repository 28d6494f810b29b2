"""The values of a file's own named numbers."""

from collections import Counter
from collections.abc import Iterable

from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.syntax.directives import Macro
from hipify_py.cpp.syntax.expressions import evaluate
from hipify_py.cpp.syntax.source import Source

_CONSTANT = lazy_pattern(r"const(?<=\bconst)(?:expr)?\s[\w\s:]{1,80}?\b(\w+)\s*=([^;,{}]{1,200});")
# Constants are read in order, so a few thousand cover any real chain of definitions.
_MOST = 5000


def constants(source: Source, macros: Iterable[Macro]) -> dict[str, int]:
    defined = [(m.name_start, m.name, source.code_of(m.body)) for m in macros if m.parameters is None]
    defined += [(match.start(), match[1], match[2]) for match in _CONSTANT.finditer(source.code)]
    times = Counter(name for _, name, _ in defined)
    values: dict[str, int] = {}
    for _, name, expression in sorted(defined)[:_MOST]:
        if times[name] == 1 and (value := evaluate(expression, values)) is not None and abs(value) < 1 << 64:
            values[name] = value
    return values
