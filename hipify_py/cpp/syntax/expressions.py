"""Evaluate constant expressions where some names are unknown. None stands for "cannot tell"."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.cpp.syntax.directives import Branch
from hipify_py.cpp.syntax.parser import parser

if TYPE_CHECKING:
    from tree_sitter import Node


class Value(NamedTuple):
    """What is known of a name. None stands for "cannot tell" in both fields."""

    is_defined: bool | None = None
    number: int | None = None


UNKNOWN = Value()
UNDEFINED = Value(False, 0)
Names = Callable[[str], Value]

# Bounds the recursion; real conditions are far shorter.
_LONGEST = 600
_INTEGER = re.compile(r"(-?)(0[xX][0-9a-fA-F]+|0[bB][01]+|0[0-7]*|[1-9][0-9]*)[uUlL]*")
_ARITHMETIC: dict[str, Callable[[int, int], int | None]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if left >= 0 < right else None,
    "%": lambda left, right: left % right if left >= 0 < right else None,
    "<<": lambda left, right: left << right if 0 <= right < 64 else None,
    ">>": lambda left, right: left >> right if 0 <= right < 64 else None,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SIZES = {"char": 1, "short": 2, "half": 2, "int": 4, "unsigned": 4, "float": 4, "double": 8}


def numbers(known: Mapping[str, int]) -> Names:
    return lambda name: Value(True, known[name]) if name in known else UNKNOWN


def evaluate(expression: str, names: Names) -> int | None:
    root = _parse(" ".join(expression.split())) if len(expression) <= _LONGEST else None
    return None if root is None else _value(root, names)


def reachable(group: Sequence[Branch], names: Names) -> Iterator[Branch]:
    """The branches of one `#if` that may be taken."""
    for branch in group:
        value = evaluate(branch.test, names)
        if value != 0:
            yield branch
        if value:
            return


def integer(literal: str) -> int | None:
    match = _INTEGER.fullmatch(literal.replace("'", "")) if len(literal) < 80 else None
    if not match:
        return None
    return int(match[1] + match[2], 8 if match[2][0] == "0" and match[2].isdigit() else 0)


@lru_cache(maxsize=4096)
def _parse(expression: str) -> "Node | None":
    # As a statement, `a < b && c > d` could be a template; in a directive it cannot.
    root = parser().parse(f"#if {expression}\n#endif\n".encode("latin-1")).root_node
    return None if root.has_error else root.children[0].child_by_field_name("condition")


def _text(node: "Node") -> str:
    return (node.text or b"").decode("latin-1")


def _value(node: "Node", names: Names) -> int | None:
    parts = node.named_children
    match node.type:
        case "number_literal":
            return integer(_text(node))
        case "identifier":
            return names(_text(node)).number
        case "preproc_defined":
            return names(_text(parts[0])).is_defined
        case "call_expression" if _text(parts[0]) == "NCCL_VERSION":
            return _nccl_version([_value(argument, names) for argument in parts[1].named_children])
        case "parenthesized_expression":
            return _value(parts[0], names)
        case "call_expression" if _text(parts[0]) == "sizeof":
            return _SIZES.get(_text(parts[1]).strip("() "))
        case "unary_expression" if (value := _value(parts[0], names)) is not None:
            return {"!": int(not value), "-": -value, "+": value, "~": ~int(value)}[node.children[0].type]
        case "binary_expression":
            return _binary(node.children[1].type, _value(parts[0], names), _value(parts[1], names))
    return None


def _nccl_version(parts: list[int | None]) -> int | None:
    """As NCCL numbers its releases from 2.9 on. Earlier ones had smaller numbers, so the order holds."""
    if len(parts) != 3 or None in parts:
        return None
    return sum((part or 0) * weight for part, weight in zip(parts, (10_000, 100, 1), strict=True))


def _binary(symbol: str, left: int | None, right: int | None) -> int | None:
    if symbol == "&&" and (left == 0 or right == 0):
        return 0
    if symbol == "||" and (left or right):
        return 1
    if left is None or right is None:
        return None
    return int(symbol == "&&") if symbol in ("&&", "||") else _ARITHMETIC[symbol](left, right)
