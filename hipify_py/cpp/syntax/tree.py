"""A file's syntax tree, of which only the parts that someone looks at are ever built.

Parsing a whole file takes longer than all else that translation does, and one odd macro can derail the rest
of it. So a statement is parsed alone, with its inner blocks empty, and `Node.parent` joins the pieces.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.blocks import Block, Outline, file_outline, macro_outline
from hipify_py.cpp.syntax.directives import Branch, Macro
from hipify_py.cpp.syntax.parser import parse_statement
from hipify_py.cpp.syntax.source import Source

if TYPE_CHECKING:
    import tree_sitter

# Longer statements are left unparsed, since recovery from errors does not take linear time.
_LONGEST_STATEMENT = 20_000
_COST_OF_A_BYTE = 300
_WORD = re.compile(r"\w+")


class _Context(Enum):
    """What has to stand around a statement for it to parse as it would in its block."""

    NAMESPACE = ("", "")
    CLASS = ("struct _{", "};")
    ENUM = ("enum _{", "};")
    INITIALISER = ("_ _={", "};")
    CODE = ("void _(){", "}")


_LISTS = (_Context.ENUM, _Context.INITIALISER)
_CONTEXTS = {
    "declaration_list": _Context.NAMESPACE,
    "field_declaration_list": _Context.CLASS,
    "enumerator_list": _Context.ENUM,
    "initializer_list": _Context.INITIALISER,
}


class _Piece(NamedTuple):
    """One parsed statement.

    Long runs of spaces were left out, so each stretch between them has its own shift.
    """

    tree: "SyntaxTree"
    outline: Outline
    block: Block
    span: Span
    parsed_starts: list[int]
    file_starts: list[int]

    def in_file(self, offset: int) -> int:
        stretch = bisect_right(self.parsed_starts, offset) - 1
        return offset - self.parsed_starts[stretch] + self.file_starts[stretch]

    def in_parsed_text(self, offset: int) -> int:
        stretch = bisect_right(self.file_starts, offset) - 1
        return offset - self.file_starts[stretch] + self.parsed_starts[stretch]

    def is_part(self, raw: "tree_sitter.Node | None") -> bool:
        """False for the root, and for the nodes of the text that was put around the statement."""
        return raw is not None and raw.start_byte >= self.parsed_starts[0] and raw.type != "translation_unit"


class Node:
    """`type` and the names of fields are those of tree-sitter's C++ grammar."""

    __slots__ = ("_piece", "_raw", "end", "start", "type")

    def __init__(self, raw: "tree_sitter.Node", piece: _Piece) -> None:
        self._raw, self._piece = raw, piece
        self.type = raw.type
        self.start = piece.in_file(raw.start_byte)
        self.end = min(piece.in_file(max(raw.end_byte - 1, raw.start_byte)) + 1, piece.span[1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and (self.span, self.type) == (other.span, other.type)

    def __hash__(self) -> int:
        return hash((self.span, self.type))

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def text(self) -> str:
        """With single spaces, and nothing between braces."""
        if self._raw.child_count == 0:
            return self._piece.outline.text_of(self.start, self.end)
        stretches = self._piece.outline.stretches(self._piece.block, self.start, self.end)
        return " ".join(word for _, text in stretches for word in text.split())

    @property
    def is_empty(self) -> bool:
        """For a pair of braces."""
        return self._piece.tree.source.skip_space(self.start + 1) >= self.end - 1

    @property
    def has_error(self) -> bool:
        return self._raw.has_error

    @property
    def children(self) -> list["Node"]:
        """The named ones. Those of a pair of braces are reached with `SyntaxTree.node_at`."""
        return [Node(child, self._piece) for child in self._raw.named_children]

    def field(self, name: str) -> "Node | None":
        child = self._raw.child_by_field_name(name)
        return child and Node(child, self._piece)

    def fields(self, name: str) -> list["Node"]:
        return [Node(child, self._piece) for child in self._raw.children_by_field_name(name)]

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    @property
    def parent(self) -> "Node | None":
        raw, piece = self._raw.parent, self._piece
        if raw is not None and piece.is_part(raw):
            return Node(raw, piece)
        return piece.tree.braces_of(piece.outline, piece.block)

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node is not None:
            self._piece.tree.source.spend(node.start, steps=2)
            yield node
            node = node.parent

    def words_before(self, offset: int) -> list[str]:
        """The words from the start of this node's statement to `offset`, qualifiers and macros included."""
        piece = self._piece
        stretches = piece.outline.stretches
        lead = " ".join(text for _, text in stretches(piece.block, piece.span[0], self.start))
        own = " ".join(text for _, text in stretches(piece.block, self.start, offset))
        return _WORD.findall(f"{lead.rpartition(';')[2].rpartition('}')[2]} {own}")


class SyntaxTree:
    def __init__(
        self, source: Source, macros: Sequence[Macro], conditionals: Sequence[Sequence[Branch]]
    ) -> None:
        self.source = source
        self._macros, self._conditionals = macros, conditionals
        self._macro_outlines: dict[Span, Outline] = {}
        self._statements: dict[tuple[Block, int], tuple[tree_sitter.Node, _Piece] | None] = {}
        self._braces: dict[Block, Node | None] = {}

    def macro_at(self, offset: int) -> Macro | None:
        """The macro whose name, parameters or body hold `offset`."""
        index = bisect_right(self._macros, offset, key=lambda macro: macro.name_start)
        return self._macros[index - 1] if index and offset < self._macros[index - 1].body[1] else None

    def block_at(self, offset: int) -> Block:
        return self._outline_at(offset).block_at(offset)

    def head_of(self, block: Block) -> str:
        """The text of a block's statement up to its brace. This parses nothing."""
        outline = self._outline_at(block.start - 1)
        parent = block.parent or block
        earlier = parent.children_within(parent.start, block.start - 1)[-1:]
        start = max(earlier[0].end + 1 if earlier else parent.start, block.start - 1000)
        return outline.text_of(start, block.start - 1).rpartition(";")[2]

    def node_at(self, offset: int) -> Node | None:
        """The smallest named node that holds `offset`. None in a directive, or where nothing parses."""
        outline = self._outline_at(offset)
        return self._node_in(outline, outline.block_at(offset), offset)

    def braces_of(self, outline: Outline, block: Block) -> Node | None:
        """The node that stands for a block in the statement around it."""
        unknown = []
        outer: Block | None = block
        while outer and outer not in self._braces:
            unknown.append(outer)
            outer = outer.parent
        for each in reversed(unknown):
            self._braces[each] = self._node_in(outline, each.parent, each.start - 1) if each.parent else None
        return self._braces[block]

    @cached_property
    def _outline(self) -> Outline:
        return file_outline(self.source, self._conditionals)

    def _outline_at(self, offset: int) -> Outline:
        macro = self.macro_at(offset)
        if macro is None or offset < macro.body[0]:
            return self._outline
        if macro.body not in self._macro_outlines:
            self._macro_outlines[macro.body] = macro_outline(self.source, macro.body)
        return self._macro_outlines[macro.body]

    def _node_in(self, outline: Outline, block: Block, offset: int) -> Node | None:
        if outline.text_of(offset, offset + 1).isspace():
            return None
        context = self._context_of(outline, block)
        span = outline.statement_at(block, offset, is_list=context in _LISTS)
        if (block, span[0]) not in self._statements:
            self._statements[block, span[0]] = self._parse(outline, block, span, context)
        if (parsed := self._statements[block, span[0]]) is None:
            return None
        root, piece = parsed
        inside = piece.in_parsed_text(offset)
        raw = root.named_descendant_for_byte_range(inside, inside + 1)
        return Node(raw, piece) if raw and piece.is_part(raw) else None

    def _context_of(self, outline: Outline, block: Block) -> _Context:
        if block.parent is None:
            return _Context.CODE if outline.is_macro else _Context.NAMESPACE
        braces = self.braces_of(outline, block)
        if braces and not braces.has_error and braces.start == block.start - 1:
            return _CONTEXTS.get(braces.type, _Context.CODE)
        return _Context.NAMESPACE if "namespace" in self.head_of(block).split() else _Context.CODE

    def _parse(
        self, outline: Outline, block: Block, span: Span, context: _Context
    ) -> "tuple[tree_sitter.Node, _Piece] | None":
        before, after = context.value
        text, parsed_starts, file_starts = "", [], []
        for start, stretch in outline.stretches(block, *span):
            parsed_starts.append(len(before) + len(text))
            file_starts.append(start)
            text += stretch + " "
            if len(text) > _LONGEST_STATEMENT:
                return None
        self.source.spend(span[0], steps=50, read=_COST_OF_A_BYTE * len(text) + span[1] - span[0])
        piece = _Piece(self, outline, block, span, parsed_starts, file_starts)
        return parse_statement(before, text, after, is_element=context in _LISTS), piece
