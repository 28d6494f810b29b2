"""Load the catalogue's tables and look names up in them."""

import re
from collections.abc import Container, Iterator
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.tables import read_table

CUSTOM = "custom"

_LIBRARY = 3
"""The column."""
_FOLDER = Path(__file__).parent
_QUALIFIED_NAME = re.compile(r"\w+(?:::\w+)*(?:::)?")
_FACT = re.compile(r"(?<!\S)(?=renumbered(?!\S)|\w+=)(equivalent|value|lacks|order|renumbered)=?(\S*)")
_NO_EQUIVALENT = (
    "HIP has nothing like it. Put this code behind `#ifndef __HIPCC__`, or give the file an override."
)


class Kind(StrEnum):
    SAME = "same"
    RENAME = "rename"
    ADAPT = "adapt"
    DIFFERS = "differs"
    UNSUPPORTED = "unsupported"


class Entry(NamedTuple):
    """`target` is what the output says, which is `name` where nothing changes."""

    name: str
    kind: Kind
    target: str
    library: str
    note: str

    @property
    def advice(self) -> str:
        """The note without the facts that it holds for the rules, such as `equivalent=hipFree`."""
        return _FACT.sub("", self.note).strip()

    def fact(self, key: str) -> str | None:
        return dict(_FACT.findall(self.note)).get(key) if key in self.note else None


class Catalogue:
    """Rows stay unparsed until they are asked for, since a run meets few of them."""

    def __init__(self, mappings: tuple[tuple[str, str], ...]) -> None:
        custom = {old: [old, "rename", new, CUSTOM, "-"] for old, new in mappings}
        self._custom_names = {old: row for old, row in custom.items() if _QUALIFIED_NAME.fullmatch(old)}
        self._headers = _read_rows("headers")
        self._headers.update((old, row) for old, row in custom.items() if old not in self._custom_names)
        self._parsed: dict[str, Entry] = {}

    @cached_property
    def namespaces(self) -> frozenset[str]:
        return frozenset([name.partition("::")[0] for name in self._names if "::" in name])

    def name(self, name: str) -> Entry | None:
        if name not in self._parsed:
            if name not in self._names:
                return None
            self._parsed[name] = _entry(name, self._names[name])
        return self._parsed[name]

    def known(self, words: frozenset[str]) -> set[str]:
        return self._names.keys() & words

    def header(self, path: str) -> Entry | None:
        if path in self._headers:
            return _entry(path, self._headers[path])
        if not path.startswith(self._header_prefixes):
            return None
        prefix = next(filter(path.startswith, self._header_prefixes))
        entry = _entry(path, self._headers[prefix + "*"])
        return entry._replace(target=entry.target.replace("*", path[len(prefix) :]))

    def could_be_header(self, path: str) -> bool:
        """Whether some include path would make the file at `path` read as one of these headers."""
        while path and path not in self._headers and not path.startswith(self._header_prefixes):
            path = path.partition("/")[2]
        return bool(path)

    def any_name_starts_with(self, prefix: str) -> bool:
        return f"\n{prefix}" in self._name_lines

    def names(self, libraries: Container[str] | None = None) -> Iterator[Entry]:
        rows = self._names.items()
        return (_entry(name, row) for name, row in rows if libraries is None or row[_LIBRARY] in libraries)

    def headers(self) -> Iterator[Entry]:
        return (_entry(path, row) for path, row in self._headers.items())

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        return _read_rows("generated") | _read_rows("reviewed") | self._custom_names

    @cached_property
    def _name_lines(self) -> str:
        return "\n" + "\n".join(self._names)

    @cached_property
    def _header_prefixes(self) -> tuple[str, ...]:
        prefixes = (path[:-1] for path in self._headers if path.endswith("*"))
        return tuple(sorted(prefixes, key=len, reverse=True))


@cache
def load_catalogue(mappings: tuple[tuple[str, str], ...] = ()) -> Catalogue:
    """The shipped catalogue, with a project's own `mappings` on top."""
    return Catalogue(mappings)


def _read_rows(folder: str) -> dict[str, list[str]]:
    return {row[0]: row for table in sorted((_FOLDER / folder).glob("*.tsv")) for row in read_table(table)}


def _entry(name: str, row: list[str]) -> Entry:
    _, kind, target, library, note = row
    if note == "-":
        note = _NO_EQUIVALENT if kind == Kind.UNSUPPORTED else ""
    return Entry(name, Kind(kind), name if target == "-" else target, library, note)
