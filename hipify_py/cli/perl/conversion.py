"""Translate one file into one file that needs nothing beside it."""

import dataclasses
import os
import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from hipify_py.catalogue import load_catalogue
from hipify_py.catalogue.shim_choice import chosen_shims
from hipify_py.cli.perl.inlining import Inliner
from hipify_py.cli.perl.launch_calls import as_launch_calls
from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.findings import Finding
from hipify_py.cpp.prologue import as_c_string
from hipify_py.cpp.shim_usage import code_usage
from hipify_py.cpp.syntax.source import TooDeepError
from hipify_py.settings import Settings
from hipify_py.translate import translate_source

_LINE_BREAK = re.compile(r"\r\n?|\n")
_UNIT_SUFFIXES = (".cu", ".c", ".cc", ".cpp", ".cxx")
_NAME = re.compile(r"\w+")


class Conversion(NamedTuple):
    """`renamed` counts each pair of a CUDA name and what it became."""

    output: bytes
    findings: list[Finding]
    renamed: Counter[tuple[str, str]]
    lines: int


def convert(
    data: bytes,
    path: str,
    settings: Settings,
    *,
    launch_calls: bool = False,
    line_markers: bool = True,
    whitelist: Collection[str] = (),
) -> Conversion:
    # Scripts choose the output's name themselves, and do not expect includes to change theirs.
    settings = dataclasses.replace(settings, one_off=True, keep_names=True)
    name = _as_source_name(path, settings)
    translation = translate_source(data, name, settings)
    output = translation.output
    before, after = decode(data), decode(output)
    if before and after:
        text = _with_launch_calls(after.text) if launch_calls else after.text
        added_lines = len(_LINE_BREAK.findall(text)) - len(_LINE_BREAK.findall(before.text))
        if translation.shims:
            inliner = Inliner(text, _shims_for(text, name, settings))
            text = inliner.run(as_c_string(path) if line_markers else None, added_lines)
        output = after.encode(text)
    catalogue = load_catalogue(tuple(settings.mappings.items()))
    entries = (
        (catalogue.name(name) or catalogue.header(name), uses) for name, uses in translation.uses.items()
    )
    return Conversion(
        output,
        [found._replace(path=path) for found in translation.findings if _subject(found) not in whitelist],
        Counter({(e.name, e.target): uses for e, uses in entries if e and e.target != e.name}),
        data.count(b"\n"),
    )


def _shims_for(text: str, name: str, settings: Settings) -> dict[str, bytes]:
    """The first copy of a shim that the compiler meets shuts out the others.

    So only a file that is a whole translation unit, with no headers of its own, can do with a part.
    """
    usage = code_usage(text.encode("latin-1"))
    is_header = not name.lower().endswith(_UNIT_SUFFIXES)
    return chosen_shims([usage], (), settings, whole=is_header or bool(usage.headers))


def _as_source_name(path: str, settings: Settings) -> str:
    """hipify-perl translates whatever it is given, such as `a.cu.in` or a copy named `a.hip`."""
    if kind_of(path, settings) in (FileKind.CUDA, FileKind.C_FAMILY):
        return path
    extensions = os.path.basename(path).lower().split(".")[1:]
    return path + (".cu" if "cu" in extensions or "hip" in extensions else ".cuh")


def _with_launch_calls(text: str) -> str:
    try:
        return as_launch_calls(text)
    except TooDeepError:
        return text  # Chevrons compile too.


def _subject(finding: Finding) -> str | None:
    """The identifier that a finding points at."""
    name = _NAME.match(finding.excerpt, finding.column - 1)
    return name[0] if name else None
