"""An `asm` statement as it is written: a template, operands and clobbers."""

import re
from typing import NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Source

_QUALIFIERS = re.compile(r"\w++((?:\s++(?:volatile|__volatile(?:__)?|inline|goto)\b)*+)\s*+\(")
_COLON_OR_BRACKET = re.compile(r"[:(]")
_DIRECTIVE = re.compile(r"[\r\n][ \t]*+#")

OPERAND_FAULT = 'its operands are not all written as "constraint"(expression)'


class Operand(NamedTuple):
    """`"=r"(x)`. `constraint` spans the literal or the macros that give it, and `value` the brackets."""

    constraint: Span
    value: Span
    is_output: bool


class Statement(NamedTuple):
    """`fault` says why the statement could not be read in full."""

    start: int
    template: Span
    closing: int
    operands: list[Operand]
    is_volatile: bool
    clobbers_memory: bool
    has_directive: bool
    fault: str


def read_statement(source: Source, start: int) -> Statement | None:
    """The statement whose keyword is at `start`, or None if no bracket follows it."""
    head = _QUALIFIERS.match(source.code, start)
    closing = source.closing(head.end() - 1) if head else None
    if head is None or closing is None:
        return None
    template, *lists = _sections(source, head.end(), closing)
    listed = [
        _operand(source, span, is_output=index == 0)
        for index, section in enumerate(lists[:2])
        for span in source.split_at_commas(*section)
    ]
    operands = [operand for operand in listed if operand]
    fault = OPERAND_FAULT if len(operands) < len(listed) or len(lists) > 3 else ""
    has_directive = _DIRECTIVE.search(source.code, start, closing) is not None
    if has_directive:
        fault = "it has a preprocessor directive inside it"
    clobbers = [text for section in lists[2:3] for _, text in source.strings(section)]
    is_volatile = "volatile" in head[1] or not any(operand.is_output for operand in operands)
    template = template[0], source.skip_space_back(template[1])
    return Statement(
        start, template, closing, operands, is_volatile, "memory" in clobbers, has_directive, fault
    )


def _sections(source: Source, start: int, end: int) -> list[Span]:
    sections, offset = [], start
    while stop := _COLON_OR_BRACKET.search(source.code, offset, end):
        offset = stop.end()
        if stop[0] == "(":
            offset = source.closing(stop.start()) or end
        else:
            sections.append((start, stop.start()))
            start = offset
    return [*sections, (start, end)]


def _operand(source: Source, span: Span, is_output: bool) -> Operand | None:
    """The expression is in the last pair of brackets, since a macro before it may have arguments."""
    start, end = span
    opening = source.code.find("(", start, end)
    while opening > start and (closing := source.closing(opening)):
        if closing == end - 1:
            return Operand((start, source.skip_space_back(opening)), (opening, end), is_output)
        opening = source.code.find("(", closing, end)
    return None
