"""Put the shims' text where their includes stand, so that a file compiles with no include path."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from hipify_py.cpp.syntax import scan

# Compilers warn of unused definitions in the main file that they pass over in a header.
_BLOCK = """\
/* hipify-py: off (the shim {name}, up to the next `on`) */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-variable"
{body}#pragma GCC diagnostic pop
/* hipify-py: on */
"""

_DIRECTIVE = re.compile(r"(?<![^\r\n])[ \t]*#[ \t]*(if|el|endif|include)[^\r\n]*(?:\r\n?|\n|\Z)")
_SHIM_NAME = re.compile(r"<(hipify/[\w/.+-]+)>")
_GUARD = re.compile(r"\s*#ifndef (\w+)\n#define \1\n")
_BRACKETS = ("hipify/begin.h", "hipify/end.h")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_BLANK_LINES = re.compile(r"[ \t]*\n\s*\n|[ \t]+\n")


class _Scopes:
    """Which shims are sure to have been read at this point, under each open `#if`."""

    def __init__(self) -> None:
        self._read: list[set[str]] = [set()]

    def follow(self, directive: str) -> None:
        if directive != "if" and len(self._read) > 1:
            self._read.pop()
        if directive != "endif":
            self._read.append(set())

    def first_time(self, shim: str) -> bool:
        if any(shim in read for read in self._read):
            return False
        self._read[-1].add(shim)
        return True

    @property
    def depth(self) -> int:
        return len(self._read) - 1


class Inliner:
    """Inlines the shims of one file, whose text is held one character a byte."""

    def __init__(self, text: str, shims: Mapping[str, bytes]) -> None:
        self._text = text
        self._shims = shims
        self._scopes = _Scopes()

    def run(self, marker_name: str | None, added_lines: int) -> str:
        """With `marker_name`, `#line` keeps the numbers of the source, which starts after `added_lines`."""
        pieces: list[str] = []
        text, copied, line = self._text, 0, 1 - added_lines
        # A marker inside a branch that is not taken has no effect, so the branch's end needs one too.
        shifted_depth = 0
        for directive, shim in self._directives(text):
            line += len(_LINE_BREAK.findall(text, copied, directive.end()))
            needs_marker = line == 1
            if shim:
                pieces += text[copied : directive.start()], self._block(shim)
                needs_marker, shifted_depth = True, self._scopes.depth
            else:
                pieces.append(text[copied : directive.end()])
                needs_marker |= directive[1] in ("el", "endif") and 0 < self._scopes.depth <= shifted_depth
                if directive[1] != "include":
                    self._scopes.follow(directive[1])
                shifted_depth = min(shifted_depth, self._scopes.depth)
            if marker_name and needs_marker and line > 0 and directive[0].endswith(("\n", "\r")):
                pieces.append(f'#line {line} "{marker_name}"{self._newline}')
            copied = directive.end()
        return "".join(pieces) + text[copied:]

    @cached_property
    def _newline(self) -> str:
        first = _LINE_BREAK.search(self._text)
        return first[0] if first else "\n"

    def _directives(self, text: str) -> Iterator[tuple[re.Match[str], str | None]]:
        """Each conditional and include, with the shim that it names, if any."""
        for directive in _DIRECTIVE.finditer(scan.blank(text)):
            named = directive[1] == "include" and _SHIM_NAME.search(text, *directive.span())
            yield directive, named[1] if named and named[1] in self._shims else None

    def _block(self, shim: str) -> str:
        body = self._expand(shim)
        return _BLOCK.format(name=shim, body=body).replace("\n", self._newline) if body else ""

    def _expand(self, shim: str, depth: int = 0) -> str:
        text = _bare(self._shims[shim].decode("latin-1"))
        if shim in _BRACKETS and depth > 1:
            return ""  # They do nothing inside another pair.
        guarded = _GUARD.match(text)
        if guarded and not self._scopes.first_time(shim):
            return ""
        directives = list(self._directives(text))
        pieces: list[str] = []
        copied = 0
        # An include guard is no real condition: past it, all that the shim includes has been read.
        for directive, included in directives[1:-1] if guarded else directives:
            if included:
                pieces += text[copied : directive.start()], self._expand(included, depth + 1)
                copied = directive.end()
            elif directive[1] != "include":
                self._scopes.follow(directive[1])
        return "".join(pieces) + text[copied:]


def _bare(shim: str) -> str:
    """Without comments and blank lines, which nobody reads here."""
    pieces = scan.split(shim)
    pieces[1::2] = [" " if piece[0] == "/" else piece for piece in pieces[1::2]]
    return _BLANK_LINES.sub("\n", "".join(pieces)).lstrip()
