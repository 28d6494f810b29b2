"""Which shims may be left out of a tree, and the names that call for each.

`python -m tools.shim_parts` works this out from the shims themselves, and writes `shims/parts.tsv`. A shim
that has changed since then counts as unknown, and is never left out.
"""

import os
import re
import zlib
from collections import defaultdict
from collections.abc import Set
from functools import cache
from typing import NamedTuple

from hipify_py.catalogue.shimset import shim_root, shipped_shim
from hipify_py.core.tables import read_table

PARTS_TABLE = "parts.tsv"
INNER = "::"
"""Marks a name that is declared in the shims' own namespace."""

_NAMES_THE_NAMESPACE = re.compile(r"hipify(?:(?<=namespace hipify)|\w*\s*::)")


class Part(NamedTuple):
    """`names` are those that the shim declares, and are empty if it has any other effect.

    `needs` are the shims whose names it uses.
    """

    checksum: str
    names: frozenset[str]
    needs: tuple[str, ...]


def checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


@cache
def _table() -> dict[str, Part]:
    rows = read_table(os.path.join(shim_root(), PARTS_TABLE))
    return {
        shim: Part(summed, frozenset(names.split()) - {"-"}, tuple(set(needs.split()) - {"-"}))
        for shim, summed, needs, names in rows
    }


@cache
def known_part(shim: str) -> Part | None:
    part = _table().get(shim)
    return part if part and part.checksum == checksum(shipped_shim(shim) or b"") else None


def is_optional(shim: str) -> bool:
    part = known_part(shim)
    return bool(part and part.names)


def spellings(words: Set[str], code: str) -> Set[str]:
    """What the `words` of `code` may refer to. Few files reach into the shims' namespace."""
    return words | {INNER + word for word in words} if _NAMES_THE_NAMESPACE.search(code) else words


def parts_named(words: Set[str], code: str) -> set[str]:
    declaring = _declaring_parts()
    return {shim for name in declaring.keys() & spellings(words, code) for shim in declaring[name]}


@cache
def _declaring_parts() -> dict[str, list[str]]:
    by_name = defaultdict(list)
    for shim, part in _table().items():
        for name in part.names:
            by_name[name].append(shim)
    return by_name


def overloading_parts() -> set[str]:
    """The shims that add to names of HIP's or C's, such as `min`. Without one, code may still compile."""
    return {
        shim
        for shim, part in _table().items()
        if any(not name.lower().startswith(("hipify", INNER)) for name in part.names)
    }
