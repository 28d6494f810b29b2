"""An `asm` statement as C++ sees it: a template, operands and clobbers."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Source

UNKNOWN_TEXT = "?"
"""Stands in a template for a piece that only the preprocessor could supply."""

_QUALIFIERS = re.compile(r"\w++((?:\s++(?:volatile|__volatile(?:__)?|inline|goto)\b)*+)\s*+\(")
_COLON_OR_BRACKET = re.compile(r"[:(]")
_TEMPLATE_PIECE = re.compile(r'(?P<raw>R)?(?P<literal>" *+")|\w++|\S')
_CONSTRAINT = re.compile(r'" *+"(?=\s*+\()')
_DIRECTIVE = re.compile(r"[\r\n][ \t]*+#")
_ESCAPE = re.compile(r"\\(?:\r\n|.)", re.DOTALL)
_ESCAPED = {"\\n": "\n", "\\r": "\n", "\\t": " ", "\\\n": "", "\\\r\n": "", "\\\r": ""}


class Operand(NamedTuple):
    """`"=r"(x)`. `literal` spans the constraint with its quotes, and `end` is just past the bracket."""

    constraint: str
    literal: Span
    end: int


class Statement(NamedTuple):
    """`template_end` is just past the template. `fault` says why the statement could not be read in full."""

    start: int
    template_end: int
    closing: int
    template: str
    operands: list[Operand]
    is_volatile: bool
    clobbers_memory: bool
    has_directive: bool
    fault: str


def read_statement(source: Source, start: int, string_macros: Mapping[str, str]) -> Statement | None:
    """The statement whose keyword is at `start`, or None if no bracket follows it."""
    head = _QUALIFIERS.match(source.code, start)
    closing = source.closing(head.end() - 1) if head else None
    if head is None or closing is None:
        return None
    template_span, *lists = _sections(source, head.end(), closing)
    template, fault = read_template(source, template_span, string_macros)
    listed = [_operand(source, span) for section in lists[:2] for span in source.split_at_commas(*section)]
    operands = [operand for operand in listed if operand]
    if len(operands) < len(listed) or len(lists) > 3:
        fault = 'its operands are not all written as "constraint"(expression)'
    has_directive = _DIRECTIVE.search(source.code, start, closing) is not None
    if has_directive:
        fault = "it has a preprocessor directive inside it"
    clobbers = [text for section in lists[2:3] for _, text in source.strings(section)]
    is_volatile = "volatile" in head[1] or not any(operand.constraint[0] in "=+" for operand in operands)
    template_end = source.skip_space_back(template_span[1])
    return Statement(
        start,
        template_end,
        closing,
        template,
        operands,
        is_volatile,
        "memory" in clobbers,
        has_directive,
        fault,
    )


def read_template(source: Source, span: Span, string_macros: Mapping[str, str]) -> tuple[str, str]:
    """The text of the string literals in `span`, and a fault if it has anything else."""
    pieces, fault = [], ""
    for piece in _TEMPLATE_PIECE.finditer(source.code, *span):
        if piece["literal"]:
            text = source.text[piece.start("literal") + 1 : piece.end() - 1]
            if piece["raw"]:
                pieces.append(text.partition("(")[2].rpartition(")")[0])
            else:
                pieces.append(_ESCAPE.sub(lambda escape: _ESCAPED.get(escape[0], escape[0][1:]), text))
        elif piece[0] in string_macros:
            pieces.append(string_macros[piece[0]])
        else:
            pieces.append(UNKNOWN_TEXT)
            fault = "its text is put together by a macro"
    return "".join(pieces), fault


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


def _operand(source: Source, span: Span) -> Operand | None:
    literal = _CONSTRAINT.match(source.code, *span)
    if literal is None or source.closing(source.skip_space(literal.end())) != span[1] - 1:
        return None
    constraint = source.text[literal.start() + 1 : literal.end() - 1].replace("&", "").strip()
    return Operand(constraint, literal.span(), span[1]) if constraint else None
