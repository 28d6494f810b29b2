"""Which braces a place is inside."""

from collections.abc import Iterator

from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions, Span
from hipify_py.cpp.syntax.source import Source

_NAMESPACE_HEAD = lazy_pattern(r'(?:\bnamespace\b([\w\s:]*)|\bextern\s*" *"\s*)\Z')
_BODY_OR_END = lazy_pattern(r"[{;]")
_CLASS_HEAD = lazy_pattern(r"\b(?:struct|class|union)\b[^;{}()=]{0,300}\{")


def inner_scopes(source: Source, *, with_named_namespaces: bool = False) -> Regions:
    """The bodies of functions, classes and initialisers: all that is not at namespace scope."""
    code, spans, offset = source.code, [], 0
    while (opening := code.find("{", offset)) >= 0:
        offset = opening + 1
        head = _NAMESPACE_HEAD.search(code[max(opening - 120, 0) : opening])
        is_inner = not head or (with_named_namespaces and (head[1] or "").strip())
        if is_inner and (closing := source.closing(opening)):
            spans.append((opening, closing))
            offset = closing
    return Regions(spans)


def class_bodies(source: Source) -> Iterator[Span]:
    for head in _CLASS_HEAD.finditer(source.code):
        if closing := source.closing(head.end() - 1):
            yield head.end(), closing


def template_bodies(source: Source) -> Iterator[Span]:
    """The outermost bodies of function and class templates."""
    passed = 0
    for offset in source.find("template"):
        if offset >= passed and source.followed_by(offset + len("template"), "<"):
            stop = _BODY_OR_END.search(source.code, offset)
            passed = stop.start() if stop else len(source.code)
            if stop and stop[0] == "{" and (closing := source.closing(passed)):
                yield passed, closing
                passed = closing


def statement_after(source: Source, offset: int) -> Span:
    """The block or single statement that starts at `offset`."""
    start = source.skip_space(offset)
    if source.code.startswith("{", start):
        return start, source.closing(start) or len(source.code)
    return start, source.expression_end(start, ";")


def specifiers_before(source: Source, offset: int) -> list[str]:
    """The words between the start of a declaration and its name, which is at `offset`."""
    window = max(offset - 300, 0)
    start = max(source.code.rfind(mark, window, offset) for mark in ";{}")
    return source.words_in((max(start, window), offset))
