"""The text of an `asm` statement as a flat list of PTX items."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from hipify_py.cpp.ptx.dialect import without_comments

Tokens = tuple[str, ...]

_TOKEN = re.compile(
    r"""[0-9]++\.[0-9]*+(?:[eE][-+]?[0-9]++)? | %[0-9]++ | %?[\w$.]++(?:::[\w$.]++)*+
      | "[^"]*+" | << | >> | \S""",
    re.VERBOSE | re.ASCII,
)
_PERCENT = re.compile(r"%([%=])")
_NAME = re.compile(r"(?:[A-Za-z]|[_$]|%(?![0-9]))[\w$]*+", re.ASCII)
_DEPTH_CHANGE = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_QUOTED_LENGTH = 60


class PtxError(Exception):
    """Why a statement has no translation. `opcode` is given if that is what has none."""

    def __init__(self, message: str, help: str = "", opcode: str = "") -> None:
        super().__init__(message)
        self.help = help
        self.opcode = opcode


class Brace(Enum):
    OPEN = "{"
    CLOSE = "}"


class Label(NamedTuple):
    name: str


class Declaration(NamedTuple):
    """One name of a `.reg` line. With a `number`, as in `r<4>`, it stands for r0, r1 and so on."""

    type: str
    name: str
    number: int | None


class Instruction(NamedTuple):
    """`@!p add.s32 a, b, c;` has the guard `!p`, the root `add` and the suffix `s32`."""

    guard: Tokens
    root: str
    suffixes: Tokens
    operands: list[Tokens]

    @property
    def opcode(self) -> str:
        return ".".join((self.root, *self.suffixes))


Item = Brace | Label | Declaration | Instruction


def parse(template: str) -> Iterator[Item]:
    text = _PERCENT.sub(lambda escape: "%" if escape[1] == "%" else "", without_comments(template))
    pending: list[str] = []
    for token in _TOKEN.findall(text):
        if not pending and token in ("{", "}"):
            yield Brace.OPEN if token == "{" else Brace.CLOSE
        elif token == ":" and len(pending) == 1 and _NAME.fullmatch(pending[0]):
            yield Label(pending.pop())
        elif token != ";":
            pending.append(token)
        elif pending:
            yield from _statement(pending)
            pending = []
    if pending:
        raise PtxError(f"{quoted(pending)} has no semicolon after it")


def split_at_commas(tokens: Sequence[str]) -> list[Tokens]:
    parts, start, depth = [], 0, 0
    for index, token in enumerate(tokens):
        depth += _DEPTH_CHANGE.get(token, 0)
        if token == "," and depth == 0:
            parts.append(tuple(tokens[start:index]))
            start = index + 1
    return [*parts, tuple(tokens[start:])] if tokens else []


def quoted(tokens: Sequence[str]) -> str:
    """A piece of PTX for a message."""
    text = " ".join(tokens[:_QUOTED_LENGTH])
    return f"`{text[:_QUOTED_LENGTH]}...`" if len(text) > _QUOTED_LENGTH else f"`{text}`"


def _statement(tokens: list[str]) -> Iterator[Item]:
    start = 0 if tokens[0] != "@" else 3 if tokens[1:2] == ["!"] else 2
    if start >= len(tokens):
        raise PtxError(f"{quoted(tokens)} guards no instruction")
    # Suffixes may stand apart, as in `.reg .u32`.
    end = start + 1
    while end < len(tokens) and tokens[end].startswith("."):
        end += 1
    root, *suffixes = "".join(tokens[start:end]).split(".")
    operands = split_at_commas(tokens[end:])
    if not root and suffixes[:1] == ["reg"] and len(suffixes) == 2:
        yield from (_declaration(suffixes[1], operand) for operand in operands)
    elif root or suffixes != ["pragma"]:
        yield Instruction(tuple(tokens[1:start]), root, tuple(suffixes), operands)


def _declaration(type_name: str, tokens: Tokens) -> Declaration:
    match tokens:
        case (name,) if _NAME.fullmatch(name):
            return Declaration(type_name, name, None)
        case (name, "<", number, ">") if _NAME.fullmatch(name) and re.fullmatch(r"[0-9]{1,9}", number):
            return Declaration(type_name, name, int(number))
    raise PtxError(f"{quoted(tokens)} is not a register's name")
