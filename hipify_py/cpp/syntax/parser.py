"""Parse one statement with tree-sitter, which knows no macros and few of nvcc's qualifiers."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import tree_sitter

_ARGUMENTS = r"\s*+\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)"
_QUALIFIER = re.compile(
    r"__(?:(?:attribute__|align__|builtin_align__|launch_bounds__|cluster_dims__|maxnreg__|declspec)"
    rf"{_ARGUMENTS}"
    r"|(?:host|device|global|shared|constant|managed|forceinline|noinline|inline|restrict|grid_constant"
    r"|device_builtin)__\b)"
    rf"|_Pragma{_ARGUMENTS}|HIPIFY_PREFERRED\b"
)
_MACRO = rf"\b[A-Z][A-Z\d_]++\b(?:{_ARGUMENTS})?"
_MACRO_BEFORE_CLASS_NAME = re.compile(
    rf"(?:(?<=\bstruct\s)|(?<=\bclass\s))\s*+{_MACRO}(?=\s++(?!final\b)\w++\s*+(?::(?!:)|\{{|final\b))"
)
_POSSIBLE_MACRO = re.compile(rf"{_MACRO}(?=\s++[A-Za-z_~])|(?<=\))\s*+{_MACRO}(?=\s*+[{{;])")
_BODY_AND_SEMICOLON = re.compile(r"\)[\s\w]*+\{\s*+\}\s*+;\Z")
_ASSIGNS = re.compile(r"\s*+return\b|(?:(?!operator)[^(=])*+=")
_MOST_MACROS = 4


@cache
def parser() -> "tree_sitter.Parser":
    import tree_sitter_cuda
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_cuda.language()))


def parse_statement(before: str, text: str, after: str, *, is_element: bool) -> "tree_sitter.Node":
    """The first reading with no syntax error, or else the plainest.

    Offsets count from the start of `before`.
    """
    endings = [text] if is_element else _endings(text)
    trees = []
    for reading in (each for ending in endings for each in _readings(ending)):
        data = (before + reading + after).encode("ascii", "replace").replace(b"$", b"_")
        trees.append(parser().parse(data).root_node)
        if not trees[-1].has_error:
            return trees[-1]
    return trees[0]


def _endings(text: str) -> list[str]:
    """`f() {};` would read as a variable with an initialiser, and a macro's body has no semicolon."""
    text = text.rstrip()
    if _BODY_AND_SEMICOLON.search(text) and not _ASSIGNS.match(text):
        return [text[:-1], text]
    return [text] if text.endswith(";") else [text, text + ";"] if text.endswith("}") else [text + ";"]


def _readings(text: str) -> Iterator[str]:
    """A word in capitals may be a macro for a qualifier, so these are left out one by one."""
    text = _MACRO_BEFORE_CLASS_NAME.sub(_spaces, _QUALIFIER.sub(_spaces, text))
    yield text
    for _ in range(_MOST_MACROS):
        text, found = _POSSIBLE_MACRO.subn(_spaces, text, count=1)
        if not found:
            return
        yield text


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
