"""Strings that name a `.cu` file, which a program reads when it runs and which translation renames."""

import re
from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.core.filekinds import output_name
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.own_names import includes_library
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

NAME_FOLLOWS = Code(
    "HP522",
    "file-name-follows",
    Severity.NOTE,
    "A string names a `.cu` file of the tree, and now names its translation.",
    "The program is taken to read the file when it runs, since it opens files or uses NVRTC. A script that "
    "installs or copies the file has to use the new name too. With `keep-names`, no name changes.",
)
NAME_STAYS = Code(
    "HP523",
    "file-name-stays",
    Severity.WARNING,
    "A string may name a `.cu` file that translation renames, and is left as written.",
    "Either the name is put together when the program runs, or nothing shows that the file is read. If it is "
    "read, it will not be found, because it now ends in `.hip`. Set `keep-names`.",
)

_SUFFIX = ".cu"
_ENDS_A_STRING = re.compile(r'\.cu(?:\\?"|>)')
_PATH = re.compile(r"(?:\S*/)?([^\s/]*)\.cu")
_INCLUDE_IN_STRING = re.compile(r'#\s*include\s*\\?["<](?:[^\s">]*/)?([^\s/">]*)\.cu(?=\\?[">])')
_MADE_AT_RUN_TIME = re.compile(r"|.*(?:%s|\{\})")
_OPENERS = frozenset({"fopen", "ifstream", "fstream", "open"})
_KEEP_NAMES = "If the program reads the file, set keep-names."


@rule()
def named_kernel_files(unit: Unit) -> Iterator[Outcome]:
    if unit.settings.keep_names or not _ENDS_A_STRING.search(unit.text):
        return
    in_directives = {include.start + 1 for include in unit.document.includes}
    for offset, text in unit.strings():
        if _SUFFIX in text and offset not in in_directives:
            path = _PATH.fullmatch(text)
            for found in [path] if path else _INCLUDE_IN_STRING.finditer(text):
                yield from _named(unit, offset + found.start(1), found[1])


def _named(unit: Unit, offset: int, stem: str) -> Iterator[Outcome]:
    name = stem + _SUFFIX
    if _MADE_AT_RUN_TIME.fullmatch(stem):
        if includes_library(unit, "nvrtc"):
            yield Report(NAME_STAYS, offset, "this may name a .cu file, which now ends in .hip", _KEEP_NAMES)
    elif names_another_file(unit, name):
        renamed = output_name(name, unit.settings)
        if _OPENERS.isdisjoint(unit.words) and not includes_library(unit, "nvrtc"):
            yield Report(NAME_STAYS, offset, f"{name} is now called {renamed}", _KEEP_NAMES)
        else:
            yield Edit(offset, offset + len(name), renamed)
            help = "Use that name wherever the file is installed or copied."
            yield Report(NAME_FOLLOWS, offset, f"this now names {renamed}, the translation of {name}", help)


@Fact
def names_another_file(project: Project, path: str, name: str) -> bool:
    """A file's own name is only a label, such as the one that NVRTC puts in its messages."""
    return any(other != path and other.rpartition("/")[2] == name for other in project.paths)
