"""Read nvcc's command line."""

import os
import re
import shlex
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify_py.buildfiles.nvcc_table import Option, options_table
from hipify_py.core.errors import HipifyError

_JOINED_VALUE = re.compile(r"(-[DUILlO]|-isystem|-[mt](?=\d))(.+)", re.DOTALL)
_LIST_ITEM = re.compile(r'(?:\\.|"(?:\\.|[^"\\])*"|[^,])+', re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_FOR_THE_LINKER = ("-Wl,", "-l", "-L")
_MOST_OPTION_FILES = 1000
_SAME_AS = {
    "--output-file": "-o",
    "--optimize": "-O",
    "--dependency-output": "-MF",
    "--dependency-target-name": "-MT",
}


class Input(NamedTuple):
    path: str


class Invocation(NamedTuple):
    """One call of nvcc, with each option in gcc's spelling and under the step that takes it."""

    own: dict[str, list[str]]
    """The values of the options that the stand-in acts on itself, by their short names."""
    compile: list[str]
    gpu: list[str]
    host: list[str]
    """For the host compiler, when it compiles and when it links."""
    link: list[str | Input]
    """The input files among the linker's options, since their order matters."""
    warnings: list[str]

    @property
    def inputs(self) -> list[str]:
        return [word.path for word in self.link if isinstance(word, Input)]

    def value(self, name: str, default: str = "") -> str:
        return self.own.get(name, [default])[-1]

    def has(self, *names: str) -> bool:
        return not self.own.keys().isdisjoint(names)


def parse(arguments: Sequence[str]) -> Invocation:
    """Raises HipifyError, naming the option, for one that nvcc lacks or that has no equivalent."""
    call = Invocation({}, [], [], [], [], [])
    pending = deque(arguments)
    unknown = []
    files_read = 0
    while pending:
        word = pending.popleft()
        option, value = _read_option(word, pending)
        if word.startswith("@") or (option and option.name == "-optf"):
            for path in reversed(list(_items(value)) if option else [word[1:]]):
                if (files_read := files_read + 1) > _MOST_OPTION_FILES:
                    raise HipifyError(f"the file of options {path} includes itself")
                pending.extendleft(reversed(read_words(path)))
        elif option:
            _apply(call, option, word, value)
        elif word.startswith("-") and word != "-":
            unknown.append(word)
            (call.link if word.startswith(_FOR_THE_LINKER) else call.host).append(word)
        else:
            call.link.append(Input(word))
    forwards = call.has(*(f"-forward-unknown-{to}" for to in ("to-host-compiler", "to-host-linker", "opts")))
    if unknown and not forwards:
        raise HipifyError(
            f"nvcc has no option {unknown[0]}; pass the host compiler's options with -Xcompiler"
        )
    return call


def read_words(path: str) -> list[str]:
    try:
        with open(path, "rb") as file:
            return shlex.split(os.fsdecode(file.read()))
    except (OSError, ValueError) as error:
        raise HipifyError(f"cannot read the options in {path}: {error}") from error


def _read_option(word: str, pending: deque[str]) -> tuple[Option | None, str]:
    name, joined, value = word.partition("=")
    if name not in options_table():
        if not (found := _JOINED_VALUE.fullmatch(word)):
            return None, ""
        name, joined, value = found[1], "=", found[2]
    rows = options_table()[name]
    if rows[0].value == "-":
        return (None, "") if joined else (rows[0], "")
    if name == "-Werror" and not joined and (not pending or pending[0].startswith("-")):
        return rows[-1], ""  # The host compiler's option of that name, which has no value.
    if not joined:
        if not pending:
            raise HipifyError(f"{name} needs a value")
        value = pending.popleft()
    for row in rows:
        if row.accepts(value):
            return row, value
    raise HipifyError(f"{name} cannot be {value!r}; write {' or '.join(row.value for row in rows)}")


def _apply(call: Invocation, option: Option, word: str, value: str) -> None:
    values = list(_items(value)) if option.value == "," else [value]
    if option.action == "host":
        call.host.extend(part for item in values for part in _shell_words(item))
    elif option.action == "linker":
        call.link.extend(one for item in values for part in _shell_words(item) for one in ("-Xlinker", part))
    elif option.name == "-pg":
        call.host.append("-pg")
    elif option.use == "own":
        call.own.setdefault(_SAME_AS.get(option.name, option.name), []).extend(values)
    elif option.action == "refuse":
        raise HipifyError(f"{word} has no equivalent on AMD. {option.text}")
    elif option.action == "warn":
        call.warnings.append(f"{word} is left out. {option.text}")
    elif option.use != "-":
        for item in values:
            words = option.replacement(item if option.text.startswith("-D") else item.replace('"', ""))
            getattr(call, option.use).extend(words)


def _items(value: str) -> Iterator[str]:
    """nvcc splits a list at each comma that is neither escaped nor between double quotes."""
    return (_ESCAPE.sub(r"\1", item) for item in _LIST_ITEM.findall(value))


def _shell_words(text: str) -> list[str]:
    """nvcc puts these options on a shell's command line as they are."""
    try:
        return shlex.split(text)
    except ValueError as error:
        raise HipifyError(f"cannot split the options {text!r}: {error}") from error
