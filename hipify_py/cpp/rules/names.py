"""Replace each CUDA name by what the catalogue gives for it."""

from collections.abc import Iterator

from hipify_py.catalogue import CUSTOM, Entry, Kind
from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.core.patterns import lazy_pattern
from hipify_py.core.spans import Regions
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.functions import declaration_end
from hipify_py.cpp.unit import Unit

UNSUPPORTED = Code(
    "HP101",
    "unsupported-name",
    Severity.ERROR,
    "A CUDA name has no counterpart in HIP, and no adapter could be right.",
    "The name is left as written, so hipcc will refuse it. The finding suggests a way out, as does "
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
_HANDLED_ELSEWHERE = frozenset(
    {"warpSize", "__cluster_dims__", "__CUDA_ARCH__", "__CUDACC__", "__NVCC__", "__CUDACC_RTC__"}
)
_QUALIFIER = lazy_pattern(r"\s*+::\s*+(\w++)")
_LONGEST_CHAIN = 6
_NAMESPACE_ALIAS = lazy_pattern(r"\bnamespace\s+\w+\s*=\s*(?:::)?\s*\Z")
_POINTER_DECLARATION = lazy_pattern(r"[;\n][ \t]*+(?:(?:extern|static)\s++)?(?!return)\w++\s*+\*\s*+\Z")
_TYPE_KEYWORDS = ("struct", "class", "union", "enum")


@rule(in_hip_branches=True)
def names(unit: Unit) -> Iterator[Outcome]:
    for_hip, bridges = unit.hip_branches, _authors_bridges(unit)
    has_pastes = "##" in unit.code
    doubtful: dict[str, list[int]] = {}
    for start, end, entry in _occurrences(unit):
        if has_pastes and (unit.followed_by(end, "##") or unit.token_before(start) == "##"):
            continue  # Only a part of a name.
        if for_hip and start in for_hip and (start in bridges or not _is_host_api(entry)):
            continue
        unit.uses[entry.name] += 1
        if entry.target != entry.name:
            yield Edit(start, end, entry.target.removesuffix("::"))
        if entry.kind in (Kind.UNSUPPORTED, Kind.DIFFERS) and start not in for_hip:
            doubtful.setdefault(entry.name, []).append(start)
    for name, offsets in doubtful.items():
        yield from _reports(unit, name, offsets)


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
            or _NAMESPACE_ALIAS.search(unit.code[max(start - 100, 0) : start])
        ):
            return end, entry
    return None


def _is_host_api(entry: Entry) -> bool:
    """Authors leave such names in HIP branches for a translator. Their device code means what HIP says."""
    return entry.library == CUSTOM or not (
        entry.target.startswith(("hipify_", "HIPIFY_")) or "::" in entry.name
    )


def _authors_bridges(unit: Unit) -> Regions:
    """The lines by which the author maps CUDA's names to HIP's, as in `#define cudaFree hipFree`."""
    if not unit.hip_branches:
        return Regions()
    spans = [(m.name_start, m.body[1]) for m in unit.macros if m.name in unit.catalogued_words]
    for start, _ in unit.find_all(("typedef", "using")):
        if start in unit.hip_branches:
            span = start, unit.expression_end(start, ";")
            spans += [span] if any("hip" in word.lower() for word in unit.words_in(span)) else []
    return Regions(spans)


def _reports(unit: Unit, name: str, offsets: list[int]) -> Iterator[Report]:
    entry = unit.catalogue.name(name)
    assert entry is not None
    if any(_defines(unit, name, offset) for offset in offsets):
        return
    uses = [at for at in offsets if unit.token_before(at) not in (".", "->") and not _is_tested(unit, at)]
    if entry.kind is Kind.DIFFERS:
        yield from (Report(DIFFERS, at, f"{name} differs on HIP", entry.advice) for at in uses[:1])
    elif len(uses) == len(offsets) or not any(_is_tested(unit, at) for at in offsets):
        message = f"HIP has no counterpart of {name.removesuffix('::')}"
        yield from (Report(UNSUPPORTED, at, message, entry.advice) for at in uses)


def _defines(unit: Unit, name: str, offset: int) -> bool:
    """Whether the project gives this name a meaning of its own here."""
    before = unit.token_before(offset)
    if before == "define" or (before in _TYPE_KEYWORDS and unit.followed_by(offset + len(name), "{")):
        return True
    if before == "using" and unit.followed_by(offset + len(name), "="):
        return True
    if before == "*" and unit.followed_by(offset + len(name), ";"):
        return _POINTER_DECLARATION.search(unit.code[max(offset - 100, 0) : offset]) is not None
    call = unit.call_at(offset, name) if before.isidentifier() or before in ("*", "&") else None
    end = declaration_end(unit, call) if call else None
    return end is not None and unit.code[end] == "{"


def _is_tested(unit: Unit, offset: int) -> bool:
    """Whether the code only asks if the macro exists, and so is ready to do without it."""
    before = unit.token_before(offset)
    if before == "(":
        before = unit.token_before(unit.skip_space_back(offset) - 1)
    return before in ("ifdef", "ifndef", "defined", "undef")
