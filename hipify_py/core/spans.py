"""Ranges of offsets in a file."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

Span = tuple[int, int]


class Regions:
    """A set of offsets, made of ranges that may nest or overlap."""

    def __init__(self, spans: Iterable[Span] = ()) -> None:
        self._bounds: list[int] = []
        for start, end in sorted(spans):
            if self._bounds and start <= self._bounds[-1]:
                self._bounds[-1] = max(end, self._bounds[-1])
            else:
                self._bounds += start, end

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._bounds, offset) % 2 == 1

    def overlaps(self, start: int, end: int) -> bool:
        return start in self or bisect_right(self._bounds, start) < bisect_right(self._bounds, end - 1)

    def __iter__(self) -> Iterator[Span]:
        return zip(self._bounds[::2], self._bounds[1::2], strict=True)

    def __bool__(self) -> bool:
        return bool(self._bounds)
