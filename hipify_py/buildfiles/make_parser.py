"""Split a Makefile into logical lines, and those into words, keeping their offsets."""

import re
import sys
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hipify_py.buildfiles.editing import Word

_LINE = re.compile(r"(?:[^\\\n]++|\\\r?\n|\\)++")
_BEFORE_COMMENT = re.compile(r"(?:[^\\#]++|\\.?)*+", re.DOTALL)
_ASSIGNMENT = re.compile(
    r"(?:[^=:\n]*+:(?![:=]))?\s*+(?:(?:export|override|private)\s++)*+([^\s=:+?!]++)\s*+(?:[+?!]|:{0,3})=",
    re.ASCII,
)
_DIRECTIVE = re.compile(
    r"\s*+(?:ifn?eq|ifn?def|else|endif|-?include|export|unexport|vpath|\$\()(?![\w-]*+\s*+[:+?]?=)"
)
_DEFINE = re.compile(r"\s*+(?:(?:export|override)\s++)*+define\s++([^\s=:+?]++)")
_REFERENCE = re.compile(r"\$[({](?:call\s++)?([\w.-]++)(?::[^=(){}\n]*+=([^(){}\n]*+))?[,)}]")
_WORD_PART = re.compile(
    r"""(?P<space>(?:\s|\\\r?\n)++) | (?P<end>&&|\|\|?|;) | (?P<open>\$*+[({]) | (?P<close>[)}])
      | \\"[^"\n]*?\\" | "[^"\n]*+" | '[^'\n]*+' | (?P<comma>,) | [^\s\\&|;$(){}"',]++ | \$++ | .""",
    re.VERBOSE | re.ASCII | re.DOTALL,
)
# The functions that pass their arguments on, and how many commas separate those. Any further comma is text.
_SEPARATORS = {"strip": 0, "eval": 0, "addprefix": 1, "if": 2, "foreach": 2}
_SEPARATORS |= dict.fromkeys(("or", "and", "call"), sys.maxsize)
_OPEN_FUNCTION = re.compile(rf"({'|'.join(_SEPARATORS)})\s")


class Line(NamedTuple):
    """The offsets leave out any comment, and an assignment's variable and operator."""

    start: int
    end: int
    kind: Literal["assignment", "recipe", "rule", "directive"]
    variable: str = ""


def parse(text: str) -> Iterator[Line]:
    in_rule = False
    defining = ""
    for match in _LINE.finditer(text):
        start, end = match.start(), match.end() - match[0].endswith("\r")
        stripped = match[0].strip()
        if not stripped or stripped.startswith("#"):
            continue
        if defining:
            if stripped.startswith("endef"):
                defining = ""
            else:
                yield Line(start, end, "assignment", defining)
            continue
        if in_rule and text[start] == "\t":
            yield Line(start, end, "recipe")
            continue
        if "#" in stripped and (code := _BEFORE_COMMENT.match(text, start, end)):
            end = code.end()
        directive = _DIRECTIVE.match(text, start, end)
        if definition := _DEFINE.match(text, start, end):
            defining = definition[1]
        elif (assignment := _ASSIGNMENT.match(text, start, end)) and not stripped.startswith(("if", "else ")):
            in_rule = False
            yield Line(assignment.end(), end, "assignment", assignment[1])
        elif _has_outer_colon(text, start, end) and not (directive and not stripped.startswith("$")):
            in_rule = True
            recipe = text.find(";", start, end)
            yield Line(start, end if recipe < 0 else recipe, "rule")
            if recipe >= 0:
                yield Line(recipe + 1, end, "recipe")
        else:
            yield Line(start, end, "directive")


def references(text: str, line: Line) -> list[str]:
    return [match[1] for match in _REFERENCE.finditer(text, line.start, line.end)]


def commands(text: str, line: Line) -> list[list[Word]]:
    """The words of each shell command.

    A reference or function call is part of a word, except that functions which pass their arguments on,
    such as `$(if ...)`, are looked into.
    """
    result: list[list[Word]] = [[]]
    # For each open bracket, how many more commas separate; None if its content is part of a word.
    enclosing: list[int | None] = []
    opaque = 0
    start = -1
    for match in _WORD_PART.finditer(text, line.start, line.end):
        kind = match.lastgroup
        splits = kind in ("space", "end")
        if kind == "comma" and enclosing and (commas := enclosing[-1]):
            enclosing[-1] = commas - 1
            splits = True
        elif kind == "open":
            function = None if opaque else _OPEN_FUNCTION.match(text, match.end(), line.end)
            enclosing.append(_SEPARATORS[function[1]] if function else None)
            splits = function is not None
            opaque += not splits
        elif kind == "close" and enclosing:
            splits = enclosing.pop() is not None
            opaque -= not splits
        if splits and not opaque:
            if start >= 0:
                result[-1].append(Word(start, match.start(), text[start : match.start()]))
            if kind != "space":
                result.append([])
            start = -1
        elif start < 0:
            start = match.start()
    if start >= 0:
        result[-1].append(Word(start, line.end, text[start : line.end]))
    return [words for words in result if words]


def _has_outer_colon(text: str, start: int, end: int) -> bool:
    depth = 0
    for character in text[start:end]:
        depth += (character in "({") - (character in ")}")
        if character == ":" and depth == 0:
            return True
    return False
