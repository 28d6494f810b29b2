"""The names that preprocessed C++ declares outside its functions and classes."""

import re
from collections.abc import Iterator

from hipify_py.catalogue.shim_parts import INNER

_TOKEN = re.compile(r'\w+|::|->|"[^"]*"|\S')
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_CLASS_KEYS = frozenset({"class", "enum", "struct", "union"})
_TAKE_BRACKETS = frozenset(
    {"__attribute__", "__launch_bounds__", "alignas", "decltype", "noexcept", "static_assert", "typeof"}
)
# With one of these, code has an effect on a program that names nothing of it.
_UNNAMED_EFFECTS = frozenset({"operator", "constructor", "__constructor__", "used", "__used__"})


class NotJustNamesError(Exception):
    """The code does more than declare names, or cannot be read with certainty."""


def declared_names(code: str) -> set[str]:
    """Those in the shims' own namespace start with `INNER`."""
    tokens = iter(_TOKEN.findall(code))
    names = set(_scope(tokens, ""))
    if next(tokens, None):
        raise NotJustNamesError
    return names


def _scope(tokens: Iterator[str], prefix: str) -> Iterator[str]:
    """Reads up to the brace that closes the scope. A pair of brackets and its contents become one item."""
    statement: list[str] = []
    for token in tokens:
        if token == "}":
            return
        if token == "{" and "namespace" in statement:
            if not (
                prefix or statement[-1] == "namespace" or "".join(statement).startswith("namespacehipify")
            ):
                raise NotJustNamesError
            yield from _scope(tokens, prefix if statement[-1] == "namespace" else INNER)
            statement = []
        elif token == "{" and statement[:1] == ["extern"] and statement[-1][0] == '"':
            yield from _scope(tokens, prefix)
            statement = []
        elif token in _CLOSERS and (token != "<" or "=" not in statement):
            statement.append(" ".join([token, *_bracketed(tokens, token)]))
        else:
            statement.append(token)
        if token == ";" or (token == "{" and statement and _is_function(statement)):
            yield from (prefix + name for name in _declarators(statement, is_inner=bool(prefix)))
            statement = []
    if statement:
        raise NotJustNamesError


def _bracketed(tokens: Iterator[str], opener: str) -> Iterator[str]:
    for token in tokens:
        yield token
        if token == _CLOSERS[opener]:
            return
        if token in _CLOSERS and (token != "<" or opener == "<"):
            yield from _bracketed(tokens, token)
    raise NotJustNamesError


def _without_attributes(statement: list[str]) -> list[str]:
    before = ["", *statement]
    return [item for last, item in zip(before, statement, strict=False) if not {last, item} & _TAKE_BRACKETS]


def _is_function(statement: list[str]) -> bool:
    items = _without_attributes(statement)
    return "=" not in items and any(item[0] == "(" for item in items)


def _declarators(statement: list[str], *, is_inner: bool) -> Iterator[str]:
    words = {word for item in statement if item[0] != "{" for word in item.split()}
    if words & _UNNAMED_EFFECTS or "using namespace" in " ".join(statement[:2]):
        raise NotJustNamesError
    items = [item for item in _without_attributes(statement) if item not in _CLASS_KEYS]
    if "=" in items:
        items = items[: items.index("=") + 1]
        if "," in statement and "using" not in items:
            raise NotJustNamesError
    elif ":" in items:  # Base classes, or the type of an enumeration.
        body = next(index for index, item in enumerate(items) if item[0] in "{;")
        del items[items.index(":") : body]
    for before, item, after, later in zip(["", *items], items, items[1:], [*items[2:], " "], strict=False):
        if item[0] == "{" and "enum" in statement:
            yield from re.findall(r"[{,] (\w+)", item)
        elif item[0] == "(" and after[0] == "(":  # As in `int (min)(int, int)` and `void (*callback)(int)`.
            yield from re.findall(r"\w+", item)[-1:]
        elif item[0] == "(":
            return
        elif item.isidentifier() and _ends_name(after) and not after[0] == "(" == later[0]:
            if before == "::" and "using" not in items:
                raise NotJustNamesError  # A member of something that is declared elsewhere.
            yield item
        elif item.isidentifier() and after[0] == "<" and _ends_name(later):
            # A specialisation. AMD's headers may use one of theirs, though the program never names it.
            if not is_inner and not item.startswith("hipify"):
                raise NotJustNamesError
            yield item


def _ends_name(item: str) -> bool:
    return item[0] in "(;=[{,"
