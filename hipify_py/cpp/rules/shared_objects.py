"""Shared variables of a class with a constructor. nvcc skips the constructor, and clang refuses them."""

from collections.abc import Iterator

from hipify_py.core.edits import Edit
from hipify_py.cpp.declarations.model import Level, Site, Sort
from hipify_py.cpp.declarations.reading import declared_name
from hipify_py.cpp.index.constructors import is_constructed, is_used_with_constructed_class
from hipify_py.cpp.index.functions import function_at
from hipify_py.cpp.index.lookup import place_at
from hipify_py.cpp.index.types import SCALARS, Type, types_of
from hipify_py.cpp.index.vectors import NARROW_FLOATS, SIZES
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

_SHARED = "__shared__"
_PLAIN = frozenset({*SCALARS, *SIZES, *NARROW_FLOATS, "volatile", "typename", "hipify_unconstructed"})


@rule({_SHARED})
def shared_objects(unit: Unit) -> Iterator[Outcome]:
    for offset in unit.find(_SHARED):
        start = unit.skip_space(offset + len(_SHARED))
        sites = (
            []
            if unit.word_at(start) in _PLAIN or unit.token_before(offset) == "extern"
            else _declared(unit, start)
        )
        if any(_has_constructor(unit, site) for site in sites):
            yield from _without_constructor(unit, sites)


def _declared(unit: Unit, offset: int) -> list[Site]:
    """The variables of the declaration at `offset`, if it is a plain one inside a function."""
    node = unit.document.syntax.node_at(offset)
    owner = next((outer for outer in node.ancestors() if outer.type == "declaration"), None) if node else None
    if owner is None or owner.has_error or (kind := owner.field("type")) is None or kind.start != offset:
        return []
    names = (declared_name(each) or each for each in owner.fields("declarator"))
    sites = [site for name in names if (site := unit.document.site_at(name.start))]
    is_plain = all(
        each.level is Level.LOCAL and each.is_definition and not each.value and "*" not in each.shape
        for each in (site.declaration for site in sites)
    )
    return sites if is_plain and len(sites) == len(owner.fields("declarator")) else []


def _has_constructor(unit: Unit, site: Site) -> bool:
    types = types_of(unit, site.declaration, place_at(unit, site.offset))
    return any(is_constructed(unit, each) or _may_be_constructed(unit, each, site.offset) for each in types)


def _may_be_constructed(unit: Unit, found: Type, offset: int) -> bool:
    """For a template's parameter, which the compiler alone can resolve."""
    function = (
        function_at(unit, offset)
        if found.declaration and found.declaration.sort is Sort.TYPE_PARAMETER
        else None
    )
    if function is None or function.node is None:
        return False
    # The variable becomes a reference, which `[=]` would copy and a jump must not pass.
    is_safe = "[=" not in unit.code_of(function.node.span) and not unit.find("goto", *function.node.span)
    return is_safe and is_used_with_constructed_class(unit, function.declaration.name)


def _without_constructor(unit: Unit, sites: list[Site]) -> Iterator[Edit]:
    owner = sites[0].node
    kind = owner and owner.field("type")
    assert owner is not None
    assert kind is not None
    yield Edit(kind.start, kind.start, "hipify_unconstructed<")
    previous = kind.end
    for site, declarator in zip(sites, owner.fields("declarator"), strict=True):
        name = site.declaration.name
        if previous == kind.end:
            yield Edit(previous, site.offset + len(name), "", covers=True)
        else:
            again = f"; {_SHARED} hipify_unconstructed<{unit.text[kind.start : kind.end]}"
            yield Edit(previous, site.offset + len(name), " ".join(again.split()), covers=True)
        previous = declarator.end
        yield Edit(previous, previous, f"> hipify_{name}; auto& {name} = hipify_{name}.object()")
