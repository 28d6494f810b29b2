"""Cut code into blocks and statements by its braces and semicolons, so that each can be parsed alone."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from hipify_py.core.limits import MAX_NESTING
from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.directives import Branch
from hipify_py.cpp.syntax.source import Source, TooDeepError

_DIRECTIVE = re.compile(r"#[^\r\n]*+")
_PASTE = re.compile(r"(?<=\w)\s*+##\s*+(?=\w)")
_OPERATOR_FROM_PARAMETER = re.compile(r"\boperator\s++(?!new\b|delete\b)\w++(?:\s*+##\s*+=)?(?=\s*+\()")
_STRETCH = re.compile(r"\S++(?:\s{1,16}+\S++)*+")
_BRACE = re.compile(r"[{}]")
_STATEMENT_MARK = re.compile(r";|\{|for\s*+\(|if\s*+\(")
_ELEMENT_MARK = re.compile(r"[,{(]")
_ELSE = re.compile(r"\s*+else\b")
# Two statements that stay joined still parse, so a closing brace ends one only where that is plain.
_NEXT_STATEMENT = re.compile(r"\s*+(?!(?:else|while|catch|__attribute__)\b|\w++\s*+[;,=\[])[\w~]")


class Block:
    """The range between a pair of braces. The outermost block is a whole file, or a macro's body."""

    __slots__ = ("children", "end", "parent", "start")

    def __init__(self, start: int, end: int, parent: "Block | None") -> None:
        self.start, self.end, self.parent = start, end, parent
        self.children: list[Block] = []

    def children_within(self, start: int, end: int) -> list["Block"]:
        first = bisect_right(self.children, start, key=_start_of)
        return self.children[first : bisect_right(self.children, end, key=_start_of)]


class Outline:
    """The blocks of `text`, which stands at `base` in the source and holds no directives."""

    def __init__(self, source: Source, text: str, base: int = 0, *, is_macro: bool = False) -> None:
        self.is_macro = is_macro
        self._source, self._text, self._base = source, text, base
        self._ends: dict[Block, list[int]] = {}
        self.root = block = Block(base, base + len(text), None)
        depth = 0
        for brace in _BRACE.finditer(text):
            if brace[0] == "{":
                depth += 1
                if depth > MAX_NESTING:
                    raise TooDeepError(base + brace.start())
                block.children.append(Block(base + brace.end(), self.root.end, block))
                block = block.children[-1]
            elif block.parent:
                depth -= 1
                block.end, block = base + brace.start(), block.parent

    def text_of(self, start: int, end: int) -> str:
        return self._text[start - self._base : end - self._base]

    def block_at(self, offset: int) -> Block:
        """A brace belongs to the block around its pair."""
        block = self.root
        while (index := bisect_right(block.children, offset, key=_start_of)) and (
            offset < block.children[index - 1].end
        ):
            block = block.children[index - 1]
        return block

    def statement_at(self, block: Block, offset: int, *, is_list: bool) -> Span:
        """In a list, such as an initialiser, each element counts as a statement."""
        if block not in self._ends:
            self._ends[block] = [block.start, *self._statement_ends(block, is_list), block.end]
        ends = self._ends[block]
        index = min(max(bisect_right(ends, offset), 1), len(ends) - 1)
        return ends[index - 1], ends[index]

    def stretches(self, block: Block, start: int, end: int) -> Iterator[tuple[int, str]]:
        """The text of a range of `block` with its offsets, less inner blocks and long runs of spaces."""
        edges = [
            start,
            *(edge for child in block.children_within(start, end) for edge in (child.start, child.end)),
            end,
        ]
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            for stretch in _STRETCH.finditer(self._text, first - self._base, last - self._base):
                yield self._base + stretch.start(), stretch[0]

    def _statement_ends(self, block: Block, is_list: bool) -> Iterator[int]:
        text, base = self._text, self._base
        closers = {child.start: child.end for child in block.children}
        search = (_ELEMENT_MARK if is_list else _STATEMENT_MARK).search
        position, end = block.start - base, block.end - base
        while mark := search(text, position, end):
            position = mark.end()
            if mark[0] == "{":
                position = closers[base + position] + 1 - base
                if not is_list and _NEXT_STATEMENT.match(text, position, end):
                    yield base + position
            elif mark[0][-1] == "(":
                closing = self._source.closing(base + position - 1)
                if closing is not None and closing < block.end and self.block_at(closing) is block:
                    position = closing - base
            elif not _ELSE.match(text, position, end):
                yield base + position


def file_outline(source: Source, conditionals: Sequence[Sequence[Branch]]) -> Outline:
    """Every branch of an `#if` is kept, unless it opens or closes a brace that an earlier branch did."""
    text = _DIRECTIVE.sub(lambda directive: " " * len(directive[0]), source.code)
    repeats: list[Span] = []
    for group in conditionals:
        if len(group) > 1:
            source.spend(group[0].start, read=group[-1].body[1] - group[0].start)
            uneven = [
                each.body for each in group if text.count("{", *each.body) != text.count("}", *each.body)
            ]
            repeats += uneven[1:]
    pieces: list[str] = []
    passed = 0
    for start, end in sorted(repeats):
        if start >= passed:
            pieces += text[passed:start], " " * (end - start)
            passed = end
    return Outline(source, "".join(pieces) + text[passed:])


def macro_outline(source: Source, body: Span) -> Outline:
    """What only the preprocessor could complete gives way to something of the same length that parses."""
    text = _OPERATOR_FROM_PARAMETER.sub(lambda name: "operator+".ljust(len(name[0])), source.code_of(body))
    text = _PASTE.sub(lambda paste: "_" * len(paste[0]), text).replace("#", " ")
    return Outline(source, text, body[0], is_macro=True)


def _start_of(block: Block) -> int:
    return block.start
