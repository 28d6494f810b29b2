"""What people call each of the catalogue's libraries."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.tables import read_table


class Library(NamedTuple):
    title: str
    on_amd: str


def library_named(name: str) -> Library:
    return _table().get(name, Library(name, "-"))


@cache
def _table() -> dict[str, Library]:
    rows = read_table(Path(__file__).with_suffix(".tsv"))
    return {name: Library(title, on_amd) for name, title, on_amd in rows}
