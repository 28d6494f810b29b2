"""The lexical scan: tell code from comments, literals and header names."""

import re
from collections.abc import Iterator

_SPLICE = r"\\[ \t]*+(?:\r\n?|\n)"

# Every branch starts with a plain character, which lets the engine skip ahead, and none backtracks.
_NOT_CODE = re.compile(
    rf"""(
      /(?:{_SPLICE})*+(?:
          /(?:[^\\\r\n]++|{_SPLICE}|\\)*+
        | \*(?:[^*]++|\*(?!(?:{_SPLICE})*+/))*+(?:\*(?:{_SPLICE})*+/)?
      )
    | "(?:
          (?:(?<=\bR")|(?<=\b[uUL]R")|(?<=\bu8R"))([^\s()\\]{{0,16}})\(.*?(?:\)\2"|\Z)
        | (?:[^"\\\r\n]++|\\\r\n|\\.)*+"?
      )
    | '(?:(?<![0-9a-fA-F]')|(?<=\bu8')|(?<=\bcase'))(?:[^'\\\r\n]|\\.){{1,12}}+'
    | \#[ \t]*+(?:
          include(?:_next)?[ \t]*+<[^<>\r\n]*+>
        | (?:error|warning)\b(?:[^\\\r\n/]++|{_SPLICE}|\\|/(?![*/]))*+
      )
    )""",
    re.VERBOSE | re.DOTALL,
)
_SPLICES = re.compile(_SPLICE)
_PROBED_HEADER = re.compile(r"(__has_include(?:_next)?\s*\(\s*<)([^<>\r\n]*+)(?=>)")


def split(text: str) -> list[str]:
    """Code at the even places, and comments, literals and prose directives at the odd ones."""
    pieces: list[str] = _NOT_CODE.split(text)
    del pieces[2::3]  # The raw strings' delimiters.
    return pieces


def blank(text: str) -> str:
    """`text` with spaces for all that is not code, at the same offsets.

    Quotes and a header name's angle brackets stay. Line splices go, so a directive is one line.
    """
    pieces = split(text)
    pieces[1::2] = [" " * len(piece) if piece[0] == "/" else _hollow(piece) for piece in pieces[1::2]]
    code = "".join(pieces)
    if "\\" in code:
        code = _SPLICES.sub(lambda splice: " " * len(splice[0]), code)
    if "__has_include" in code:
        code = _PROBED_HEADER.sub(lambda probe: probe[1] + " " * len(probe[2]), code)
    return code


def comments(text: str) -> Iterator[tuple[int, int]]:
    for match in _NOT_CODE.finditer(text):
        if text[match.start()] == "/":
            yield match.span()


def _hollow(piece: str) -> str:
    first = piece[0]
    if first != "#":
        return first + " " * (len(piece) - 2) + first if len(piece) > 1 else " "
    if "include" in piece[: piece.find("<")] and piece[-1] == ">":
        return piece[: piece.find("<") + 1].ljust(len(piece) - 1) + ">"
    return ("#error" if piece[1:].lstrip().startswith("e") else "#warning").ljust(len(piece))
