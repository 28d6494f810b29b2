"""What the generator is told about each library: libraries.toml, equivalents.tsv and advice.tsv."""

import re
import tomllib
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

from hipify_py.core.tables import read_table

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Library:
    """One table of libraries.toml, which explains the fields."""

    id: str
    title: str
    wrappers: list[str]
    unit: str = ""
    headers: list[str] = field(default_factory=list)
    public: str = ""
    private: str = "(?!)"
    reported: str = ""
    namespace: str = ""
    rules: list[list[str]] = field(default_factory=list)
    by_value: list[list[str]] = field(default_factory=list)
    spare: str = "(?!)"
    ordered: str = "(?!)"
    adapter: list[str] = field(default_factory=list)
    older: str = ""

    def owns(self, name: str, header: str) -> bool:
        return (
            any(fnmatch(header, pattern) for pattern in self.headers)
            and re.match(self.public, name) is not None
            and re.search(self.private, name) is None
        )

    def candidates(self, name: str) -> list[str]:
        """The names that the naming rules propose, best first. A rule also sees the name less `_v2`."""
        spellings = dict.fromkeys([re.sub(r"_v\d(?=$|_64$)", "", name), name])
        return [
            re.sub(pattern, replacement, spelling)
            for spelling in spellings
            for pattern, replacement in self.rules
            if re.search(pattern, spelling)
        ]


@dataclass(frozen=True)
class Unit:
    """NVIDIA headers that are parsed together."""

    include: list[str]
    flags: list[str] = field(default_factory=list)


_SETTINGS = tomllib.loads((_HERE / "libraries.toml").read_text(encoding="utf-8"))
LIBRARIES = {name: Library(name, **table) for name, table in _SETTINGS["library"].items()}
UNITS = {name: Unit(**table) for name, table in _SETTINGS["unit"].items()}
WHEELS: dict[str, list[str]] = _SETTINGS["wheels"]
SAME_LAYOUT: list[str] = _SETTINGS["same_layout"]
FALSE_EQUIVALENTS: str = _SETTINGS["false_equivalents"]
RENAMED_FIELDS: dict[str, str] = _SETTINGS["renamed_fields"]
IRREGULAR_EQUIVALENTS = {row[0]: row[1] for row in read_table(_HERE / "equivalents.tsv")}
_ADVICE = read_table(_HERE / "advice.tsv")


def advice_for(name: str) -> str:
    """What to tell someone who uses an unsupported name. `-` leaves it to the translator's general advice."""
    return next((advice for pattern, advice in _ADVICE if re.search(pattern, name)), "-")
