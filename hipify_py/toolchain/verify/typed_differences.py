"""Differences from CUDA that depend on types, read from the syntax tree that clang prints."""

import re
from collections.abc import Iterable, Iterator

from hipify_py.cpp.index.vectors import SIZES
from hipify_py.toolchain.verify.diagnostics import CompileError, Locator

DUMP_OPTIONS = ("-fsyntax-only", "-Xclang", "-ast-dump")
HELP = "Write every element, or start from {} and set .x."

_VECTOR_NAME = re.compile(rf"\b(?:{'|'.join(SIZES)}|hip\w*Complex)\b")
_ONE_VALUE = re.compile(r"\{(?!\s*+0[.0f]*+\s*+\})\s*+[^\s{};](?:[^{},;(]|\([^{};]*?\))*+\}")
# A vector of two or more elements, built by the constructor that takes one number.
_FROM_ONE_VALUE = re.compile(
    r"CXX(?:Construct|TemporaryObject)Expr 0x\w+ <(?P<range>[^\n]*?)> (?:'[^'\n]*':)?"
    r"'(?:const )?(?:struct )?HIP_vector_type<(?P<element>[\w ]+), (?P<size>[234])U?>' "
    r"'void \([\w ]+\)[^'\n]*' list[^\n]*\n(?P<value>[^\n]*)"
)
_ZERO = re.compile(r"Literal .*' 0(?:\.0+e\+00)?$")
# clang leaves out the file and the line wherever they are those that it printed last.
_LINE = re.compile(r"(?:<|, |> )(?P<path>[^<>,\n']+?):(?P<line>\d+):\d+")
_COLUMN = re.compile(r":(\d+)(?:,|$)")


def may_have_some(texts: Iterable[str]) -> bool:
    """Whether a translation unit's files make it worth printing its tree, which takes tens of megabytes."""
    texts = list(texts)
    return any(map(_VECTOR_NAME.search, texts)) and any(map(_ONE_VALUE.search, texts))


def repeated_elements(dump: str, locator: Locator) -> Iterator[CompileError]:
    for found in _FROM_ONE_VALUE.finditer(dump):
        path, line = _last_place(dump, found.start("range") + len(found["range"].partition(",")[0]))
        if (source := locator.source_of(path)) and not _ZERO.search(found["value"]):
            column = _COLUMN.search(found["range"])
            message = (
                f"a vector of {found['size']} {found['element']} is built from one value here: CUDA fills "
                "the rest with zeros, and HIP before ROCm 7 repeats it"
            )
            yield CompileError(source, line, int(column[1]) if column else 0, message)


def _last_place(dump: str, end: int) -> tuple[str, int]:
    reach = 2000
    while True:
        places = list(_LINE.finditer(dump, max(end - reach, 0), end))
        paths = [place["path"] for place in places if place["path"] != "line"]
        if paths or reach > end:
            return (paths[-1], int(places[-1]["line"])) if paths else ("", 0)
        reach *= 4
