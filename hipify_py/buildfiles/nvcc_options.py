"""Translate a sequence of nvcc's options, wherever it was written."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify_py.buildfiles import codes
from hipify_py.buildfiles.libraries import IN_SHIMS, NO_EQUIVALENT, equivalent_of
from hipify_py.buildfiles.nvcc_table import HOST_ARITHMETIC, Option, options_table
from hipify_py.core.findings import Code

_PLAIN_COMPILER = re.compile(
    r"(?:.*/)?(?:[\w-]+-)?(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|cl|bin/?)(?:-[\d.]+|\.exe)?"
)
NO_EQUIVALENT_HELP = "Make the part that needs it optional, or write an override for this build file."


class Problem(NamedTuple):
    code: Code
    message: str
    help: str


class Change(NamedTuple):
    """`length` words from `first` on give way to `words`; None keeps them."""

    first: int
    length: int
    words: list[str] | None
    problem: Problem | None = None


def takes_value(word: str) -> bool:
    return any(option.takes_any_value and option.seen != "never" for option in options_table().get(word, ()))


def find_changes(
    words: Sequence[str], *, for_nvcc: bool, architecture: Sequence[str] = ()
) -> Iterator[Change]:
    """The changes that make `words` right for hipcc.

    Without `for_nvcc`, the words may be another tool's, and only options that nvcc alone has are changed.
    `architecture` replaces each option that names NVIDIA's GPUs.
    """
    index = 0
    while index < len(words):
        change = _change_at(words, index, for_nvcc, architecture) if words[index].startswith("-") else None
        if change and change.words != list(words[index : index + change.length]):
            yield change
        index += change.length if change else 1


def translate_options(words: Sequence[str]) -> tuple[list[str], list[Problem]]:
    """hipcc's options for a whole nvcc command line, less those that name GPUs or have no equivalent."""
    result = list(words)
    changes = list(find_changes(words, for_nvcc=True))
    for change in reversed(changes):
        result[change.first : change.first + change.length] = change.words or []
    return result, [change.problem for change in changes if change.problem]


def _change_at(
    words: Sequence[str], index: int, for_nvcc: bool, architecture: Sequence[str]
) -> Change | None:
    name, joined, value = words[index].partition("=")
    if name not in options_table():
        return _library_change(name[2:], index) if name.startswith("-l") and not joined else None
    separate = not joined and index + 1 < len(words)
    given = _unquote(words[index + 1] if separate else value)
    for option in options_table()[name]:
        if option.seen == "never" or (option.seen == "nvcc" and not for_nvcc):
            continue
        if option.value == "-":
            if not joined:
                return _apply(option, name, "", index, 1, architecture)
        elif option.accepts(given):
            if option.action == "linker" and not joined and name == "-Xlinker" and "," not in given:
                return Change(index, 1 + separate, list(words[index : index + 2]))
            return _apply(option, name, given, index, 1 + separate, architecture)
    return None


def _apply(
    option: Option, name: str, value: str, first: int, length: int, architecture: Sequence[str]
) -> Change:
    match option.action:
        case "replace":
            values = _split(value) if option.value == "," and "," in value else [value]
            return Change(first, length, [word for one in values for word in option.replacement(one)])
        case "architecture":
            return Change(first, length, list(architecture))
        case "host":
            return Change(first, length, _host_options(value))
        case "linker":
            return Change(first, length, ["-Wl," + ",".join(_split(value))])
        case "compiler" if _may_be_wrapper(value):
            problem = Problem(codes.NEEDS_REVIEW, f"{name} {value} is left out", option.text)
            return Change(first, length, [], problem)
        case "warn":
            return Change(first, length, [], Problem(codes.NEEDS_REVIEW, f"{name} is left out", option.text))
        case "refuse":
            advice = option.text + (f" Or: {codes.USE_THE_STAND_IN}" if option.use == "own" else "")
            problem = Problem(codes.UNSUPPORTED_OPTION, f"hipcc has no equivalent of nvcc's {name}", advice)
            return Change(first, length, None, problem)
    return Change(first, length, [])


def _may_be_wrapper(compiler: str) -> bool:
    """Of a variable, only the name can tell."""
    return "mpi" in compiler.lower() or not ("$" in compiler or _PLAIN_COMPILER.fullmatch(compiler))


def _library_change(name: str, index: int) -> Change | None:
    equivalent = equivalent_of(name)
    if equivalent == NO_EQUIVALENT:
        problem = Problem(
            codes.UNSUPPORTED_LIBRARY, f"the library {name} has no equivalent on AMD", NO_EQUIVALENT_HELP
        )
        return Change(index, 1, None, problem)
    return (
        None
        if equivalent is None
        else Change(index, 1, [] if equivalent == IN_SHIMS else [f"-l{equivalent}"])
    )


def _host_options(value: str) -> list[str]:
    options = []
    for option in _split(value):
        options += ["-Xarch_host", option] if option.startswith(HOST_ARITHMETIC) else [option]
    return options


def _split(value: str) -> list[str]:
    """Split at commas and spaces, but not inside a variable reference or an option's own list."""
    parts, depth = [""], 0
    for character in value.replace("\\,", "\0"):
        depth += (character in "({") - (character in ")}")
        in_list = character == "," and parts[-1].startswith(("-Wl", "-Wa,", "-Wp,"))
        if depth <= 0 and character in ", \t" and not in_list:
            parts.append("")
        else:
            parts[-1] += character
    return [_unquote(part).replace("\0", ",") for part in parts if part]


def _unquote(value: str) -> str:
    for quote in ('\\"', '"', "'"):
        if len(value) >= 2 * len(quote) and value.startswith(quote) and value.endswith(quote):
            return value[len(quote) : -len(quote)]
    return value
