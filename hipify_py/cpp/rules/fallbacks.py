"""Device functions that a project defines because some CUDA lacked them, and that HIP has."""

from collections.abc import Iterator

from hipify_py.catalogue import Kind
from hipify_py.catalogue.shimset import PREFER_SHIM
from hipify_py.core.edits import Edit, Need
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.functions import declaration_end
from hipify_py.cpp.syntax.scopes import inner_scopes, specifiers_before
from hipify_py.cpp.unit import Unit

PREFERRED = "HIPIFY_PREFERRED"

_HIP_ATOMIC = lazy_pattern(r"atomic(?:Add|Sub|Min|Max|Exch|CAS|And|Or|Xor|Inc|Dec)(?:_system)?")
_ONLY_IN_HIP = frozenset(
    {"__lane_id", "__smid", "__lanemask_lt", "__lanemask_gt", "__lanemask_eq", "__clock"}
)


def prefer(unit: Unit, signature_end: int) -> Iterator[Outcome]:
    """Mark the function whose signature ends here as the winner over HIP's."""
    at = unit.skip_space_back(signature_end)
    if unit.token_before(at) != PREFERRED:
        yield Edit(at, at, f" {PREFERRED}")
        yield Need(PREFER_SHIM)


@rule()
def fallbacks(unit: Unit) -> Iterator[Outcome]:
    candidates = [
        name for name in unit.catalogued_words | (_ONLY_IN_HIP & unit.words) if _may_collide(unit, name)
    ]
    inner = None
    for offset, name in unit.find_all(candidates):
        before = unit.token_before(offset)
        call = unit.call_at(offset, name) if before.isidentifier() or before in ("*", "&") else None
        end = declaration_end(unit, call) if call else None
        if end is None or "template" in specifiers_before(unit, offset):
            continue
        inner = inner or inner_scopes(unit, with_named_namespaces=True)
        if offset not in inner:
            yield from prefer(unit, end)


def _may_collide(unit: Unit, name: str) -> bool:
    if name in _ONLY_IN_HIP or _HIP_ATOMIC.fullmatch(name):
        return True
    if not name.startswith(("__", "make_")) or name.endswith("__"):
        return False
    entry = unit.catalogue.name(name)
    return entry is not None and entry.kind is not Kind.UNSUPPORTED
