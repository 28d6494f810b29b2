"""Load the catalogue's tables and look names up in them."""

import os
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

_FOLDER = os.path.dirname(__file__)
_QUALIFIED_NAME = re.compile(r"\w+(?:::\w+)*(?:::)?")
_NO_TWIN = "HIP has nothing like it. Put this code behind `#ifndef __HIPCC__`, or give the file an override."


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


class Catalogue:
    """Rows stay unparsed until they are asked for, since a run meets few of them."""

    def __init__(self, names: dict[str, str], headers: dict[str, str]) -> None:
        self._names = names
        self._headers = headers
        self._parsed: dict[str, Entry] = {}
        self.namespaces = frozenset(name.partition("::")[0] for name in names if "::" in name)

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
        for prefix in self._header_prefixes:
            if path.startswith(prefix):
                entry = _entry(path, self._headers[prefix + "*"])
                return entry._replace(target=entry.target.replace("*", path[len(prefix) :]))
        return None

    def any_name_starts_with(self, prefix: str) -> bool:
        return f"\n{prefix}" in self._name_lines

    def names(self) -> Iterator[Entry]:
        return (_entry(name, row) for name, row in self._names.items())

    def headers(self) -> Iterator[Entry]:
        return (_entry(path, row) for path, row in self._headers.items())

    @cached_property
    def _name_lines(self) -> str:
        return "\n" + "\n".join(self._names)

    @cached_property
    def _header_prefixes(self) -> list[str]:
        return sorted((path[:-1] for path in self._headers if path.endswith("*")), key=len, reverse=True)


@cache
def load_catalogue(mappings: tuple[tuple[str, str], ...] = ()) -> Catalogue:
    """The shipped catalogue, with a project's own `mappings` on top."""
    names = _read_rows("generated") | _read_rows("reviewed")
    headers = _read_rows("headers")
    for old, new in mappings:
        table = names if _QUALIFIED_NAME.fullmatch(old) else headers
        table[old] = f"rename\t{new}\tcustom\t-"
    return Catalogue(names, headers)


def _read_rows(folder: str) -> dict[str, str]:
    rows: dict[str, str] = {}
    for name in sorted(os.listdir(os.path.join(_FOLDER, folder))):
        if name.endswith(".tsv"):
            with open(os.path.join(_FOLDER, folder, name), encoding="utf-8") as table:
                lines = table.read().splitlines()
            rows.update([line.split("\t", 1) for line in lines if line and line[0] != "#"])
    return rows


def _entry(name: str, row: str) -> Entry:
    kind, target, library, note = row.split("\t")
    if note == "-":
        note = _NO_TWIN if kind == Kind.UNSUPPORTED else ""
    return Entry(name, Kind(kind), name if target == "-" else target, library, note)
