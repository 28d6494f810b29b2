"""The table of nvcc's options. nvcc_options.tsv explains its columns."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.tables import read_table

# nvcc gives these to the host compiler alone, while clang would apply them to device code too.
HOST_ARITHMETIC = (
    "-Ofast",
    "-fassociative-math",
    "-ffast-math",
    "-ffinite-math",
    "-ffp-",
    "-fno-signed-zeros",
    "-freciprocal-math",
    "-funsafe-math",
)


class Option(NamedTuple):
    """One row. `name` is its first spelling."""

    name: str
    value: str
    seen: str
    action: str
    use: str
    text: str

    @property
    def takes_any_value(self) -> bool:
        return self.value in ("*", ",")

    def accepts(self, value: str) -> bool:
        if self.takes_any_value:
            return True
        return value.startswith(self.value[:-1]) if self.value.endswith("*") else value == self.value

    def replacement(self, value: str) -> list[str]:
        return [word.replace("{}", value) for word in self.text.split()]


@cache
def options_table() -> dict[str, list[Option]]:
    """The rows for each spelling, of which the first that accepts the value applies."""
    options: dict[str, list[Option]] = {}
    for column, *others in read_table(Path(__file__).with_name("nvcc_options.tsv")):
        spellings = column.split(",")
        for spelling in spellings:
            options.setdefault(spelling, []).append(Option(spellings[0], *others))
    return options
