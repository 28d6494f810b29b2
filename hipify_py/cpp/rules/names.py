"""Replace each CUDA name by what the catalogue gives for it."""

import re
from collections.abc import Iterator

from hipify_py.catalogue import CUSTOM, Entry, Kind
from hipify_py.core.edits import Edit, Use
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.spans import Regions
from hipify_py.cpp.declarations.model import Declaration, Level, Sort, path_of
from hipify_py.cpp.index.builds import NEWEST_RCCL, NVCC_MACROS, OLDEST_RCCL, amd_builds
from hipify_py.cpp.index.conditions import NVIDIA, hip_branches, hip_context, is_reached, is_taken, names_in
from hipify_py.cpp.index.lookup import Owner, candidates, declared_in, macros_named, meaning
from hipify_py.cpp.index.own_names import (
    WARP_SIZE,
    includes_library,
    is_defined_in_tree,
    is_prototype,
    own_names,
)
from hipify_py.cpp.index.waves import follows_shared_code
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.unit import Unit

UNSUPPORTED = Code(
    "HP101",
    "unsupported-name",
    Severity.ERROR,
    "A CUDA name has no equivalent in HIP, and no adapter could be right.",
    "The name is left as written, so hipcc will refuse it. The finding suggests an alternative, as does "
    "`hipify-py explain NAME`. Code behind `#ifndef __HIPCC__` is not reported.",
)
DIFFERS = Code(
    "HP102",
    "behaves-differently",
    Severity.WARNING,
    "A CUDA name compiles on HIP, but may not do what it did.",
    "The finding says what differs, once for each name in a file. Check that the code does not depend on "
    "it, then suppress the finding.",
)

# These have rules of their own.
_HANDLED_ELSEWHERE = frozenset({WARP_SIZE, "__cluster_dims__", *NVCC_MACROS})
# HIP's headers have macros of these names, which would rewrite the project's own.
_DEFINED_BY_HIP = frozenset({"CUDA_SUCCESS"})
_QUALIFIER = re.compile(r"\s*+::\s*+(\w++)")
_LONGEST_CHAIN = 6
_HIP_NAME = re.compile(r"_*(?:hip(?!ify)|HIP(?!IFY)|make_hip|roc[a-z]|miopen)")


@rule(in_hip_branches=True)
def names(unit: Unit) -> Iterator[Outcome]:
    occurrences = list(_occurrences(unit))
    if not occurrences:
        return
    own = dict(own_names(unit))
    for_hip, bridges = hip_branches(unit), _authors_bridges(unit, own)
    has_pastes, has_bridges, has_hip = "##" in unit.code, bool(bridges), bool(for_hip)
    doubtful: dict[Entry, list[int]] = {}
    for start, end, entry in occurrences:
        if has_pastes and (unit.followed_by(end, "##") or unit.token_before(start) == "##"):
            continue  # Only a part of a name.
        if (has_bridges and start in bridges) or (
            has_hip and start in for_hip and not _is_meant_as_cuda(unit, entry)
        ):
            continue
        if own and own.get(entry.name.partition("::")[0]) and _is_the_projects(unit, start, entry):
            if entry.name in _DEFINED_BY_HIP:
                yield Edit(start, end, f"OWN_{entry.name}")
            continue
        yield Use(entry.name)
        if entry.target != entry.name:
            yield Edit(start, end, entry.target.removesuffix("::"))
        if entry.kind in (Kind.UNSUPPORTED, Kind.DIFFERS) and start not in for_hip:
            doubtful.setdefault(entry, []).append(start)
    for entry, offsets in doubtful.items():
        if entry.name in own:
            offsets = [offset for offset in offsets if not _is_supplied(unit, offset, entry)]
        yield from reports_about(unit, entry, offsets)


def is_in_later_rccl(unit: Unit, entry: Entry, offset: int) -> bool:
    """Whether a test of NCCL's version keeps this from the releases of RCCL that are known to lack it."""
    return entry.name.lower().startswith("nccl") and not is_reached(unit, offset, amd_builds(OLDEST_RCCL))


def _occurrences(unit: Unit) -> Iterator[tuple[int, int, Entry]]:
    catalogue = unit.catalogue
    namespaces = catalogue.namespaces & unit.words
    covered = 0
    for start, word in unit.find_all((unit.catalogued_words | namespaces) - _HANDLED_ELSEWHERE):
        if start < covered:
            continue
        if word in namespaces and (qualified := _qualified(unit, start, word)):
            covered, found = qualified
            yield start, covered, found
        elif entry := catalogue.name(word):
            yield start, start + len(word), entry


def _qualified(unit: Unit, start: int, word: str) -> tuple[int, Entry] | None:
    """The longest of the catalogue's `a::b::c` names, or `a::b::` namespaces, that starts here."""
    before = unit.token_before(start)
    if before == "::":
        outer_end = unit.skip_space_back(start) - 2
        if unit.code[outer_end - 1 : outer_end].replace("_", "a").isalnum():
            return None  # Another namespace's member, as in at::cuda.
    chain = [(word, start + len(word))]
    while len(chain) < _LONGEST_CHAIN and (part := _QUALIFIER.match(unit.code, chain[-1][1])):
        chain.append((f"{chain[-1][0]}::{part[1]}", part.end()))
    for name, end in reversed(chain):
        if entry := unit.catalogue.name(name):
            return end, entry
        if (entry := unit.catalogue.name(name + "::")) and (
            unit.followed_by(end, "::")
            or before == "namespace"
            or _is_in_namespace_alias(unit, start, before)
        ):
            return end, entry
    return None


def _is_in_namespace_alias(unit: Unit, offset: int, before: str) -> bool:
    node = unit.document.syntax.node_at(offset) if before in ("=", "::") else None
    return node is not None and any(outer.type == "namespace_alias_definition" for outer in node.ancestors())


def _is_the_projects(unit: Unit, offset: int, entry: Entry) -> bool:
    first, *rest = entry.name.removesuffix("::").split("::")
    if "::" not in entry.name and any(each.is_global for each in candidates(unit, first)):
        return True
    found = meaning(unit, offset, first)
    if found.owner is not Owner.PROJECT or "::" not in entry.name:
        return found.owner is Owner.PROJECT
    if not all(each.is_global and each.sort in (Sort.NAMESPACE, Sort.ALIAS) for each in found.declarations):
        return True
    # A namespace of this name may be the project's own, or NVIDIA's with additions such as specialisations.
    if any(each.sort is Sort.ALIAS for each in found.declarations) or includes_library(unit, entry.library):
        return False
    inside = declared_in(unit, (first, *rest[:-1]), rest[-1]) if rest else found.declarations
    return bool(inside) and not any("template" in each.specifiers for each in found.declarations)


def _is_meant_as_cuda(unit: Unit, entry: Entry) -> bool:
    """In a HIP branch, CUDA's host API awaits a translator, and device code means what HIP says."""
    if entry.library == CUSTOM or not (entry.target.startswith(("hipify_", "HIPIFY_")) or "::" in entry.name):
        return True
    if entry.library == "warp":
        return follows_shared_code(unit) or bool(_own_overloads(unit, entry))
    # What the CUDA build has too was renamed, and its callers have to follow.
    is_only_for_hip = hip_context(unit) == "only"
    return any(
        is_taken(unit, each.guards, NVIDIA, len(unit.text)) is not False
        and not (is_only_for_hip and each in unit.document.exported(entry.name))
        for each in _own_overloads(unit, entry)
    )


def _own_overloads(unit: Unit, entry: Entry) -> list[Declaration]:
    return (
        [each for each in candidates(unit, entry.name) if each.sort is Sort.FUNCTION]
        if "::" not in entry.name
        else []
    )


def _authors_bridges(unit: Unit, own: dict[str, bool]) -> Regions:
    """The declarations by which the author maps CUDA's names to HIP's, as in `#define cudaFree hipFree`."""
    spans = []
    for site in (site for name in own for site in unit.document.sites(name)):
        declaration, entry = site.declaration, unit.catalogue.name(site.declaration.name)
        macro = unit.document.syntax.macro_at(site.offset) if declaration.sort is Sort.MACRO else None
        if macro:
            span, words = (site.offset, macro.body[1]), names_in([declaration.value])
        else:
            span = site.offset, site.offset + len(declaration.name)
            words = [path_of(declaration.type)[-1], *names_in([declaration.value])]
            words += (
                unit.words_in(site.node.span) if site.node and entry and entry.target in unit.words else []
            )
        is_overload = declaration.sort is Sort.FUNCTION and entry and entry.target.startswith("hipify_")
        names_hip = any(_HIP_NAME.match(word) for word in words) and (macro or declaration.is_global)
        if not is_overload and (
            names_hip or (site.offset in hip_branches(unit) and (macro or declaration.is_global))
        ):
            spans.append(span)
    return Regions(spans)


def _is_supplied(unit: Unit, offset: int, entry: Entry) -> bool:
    """Whether the project gives the name a meaning of its own here, in the AMD build."""
    if unit.token_before(offset) == "define" or any(
        site.offset == offset for site in unit.document.sites(entry.name)
    ):
        return True
    found = (*macros_named(unit, entry.name), *meaning(unit, offset, entry.name).declarations)
    return any(_gives_a_meaning(unit, each, offset) for each in found)


def _gives_a_meaning(unit: Unit, declaration: Declaration, offset: int) -> bool:
    if all(is_taken(unit, declaration.guards, build, offset) is False for build in amd_builds(NEWEST_RCCL)):
        return False
    if is_prototype(declaration):
        return is_defined_in_tree(unit, declaration.name)
    return (
        declaration.is_definition or declaration.level is Level.MEMBER or declaration.sort is not Sort.CLASS
    )


def reports_about(unit: Unit, entry: Entry, offsets: list[int]) -> Iterator[Report]:
    uses = [at for at in offsets if unit.token_before(at) not in (".", "->") and not _is_optional(unit, at)]
    if entry.kind is Kind.DIFFERS:
        yield from (Report(DIFFERS, at, f"{entry.name} differs on HIP", entry.advice) for at in uses[:1])
    elif not any(map(unit.is_only_tested, offsets)):
        message = f"HIP has no equivalent of {entry.name.removesuffix('::')}"
        lacking = (at for at in uses if not is_in_later_rccl(unit, entry, at))
        yield from (Report(UNSUPPORTED, at, message, entry.advice) for at in lacking)


def _is_optional(unit: Unit, offset: int) -> bool:
    """`#ifdef NAME` and `#pragma weak NAME` show that the code is ready to do without it."""
    return unit.is_only_tested(offset) or unit.token_before(offset) == "weak"
