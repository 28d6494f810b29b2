"""Regular expressions that are compiled on first use. Compiling them all takes a tenth of a small run."""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        member = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, member)
        return member


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Use its methods: the functions of `re` do not take it."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))
