"""Find the kernel launches of a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify_py.core.spans import Span
from hipify_py.cpp.syntax.source import Source

_OPENING = re.compile(r"<\s*+<\s*+<(?![<=])")
_CLOSING_OR_BRACKET = re.compile(r">\s*+>\s*+>(?=\s*+(?:\(|[\r\n]|\w|\Z))|[(\[{;}]|<\s*+<\s*+<")


class Launch(NamedTuple):
    """`opening` and `closing` are the chevrons, which nvcc lets have spaces among them.

    `configuration` is what stands between them: the grid, the block, the shared memory and the stream.
    """

    opening: Span
    closing: Span
    configuration: list[Span]

    @property
    def start(self) -> int:
        return self.opening[0]


def launches(source: Source) -> Iterator[Launch]:
    for opening in _OPENING.finditer(source.code):
        if source.token_before(opening.start()) != "operator" and (
            closing := _closing(source, opening.end())
        ):
            yield Launch(opening.span(), closing, source.split_at_commas(opening.end(), closing[0]))


def _closing(source: Source, offset: int) -> Span | None:
    while (found := _CLOSING_OR_BRACKET.search(source.code, offset)) and found[0] in "([{":
        offset = (source.closing(found.start()) or len(source.code)) + 1
    return found.span() if found and found[0][0] == ">" else None
