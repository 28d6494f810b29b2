"""For each finding code, a small project that draws it, and the fix.

`code_examples/CODE.toml` has two tables, `problem` and `fix`, with the fields of `Step`. A project starts
with an empty folder `src` and the settings `source = "src"` and `output = "hip"`, to which a file called
`hipify-py.toml` adds. A comment that holds only the code marks the line of the finding.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("code_examples")


class Listing(NamedTuple):
    """A file with its path, or commands with no path."""

    path: str
    text: str


@dataclass(frozen=True)
class Step:
    """Files to write, by path, and then shell commands to run."""

    advice: str = ""
    files: Mapping[str, str] = field(default_factory=dict)
    commands: Sequence[str] = ()

    @property
    def listings(self) -> list[Listing]:
        session = [Listing("", "\n".join(f"$ {command}" for command in self.commands))]
        files = [Listing(path, text.rstrip()) for path, text in self.files.items()]
        return files + session if self.commands else files


@dataclass(frozen=True)
class Example:
    problem: Step
    fix: Step

    @property
    def command(self) -> str:
        """The command that reports the finding before the fix, and not after it."""
        return self.problem.commands[-1] if self.problem.commands else "hipify-py translate"


def example_of(code_id: str) -> Example | None:
    path = FOLDER / f"{code_id}.toml"
    if not path.exists():
        return None
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return Example(Step(**tables["problem"]), Step(**tables["fix"]))
