"""What people call each of the catalogue's libraries."""

from functools import cache
from pathlib import Path
from typing import NamedTuple


class Library(NamedTuple):
    title: str
    on_amd: str


def library_named(name: str) -> Library:
    return _table().get(name, Library(name, "-"))


@cache
def _table() -> dict[str, Library]:
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {name: Library(title, on_amd) for name, title, on_amd in rows}
