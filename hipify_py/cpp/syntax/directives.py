"""Includes, macro definitions and conditional groups."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hipify_py.core.limits import MAX_NESTING
from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Source, TooDeepError

_INCLUDE = re.compile(r'#[ \t]*+include(?:_next)?[ \t]*+(< *>|" *")')
_HAS_INCLUDE = re.compile(r'__has_include(?:_next)?\s*\(\s*(< *>|" *")')
_DEFINE = re.compile(r"#[ \t]*+define[ \t]++(\w+)(?:\(([^()\r\n]*)\))?([^\r\n]*)")
_CONDITIONAL = re.compile(r"#[ \t]*+(if|ifdef|ifndef|elif|elifdef|elifndef|else|endif)\b([^\r\n]*)")


class Include(NamedTuple):
    """A header name in `#include` or `__has_include`. The span takes in its quotes or brackets."""

    start: int
    end: int
    path: str
    quoted: bool
    is_probe: bool


class Macro(NamedTuple):
    name: str
    name_start: int
    parameters: tuple[str, ...] | None
    body: Span


class Branch(NamedTuple):
    """One arm of an `#if`. `test` is its condition as an expression, whatever the keyword."""

    keyword: str
    start: int
    condition: Span
    test: str
    body: Span


class Guard(NamedTuple):
    """A branch without its position: the tests of its whole `#if`, and which of them is its own."""

    tests: tuple[str, ...]
    place: int


def includes(source: Source) -> Iterator[Include]:
    for pattern in (_INCLUDE, _HAS_INCLUDE) if "__has_include" in source.code else (_INCLUDE,):
        for match in pattern.finditer(source.code):
            start, end = match.span(1)
            yield Include(
                start, end, source.text[start + 1 : end - 1], match[1][0] == '"', pattern is _HAS_INCLUDE
            )


def macros(source: Source) -> Iterator[Macro]:
    for match in _DEFINE.finditer(source.code):
        parameters = None if match[2] is None else tuple(name.strip() for name in match[2].split(","))
        yield Macro(match[1], match.start(1), parameters, match.span(3))


def conditionals(source: Source) -> list[list[Branch]]:
    """Each `#if ... #endif` as its branches. Stray and unclosed directives are passed over."""
    finished: list[list[Branch]] = []
    open_groups: list[list[re.Match[str]]] = []
    for directive in _CONDITIONAL.finditer(source.code):
        if directive[1].startswith("if"):
            if len(open_groups) == MAX_NESTING:
                raise TooDeepError(directive.start(), f"conditionals nest more than {MAX_NESTING} deep")
            open_groups.append([directive])
        elif open_groups:
            if len(open_groups[-1]) > MAX_NESTING:
                raise TooDeepError(directive.start(), f"a conditional has more than {MAX_NESTING} branches")
            open_groups[-1].append(directive)
            if directive[1] == "endif":
                group = open_groups.pop()
                finished.append([_branch(*pair) for pair in pairwise(group)])
    return finished


def is_include_guard(source: Source, group: Sequence[Branch]) -> bool:
    """Whether this is an `#ifndef X` that defines X with no value first, and ends the file."""
    first = _DEFINE.match(source.code, source.skip_space(group[0].body[0])) if len(group) == 1 else None
    if first is None or first[3].strip() not in ("", "1"):
        return False
    is_last = source.skip_space(source.line_end(group[0].body[1])) == len(source.code)
    return is_last and re.sub(r"[\s()]", "", group[0].test) == f"!defined{first[1]}"


def _branch(directive: re.Match[str], following: re.Match[str]) -> Branch:
    keyword, test = directive[1], directive[2].strip()
    if keyword == "else":
        test = "1"
    elif keyword.endswith("def"):
        test = f"{'!' if keyword.endswith('ndef') else ''}defined({test})"
    return Branch(keyword, directive.start(), directive.span(2), test, (directive.end(), following.start()))
