"""What the text and the constraints of an `asm` statement come to, once macros are expanded.

There are several readings if a macro has several definitions, or if the statement is in a macro that takes
a part of it as an argument. The translation then chooses among them when it is compiled.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from hipify_py.cpp.ptx import macros
from hipify_py.cpp.ptx.preprocessor import (
    Definition,
    ExpansionError,
    Preprocessor,
    Tokens,
    arguments_at,
    is_string,
    stripped,
    tokens_of,
)
from hipify_py.cpp.ptx.statement import OPERAND_FAULT, Statement
from hipify_py.cpp.unit import Unit

UNKNOWN_TEXT = "?"
"""Stands in a template for a piece that could not be worked out."""

_ESCAPE = re.compile(r"\\(?:\r\n|.)", re.DOTALL)
_ESCAPED = {"\\n": "\n", "\\r": "\n", "\\t": " ", "\\\n": "", "\\\r\n": "", "\\\r": ""}
_MACRO_FAULT = "its text comes from a macro that the project does not define, or never calls"
_SEPARATOR = ' "|" '
_MOST_READINGS = 100
_MOST_CALLERS = 5


class Reading(NamedTuple):
    """`key` is the value of the selector for this reading, as C++. `fault` says why it is of no use."""

    template: str
    constraints: tuple[str, ...]
    fault: str = ""
    key: str = ""


class Readings(NamedTuple):
    """`selector` is C++ for a string that tells which reading holds. It is empty if there is no choice."""

    each: list[Reading]
    selector: str = ""


class _UndecidedError(Exception):
    """A macro has several definitions, and none is chosen yet."""


def readings_of(unit: Unit, statement: Statement) -> Readings:
    spans = [statement.template, *(operand.constraint for operand in statement.operands)]
    parts = [_pieces(tokens_of(unit, span)) for span in spans]
    unknown = list(dict.fromkeys(piece for part in parts for piece in part if not is_string(piece[0])))
    if statement.fault or not unknown:
        return Readings([_reading(parts, {}, statement.fault)])
    around = unit.document.syntax.macro_at(statement.start)
    parameters = (around and around.parameters) or ()
    passed_in = [piece for piece in unknown if not {*parameters, "__VA_ARGS__"}.isdisjoint(piece)]
    try:
        values = _values(unit, unknown, around.name if around and passed_in else "", parameters)
    except ExpansionError:
        values = []
    # A call that the project does not show must not pass for one that it does.
    telling = [piece for piece in unknown if piece in passed_in or len({each[piece] for each in values}) > 1]
    readings = [
        _reading(parts, each)._replace(key=_selector([each[piece] for piece in telling])) for each in values
    ]
    return Readings(list(dict.fromkeys(readings)) or [_reading(parts, {})], _selector(telling))


def _pieces(tokens: Tokens) -> list[Tokens]:
    """Runs of string literals, and the runs of macros and their arguments between them."""
    is_literal, index = [], 0
    while index < len(tokens):
        _, end = (tokens[index] == "(" and arguments_at(tokens, index)) or ([], index + 1)
        is_literal += [is_string(tokens[index])] * (end - index)
        index = end
    runs = groupby(zip(is_literal, tokens, strict=True), key=lambda each: each[0])
    return [piece for _, run in runs if (piece := stripped([token for _, token in run]))]


def _values(unit: Unit, pieces: list[Tokens], macro: str, parameters: Tokens) -> list[dict[Tokens, Tokens]]:
    """What the pieces expand to, for each call of the `macro` around them and each choice of definitions."""
    found: list[dict[Tokens, Tokens]] = []
    choices: list[dict[str, Definition]] = [{}]
    for chosen in choices:
        preprocessor = _preprocessor(unit, chosen)
        try:
            for arguments in _argument_lists(unit, macro, preprocessor) if macro else [[]]:
                bodies = (Definition(parameters if macro else None, piece) for piece in pieces)
                expanded = (preprocessor.expand(preprocessor.substitute(body, arguments)) for body in bodies)
                if (values := dict(zip(pieces, expanded, strict=True))) not in found:
                    found.append(values)
        except _UndecidedError as undecided:
            (name,) = undecided.args
            choices += [chosen | {name: each} for each in macros.definitions(unit, name)]
        finally:
            unit.spend(0, steps=preprocessor.tokens_read // 10)
        if max(len(choices), len(found)) > _MOST_READINGS:
            raise ExpansionError
    return found


def _preprocessor(unit: Unit, chosen: Mapping[str, Definition]) -> Preprocessor:
    def definition_of(name: str) -> Definition | None:
        options = macros.definitions(unit, name)
        if len(options) > 1 and name not in chosen:
            raise _UndecidedError(name)
        return chosen.get(name, options[0]) if options else None

    return Preprocessor(definition_of)


def _argument_lists(
    unit: Unit, macro: str, preprocessor: Preprocessor, depth: int = 0
) -> Iterator[list[Tokens]]:
    if depth > _MOST_CALLERS:
        raise ExpansionError
    for call in macros.calls(unit, macro):
        if not call.caller:
            yield list(call.arguments)
            continue
        for outer in _argument_lists(unit, call.caller, preprocessor, depth + 1):
            yield [
                preprocessor.substitute(Definition(call.parameters, each), outer) for each in call.arguments
            ]


def _reading(parts: list[list[Tokens]], values: Mapping[Tokens, Tokens], fault: str = "") -> Reading:
    (template, *constraints) = (
        [token for piece in part for token in values.get(piece, piece) if token != " "] for part in parts
    )
    letters = tuple(_text(each).replace("&", "").strip() for each in constraints)
    if not all(letters) or not all(is_string(token) for each in constraints for token in each):
        fault = fault or OPERAND_FAULT
    if not all(map(is_string, template)):
        fault = fault or _MACRO_FAULT
    return Reading(_text(template), letters, fault)


def _text(tokens: Sequence[str]) -> str:
    return "".join(_contents(token) if is_string(token) else UNKNOWN_TEXT for token in tokens)


def _contents(literal: str) -> str:
    if literal.startswith("R"):
        return literal.partition("(")[2].rpartition(")")[0]
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[0], escape[0][1:]), literal[1:-1])


def _selector(pieces: Sequence[Tokens]) -> str:
    return _SEPARATOR.join("".join(piece).strip() or '""' for piece in pieces)
