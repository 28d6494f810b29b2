"""Device functions that a project defines because some CUDA lacked them, and that HIP has."""

import re
from collections.abc import Iterator

from hipify_py.catalogue import Kind
from hipify_py.catalogue.shimset import PREFER_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.cpp.declarations.model import Level, Site, Sort
from hipify_py.cpp.index.own_names import is_defined_in_tree
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

PREFERRED = "HIPIFY_PREFERRED"

_HIP_ATOMIC = re.compile(r"atomic(?:Add|Sub|Min|Max|Exch|CAS|And|Or|Xor|Inc|Dec)(?:_system)?")
_SAYS_BUILT_IN = frozenset({"__device_builtin__", "__cudart_builtin__"})
_ONLY_IN_HIP = frozenset(
    {"__lane_id", "__smid", "__lanemask_lt", "__lanemask_gt", "__lanemask_eq", "__clock", "atomicAddNoRet"}
    | {f"{kind}Atomic{operation}" for kind in ("safe", "unsafe") for operation in ("Add", "Min", "Max")}
)


def prefer(unit: Unit, function: Site) -> Iterator[Outcome]:
    """Mark a function as the winner over HIP's."""
    assert function.signature is not None
    end = function.signature.end
    if not unit.followed_by(end, PREFERRED):
        yield from (Edit(end, end, f" {PREFERRED}"), Need(PREFER_SHIM))


def is_free_function(unit: Unit, site: Site) -> bool:
    """A macro that declares one is taken to be used outside classes and functions."""
    if site.declaration.sort is not Sort.FUNCTION or site.declaration.qualifier:
        return False
    if unit.document.syntax.macro_at(site.offset):
        return unit.document.syntax.block_at(site.offset).parent is None
    return site.declaration.level is Level.NAMESPACE


@rule()
def fallbacks(unit: Unit) -> Iterator[Outcome]:
    for name in unit.catalogued_words | (_ONLY_IN_HIP & unit.words):
        for site in unit.document.sites(name) if _may_collide(unit, name) else ():
            declaration = site.declaration
            if (
                is_free_function(unit, site)
                and not declaration.scope
                and "template" not in declaration.specifiers
            ):
                yield from _fallback(unit, site)


def _fallback(unit: Unit, site: Site) -> Iterator[Outcome]:
    declaration, entry = site.declaration, unit.catalogue.name(site.declaration.name)
    if declaration.is_definition or is_defined_in_tree(unit, declaration.name):
        yield from prefer(unit, site)
    elif entry and entry.target.startswith("hipify_"):
        # It only repeats CUDA's declaration, and would hide the adapter behind a function with no body.
        yield Edit(site.offset, site.offset + len(entry.name), f"{entry.target}_as_declared", covers=True)
    elif _SAYS_BUILT_IN.isdisjoint(declaration.specifiers) and "extern" not in declaration.specifiers:
        yield from prefer(unit, site)


def _may_collide(unit: Unit, name: str) -> bool:
    if name in _ONLY_IN_HIP or _HIP_ATOMIC.fullmatch(name):
        return True
    if not name.startswith(("__", "make_")) or name.endswith("__"):
        return False
    entry = unit.catalogue.name(name)
    return entry is not None and entry.kind is not Kind.UNSUPPORTED
