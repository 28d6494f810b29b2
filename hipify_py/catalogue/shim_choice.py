"""Pick the shims that a tree uses, and cut them to fit."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from hipify_py.catalogue.hidden_names import HIDING_SHIM, hiding_shim, listed_in, ordinary_names
from hipify_py.catalogue.shim_parts import is_optional, known_part, overloading_parts, parts_named
from hipify_py.catalogue.shimset import included_shims, shim_files, shipped_shim
from hipify_py.core.words import words_of
from hipify_py.settings import Settings

ANY_HEADER = "*"
"""Among `Usage.headers`, stands for code that cannot be read: what a macro includes, or pastes together."""

_INCLUDE = re.compile(r"#[ \t]*include[ \t]*<(.*?)>")
_INCLUDE_LINE = re.compile(rb"(?m)^[ \t]*#[ \t]*include.*\n")
_NOT_CODE = re.compile(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"', re.DOTALL)


class Usage(NamedTuple):
    """What one file asks of the shims."""

    shims: tuple[str, ...] = ()
    """Those that it includes."""
    parts: tuple[str, ...] = ()
    """The optional ones whose names it has."""
    macros: tuple[str, ...] = ()
    """Its words that may be macros, and that a shim or one of AMD's headers has too."""
    headers: tuple[str, ...] = ()
    """The file names that it includes, less the shims and the standard and AMD's headers."""


def chosen_shims(
    usages: Collection[Usage], paths: Iterable[str], settings: Settings, *, whole: bool = False
) -> dict[str, bytes]:
    """The contents of the shims for the tree that has the files `paths`, by path under the shim folder.

    With `whole`, none of those that the included ones lead to is left out.
    """
    roots = {name for usage in usages for name in usage.shims}
    wanted = roots | {name for usage in usages for name in usage.parts}
    file_names = {path.rpartition("/")[2] for path in paths}
    if not all(file_names.issuperset(usage.headers) for usage in usages):
        wanted |= overloading_parts()  # Code that is out of sight may call `min`.
    texts = {name: data.decode("latin-1") for name, data in shim_files(roots, settings).items()}
    kept = _with_needs(wanted | {name for name in texts if whole or not is_optional(name)}, texts)
    chosen = {name: _cut(texts[name], kept, texts).encode("latin-1") for name in sorted(kept)}
    if HIDING_SHIM in chosen:
        macros = {name for usage in usages for name in usage.macros}
        macros.update(macro.partition("=")[0] for macro in (*settings.build_macros, *settings.hip_macros))
        macros.update(*(_words(texts[name]) for name in kept - {HIDING_SHIM} if name.startswith("hipify/")))
        chosen[HIDING_SHIM] = hiding_shim(macros & ordinary_names())
    return chosen


def is_cut_from_shipped(name: str, data: bytes) -> bool:
    """Whether `chosen_shims` could have made this for some tree."""
    if name == HIDING_SHIM:
        return data == hiding_shim(listed_in(data))
    shipped = shipped_shim(name)
    return shipped is not None and _INCLUDE_LINE.sub(b"", data) == _INCLUDE_LINE.sub(b"", shipped)


def _with_needs(wanted: set[str], texts: Mapping[str, str]) -> set[str]:
    kept: set[str] = set()
    while pending := (wanted & texts.keys()) - kept:
        kept |= pending
        wanted = {needed for name in pending - {HIDING_SHIM} for needed in _needs(name, texts[name])}
    return kept


def _needs(name: str, text: str) -> Iterable[str]:
    if part := known_part(name):
        return part.needs
    return parts_named(_words(text), text) | included_shims(text.encode("latin-1"))


def _words(text: str) -> set[str]:
    return words_of(_INCLUDE.sub("", _NOT_CODE.sub(" ", text)))


def _cut(text: str, kept: set[str], texts: Mapping[str, str]) -> str:
    """Each shim that is left out gives way to the headers that it includes."""
    if kept.issuperset(texts.keys() & _INCLUDE.findall(text)):
        return text
    lines: list[str] = []
    seen: set[str] = set()
    for line in text.splitlines(keepends=True):
        include = _INCLUDE.match(line.lstrip())
        if include and include[1] in texts and include[1] not in kept:
            lines += (f"#include <{header}>\n" for header in _stand_ins(include[1], kept, texts, seen))
            continue
        if include:
            seen.add(include[1])
        elif line.lstrip().startswith("#"):
            seen = set()  # What was included under one condition is not there under another.
        lines.append(line)
    return "".join(lines)


def _stand_ins(shim: str, kept: set[str], texts: Mapping[str, str], seen: set[str]) -> Iterator[str]:
    for header in _INCLUDE.findall(texts[shim]):
        if header not in seen:
            seen.add(header)
            is_left_out = header in texts and header not in kept
            yield from _stand_ins(header, kept, texts, seen) if is_left_out else [header]
