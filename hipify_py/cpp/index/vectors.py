"""CUDA's vector types, and the project's names for them and for what holds them."""

import re
from bisect import bisect_left
from typing import TYPE_CHECKING

from hipify_py.core.spans import Span
from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.types import SCALARS, Type
from hipify_py.cpp.unit import Unit, per_unit

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_INTEGERS = ("char", "short", "int", "long", "longlong")
_COMPLEX = ("cuComplex", "cuFloatComplex", "cuDoubleComplex", "cufftComplex", "cufftDoubleComplex")
SIZES = dict.fromkeys(_COMPLEX, 2) | {
    f"{scalar}{size}": size
    for scalar in (*_INTEGERS, *(f"u{scalar}" for scalar in _INTEGERS), "float", "double")
    for size in (1, 2, 3, 4)
}
NARROW_FLOATS = frozenset(
    prefix + name for prefix in ("", "__") for name in ("half", "half2", "nv_bfloat16", "nv_bfloat162")
)
_REST_OF_ALIAS = re.compile(r"[^;{]{1,300}+;")
_REST_OF_CLASS_HEAD = re.compile(r"((?:[\w\s]|\(\w*+\)|::){0,200}+)(?:[<:][^;{}]{0,300}+)?\{")
_MOST_ROUNDS = 6


def vector_size(found: Type) -> int:
    """0 unless this is one of CUDA's vectors, or a pointer to one or an array of them."""
    declaration = found.declaration
    is_cudas = (
        declaration is None
        or not declaration.is_definition
        or (declaration.is_global and bool(declaration.guards))
    )
    return SIZES.get(found.name, 0) if is_cudas else 0


@Fact
def vector_holders(project: "Project", path: str) -> tuple[str, ...]:
    """The words of this file that may name a vector, an alias of one, or a class that holds one.

    It goes by the scan, and only picks what is worth parsing.
    """
    files = project.visible(path)
    names = {name for each in files for name in project.about(each, _vectors_mentioned) or ()}
    fresh = set(names)
    for _ in range(_MOST_ROUNDS if names else 0):
        pairs = ((each, name) for name in fresh for each in project.using(name, files))
        fresh = {made for each, name in pairs for made in project.about(each, _made_from, name) or ()} - names
        names |= fresh
    return tuple(sorted(names & project.unit(path).words)) if names else ()


@Fact
def sees_cuda(project: "Project", path: str) -> bool:
    """Whether a `float4` that the project does not declare is CUDA's, and not that of some other library."""
    return any(project.about(each, _is_for_cuda) for each in project.visible(path))


def _is_for_cuda(unit: Unit) -> bool:
    return unit.is_cuda_file or unit.has_device_code or unit.includes_cuda_header


def _vectors_mentioned(unit: Unit) -> frozenset[str]:
    return unit.words.intersection(SIZES)


def _made_from(unit: Unit, name: str) -> set[str]:
    """The macros, aliases and classes whose definitions have `name`."""
    made: set[str] = set()
    offsets = unit.find(name)
    for (start, end), names in _definitions(unit):
        if bisect_left(offsets, start) < bisect_left(offsets, end):
            made.update(names)
    return made


@per_unit
def _definitions(unit: Unit) -> list[tuple[Span, list[str]]]:
    """The text of each, with the words that may be its name."""
    found = [(macro.body, [macro.name]) for macro in unit.document.macros if macro.parameters is None]
    for offset, word in unit.find_all(("typedef", "using", "struct", "class", "union")):
        start = offset + len(word)
        if word in ("typedef", "using") and (rest := _REST_OF_ALIAS.match(unit.code, start)):
            words = [each for each in unit.words_in(rest.span()) if each.isidentifier()]
            found.append((rest.span(), words[:1] if word == "using" else words[1:]))
        elif (head := _REST_OF_CLASS_HEAD.match(unit.code, start)) and (end := unit.closing(head.end() - 1)):
            words = [each for each in unit.words_in(head.span(1)) if each.isidentifier() and each != "final"]
            found.append(((start, end), [*words[-1:], unit.word_at(unit.skip_space(end + 1))]))
    return [(span, [name for name in names if name and name not in SCALARS]) for span, names in found]
