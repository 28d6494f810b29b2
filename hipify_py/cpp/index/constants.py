"""The sizes of launches, where they are constants.

Most are known only at run time and are not worth parsing, so the scan picks those that may be constants.
"""

import re

from hipify_py.core.spans import Span
from hipify_py.cpp.index.conditions import names_in
from hipify_py.cpp.index.types import SCALARS, number_in
from hipify_py.cpp.unit import Unit

_NOT_VALUES = SCALARS | {"sizeof", "half"}
_CALL_OR_FIELD = re.compile(r"\b(?!sizeof)[A-Za-z_]\w*+\s*+(?:[(\[.]|->)")
_VALUE = re.compile(r"\s*+=([^;,]{1,200})")
_CONST_TYPE = re.compile(r"\bconst[^;(){}]*\Z")
_DEEPEST = 4
_MOST_USES = 100


def constant_size(unit: Unit, size: Span) -> int | None:
    expression = unit.code_of(size)
    if expression.strip() == "0":
        return 0
    return number_in(unit, size) if _may_be_constant(unit, expression, size[0]) else None


def _may_be_constant(unit: Unit, expression: str, offset: int, depth: int = 0) -> bool:
    if depth > _DEEPEST or _CALL_OR_FIELD.search(expression):
        return False
    names = (name for name in names_in([expression]) if name not in _NOT_VALUES)
    return all(_may_name_a_constant(unit, name, offset, depth) for name in names)


def _may_name_a_constant(unit: Unit, name: str, offset: int, depth: int) -> bool:
    for earlier in reversed(unit.find(name, 0, offset)[-_MOST_USES:]):
        if unit.token_before(earlier) in SCALARS or unit.token_before(earlier) == "auto":
            value = _VALUE.match(unit.code, earlier + len(name))
            is_const = _CONST_TYPE.search(unit.code, max(earlier - 60, 0), earlier)
            return bool(value and is_const and _may_be_constant(unit, value[1], earlier, depth + 1))
    # Macros, enumerators and the constants of headers go by capitals.
    return name.isupper() or (name[0] == "k" and name[1:2].isupper())
