"""Split CMake code into commands and arguments, keeping their offsets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
    (?: \s++ | \#(?!\[=*+\[)[^\n]*+ )*+
    (?: (?P<bracket>   \#?\[=*+\[ )
      | (?P<open>      \( )
      | (?P<close>     \) )
      | "(?P<quoted>   (?:[^"\\]++|\\(?:\r\n|.))*+ )"
      | (?P<unquoted>  (?:[^\s()\#"\\$]++|\\(?:\r\n|.)|\$\(\w*+\)|\$
                         |(?<=[^\s(])"(?:[^"\\\n()\#]++|\\(?:\r\n|.))*+")++ )
      | (?P<unclosed>  . )
    )?
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)


class CMakeSyntaxError(ValueError):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


class Argument(NamedTuple):
    """`form` is unquoted, quoted or bracket. The offsets and text leave out the quotes or brackets."""

    start: int
    end: int
    text: str
    form: str


class Command(NamedTuple):
    """`name` is in lower case; `end` is just past the closing parenthesis."""

    start: int
    end: int
    name: str
    arguments: list[Argument]


def parse(text: str) -> Iterator[Command]:
    """Yield each command. Stray words, such as a template's `@VARIABLE@`, are passed over."""
    name: Argument | None = None
    arguments: list[Argument] = []
    depth = offset = 0
    while (token := _TOKEN.match(text, offset)) and (kind := token.lastgroup):
        start, end = token.span(kind)
        offset = token.end()
        if kind == "unquoted" and not depth:
            name = Argument(start, end, token[kind], kind)
        elif kind in ("unquoted", "quoted"):
            if depth:
                arguments.append(Argument(start, end, token[kind], kind))
        elif kind == "bracket":
            closer = "]" + "=" * token[kind].count("=") + "]"
            close = text.find(closer, end)
            if close < 0:
                raise CMakeSyntaxError("this bracket is never closed", start)
            if depth and text[start] != "#":
                arguments.append(Argument(end, close, text[end:close], kind))
            offset = close + len(closer)
        elif kind == "unclosed":
            raise CMakeSyntaxError("this quote or escape is never closed", start)
        elif name is None or (kind == "close" and not depth):
            raise CMakeSyntaxError(f"'{token[kind]}' belongs to no command", start)
        else:
            depth += 1 if kind == "open" else -1
            if not depth:
                yield Command(name.start, end, name.text.lower(), arguments)
                name, arguments = None, []
    if depth and name:
        raise CMakeSyntaxError("this command is never closed", name.start)
