"""As much of the preprocessor as it takes to put the text of an `asm` statement together."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Source

Tokens = tuple[str, ...]
"""A string literal keeps its quotes, and any run of space is one " "."""

_TOKEN = re.compile(r'R?" *+"|\w++|##|\s++|\S')
_DEPTH_CHANGE = {"(": 1, ")": -1}
_MOST_TOKENS = 20_000
_DEEPEST = 50


class Definition(NamedTuple):
    parameters: tuple[str, ...] | None
    body: Tokens


class ExpansionError(Exception):
    """The expansion is too long or too deep, or a call does not fit its macro."""


def tokens_of(source: Source, span: Span) -> Tokens:
    found = _TOKEN.finditer(source.code, *span)
    return stripped([" " if token[0].isspace() else source.text[slice(*token.span())] for token in found])


def stripped(tokens: Sequence[str]) -> Tokens:
    kept = [index for index, token in enumerate(tokens) if token != " "]
    return tuple(tokens[kept[0] : kept[-1] + 1]) if kept else ()


def is_string(token: str) -> bool:
    return token.endswith('"') and len(token) > 1


def arguments_at(tokens: Sequence[str], start: int) -> tuple[list[Tokens], int] | None:
    """The arguments in the brackets that come next, and the index after those. None if there are none."""
    arguments, depth, first = [], 0, start
    for index in range(start, len(tokens)):
        token = tokens[index]
        if depth == 0 and token not in ("(", " "):
            break
        if depth == 1 and token in (",", ")"):
            arguments.append(stripped(tokens[first:index]))
        depth += _DEPTH_CHANGE.get(token, 0)
        if depth == 1 and token in ("(", ","):
            first = index + 1
        if depth == 0 and token == ")":
            return arguments, index + 1
    return None


class Preprocessor:
    """`definition_of` gives None for a name that is no macro."""

    def __init__(self, definition_of: Callable[[str], Definition | None]) -> None:
        self._definition_of = definition_of
        self.tokens_read = 0

    def expand(self, tokens: Tokens, active: tuple[str, ...] = ()) -> Tokens:
        """`active` has the macros that are being expanded, and an empty name for each argument."""
        self.tokens_read += len(tokens) + 1
        if self.tokens_read > _MOST_TOKENS or len(active) > _DEEPEST:
            raise ExpansionError
        expanded: list[str] = []
        index = 0
        while index < len(tokens):
            name, index = tokens[index], index + 1
            macro = self._definition_of(name) if name.isidentifier() and name not in active else None
            call = arguments_at(tokens, index) if macro and macro.parameters is not None else ([], index)
            if macro and call:
                arguments, index = call
                expanded += self.expand(self.substitute(macro, arguments, active), (*active, name))
            else:
                expanded.append(name)
        return tuple(expanded)

    def substitute(self, macro: Definition, arguments: list[Tokens], active: tuple[str, ...] = ()) -> Tokens:
        """The macro's body with the arguments in it."""
        bound = _bound(macro.parameters or (), arguments)
        result: list[str] = []
        for before, token, after in _with_neighbours(macro.body):
            if token == "##" or (token == " " and (before in ("#", "##") or after == "##")):
                continue
            if token not in bound:
                pieces: Tokens = (token,)
            elif before == "#":
                result.pop()
                pieces = (_as_string(bound[token]),)
            else:
                pieces = bound[token] if "##" in (before, after) else self.expand(bound[token], (*active, ""))
            if before == "##" and result and pieces:
                pieces = (result.pop() + pieces[0], *pieces[1:])
            result += pieces
            if len(result) > _MOST_TOKENS:
                raise ExpansionError
        return tuple(result)


def _bound(parameters: tuple[str, ...], arguments: list[Tokens]) -> Mapping[str, Tokens]:
    if parameters[-1:] == ("...",):
        named = len(parameters) - 1
        rest = tuple(token for argument in arguments[named:] for token in (",", " ", *argument))[2:]
        parameters, arguments = (*parameters[:-1], "__VA_ARGS__"), [*arguments[:named], rest]
    if len(parameters) != len(arguments):
        raise ExpansionError
    return dict(zip(parameters, arguments, strict=True))


def _with_neighbours(tokens: Tokens) -> Iterator[tuple[str, str, str]]:
    """Each token between the nearest two that are not space."""
    before = ""
    for index, token in enumerate(tokens):
        yield before, token, next((each for each in tokens[index + 1 : index + 3] if each != " "), "")
        before = before if token == " " else token


def _as_string(tokens: Tokens) -> str:
    return (
        '"'
        + "".join(re.sub(r'["\\]', r"\\\g<0>", each) if is_string(each) else each for each in tokens)
        + '"'
    )
