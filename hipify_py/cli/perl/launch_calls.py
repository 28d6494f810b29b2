"""Write `kernel<<<grid, block>>>(x)` as `hipLaunchKernelGGL(kernel, grid, block, 0, 0, x)`.

The macro is a statement with a fixed list of arguments. A launch that would not fit it keeps its chevrons,
which hipcc takes as well.
"""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit, apply_edits
from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Source

_LAUNCH = re.compile(r"<<<((?:(?!<<<)[^;]){1,2000}?)>>>\s*\(")
_MACRO_HEAD = re.compile(r"[ \t]*#[ \t]*define[ \t]+\w+(?:\([^()]*\))?\s*")
_JOINERS = ("::", ".", "->", "##")
_OPENERS = {")": "(", "]": "[", ">": "<"}
_BEFORE_A_STATEMENT = frozenset({"", ";", "{", "}", ")", ":", "else", "do"})
_LONGEST_KERNEL_NAME = 2000


def as_launch_calls(text: str) -> str:
    source = Source(text)
    edits = [edit for launch in _LAUNCH.finditer(source.code) for edit in _edits(source, launch)]
    return apply_edits(text, edits, keep_lines=True)


def _edits(source: Source, launch: re.Match[str]) -> Iterator[Edit]:
    start = _kernel_start(source, launch.start())
    closing = source.closing(launch.end() - 1)
    parts = source.split_at_commas(*launch.span(1))
    if start is None or closing is None or not _is_statement(source, start, closing + 1):
        return
    if not 2 <= len(parts) <= 4 or not all(_is_one_argument(source, part) for part in parts):
        return
    templated = "<" in source.code[start : launch.start()]
    has_arguments = source.skip_space(launch.end()) < closing
    yield Edit(start, start, "hipLaunchKernelGGL(" + "HIP_KERNEL_NAME(" * templated)
    yield Edit(source.skip_space_back(launch.start()), parts[0][0], ")" * templated + ", ")
    yield Edit(parts[-1][1], launch.end(), ", 0" * (4 - len(parts)) + ", " * has_arguments)


def _is_one_argument(source: Source, part: Span) -> bool:
    """The preprocessor splits at any comma outside round brackets."""
    code = source.code_of(part)
    while (flatter := re.sub(r"\([^()]*\)", "", code)) != code:
        code = flatter
    code = re.sub(r"->|<<|>>|[<>]=", "", code)
    return not re.search(r"[,{#]|__VA_ARGS__", code) and code.count("<") == code.count(">")


def _kernel_start(source: Source, end: int) -> int | None:
    limit = max(end - _LONGEST_KERNEL_NAME, 0)
    while True:
        end = source.skip_space_back(end)
        token = source.token_before(end)
        if token in _OPENERS:
            opening = _opening(source.code, end - 1, limit)
            if opening is None:
                return None
            before = source.token_before(opening)
            is_whole = before in _BEFORE_A_STATEMENT or _starts_a_line(source, opening)
            if token == ")" and is_whole:
                return opening
            end = opening
        elif token.isidentifier() and token not in ("if", "for", "while", "else", "do"):
            start = end - len(token)
            joiner = source.token_before(start)
            if joiner not in _JOINERS:
                return start
            end = source.skip_space_back(start) - len(joiner)
            before = source.token_before(end)
            if joiner == "::" and (before in _BEFORE_A_STATEMENT or _starts_a_line(source, end)):
                return end
        else:
            return None


def _opening(code: str, closing: int, limit: int) -> int | None:
    depth = 0
    for offset in range(closing, limit - 1, -1):
        depth += (code[offset] == code[closing]) - (code[offset] == _OPENERS[code[closing]])
        if depth == 0:
            return offset
    return None


def _starts_a_line(source: Source, offset: int) -> bool:
    """Whether a directive ends just before `offset`, or a macro's body starts there."""
    previous = source.skip_space_back(offset)
    window = max(previous - _LONGEST_KERNEL_NAME, 0)
    line_start = max(source.code.rfind(newline, window, previous) for newline in "\r\n") + 1
    if source.line_end(previous) < offset:
        return source.followed_by(line_start, "#")
    return _MACRO_HEAD.fullmatch(source.code, line_start, offset) is not None


def _is_statement(source: Source, start: int, end: int) -> bool:
    begins = source.token_before(start) in _BEFORE_A_STATEMENT or _starts_a_line(source, start)
    return begins and source.followed_by(end, ";")
