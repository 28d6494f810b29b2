"""CUDA's vector types, and the project's names for them and for what holds them."""

from typing import TYPE_CHECKING

from hipify_py.cpp.index.facts import Fact
from hipify_py.cpp.index.types import Type
from hipify_py.cpp.unit import Unit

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
_CLASS_KEYS = frozenset({"struct", "class"})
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
    for _ in range(_MOST_ROUNDS):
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
    syntax, made = unit.document.syntax, set()
    has_classes = not _CLASS_KEYS.isdisjoint(unit.words)
    for offset in unit.find(name):
        if macro := syntax.macro_at(offset):
            made |= {macro.name} if macro.parameters is None else set()
            continue
        window = max(offset - 200, 0)
        start = max(window, *(unit.code.rfind(mark, window, offset) + 1 for mark in ";{}("))
        words = unit.words_in((start, offset))
        if "using" in words[:-1]:
            made.add(words[words.index("using") + 1])
        elif "typedef" in words:
            end = unit.code.find(";", offset, offset + 200)
            made.update(word for word in unit.words_in((offset, max(end, offset))) if word.isidentifier())
        elif has_classes and unit.code[start - 1] != "(" and (block := syntax.block_at(offset)).parent:
            head = syntax.head_of(block)
            if not _CLASS_KEYS.isdisjoint(head.split()) and not head.rstrip().endswith((")", "const")):
                after = unit.word_at(unit.skip_space(block.end + 1))
                around = unit.words_at((block.start - 1 - len(head), block.start))
                made.update(word for at, word in around if unit.document.site_at(at))
                made |= {after} if "typedef" in head else set()
    return made
