"""Parts of CUDA's API that a project declares by hand, to do without the headers."""

from collections.abc import Iterator

from hipify_py.catalogue import Entry, Kind
from hipify_py.core.edits import Edit
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.declarations.model import Site, Sort
from hipify_py.cpp.index.own_names import is_defined_in_tree, is_near_api_copy, is_prototype, own_names
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.syntax.expressions import integer
from hipify_py.cpp.unit import Unit

NO_SYMBOL = Code(
    "HP105",
    "hand-declared-adapter",
    Severity.ERROR,
    "A function that the project declares by hand exists on HIP only as an adapter.",
    "HIP's library has no symbol with this function's parameters and meaning, so the declaration would not "
    "link. Include the CUDA header instead of declaring the function.",
)


@rule()
def hand_declarations(unit: Unit) -> Iterator[Outcome]:
    for name, keeps_spelling in own_names(unit) if unit.catalogued_words else ():
        entry = unit.catalogue.name(name)
        for site in unit.document.sites(name):
            if entry and is_prototype(site.declaration):
                yield from _prototype(unit, site, entry, keeps_spelling)
            elif entry and (value := entry.fact("value")) and (not keeps_spelling or is_near_api_copy(unit)):
                yield from _constant(unit, site, value)


def is_bound_by_hand(unit: Unit, entry: Entry) -> bool:
    """Whether the file calls HIP's own symbol under the adapter's name, and so needs no header for it."""
    has_prototype = any(is_prototype(site.declaration) for site in unit.document.sites(entry.name))
    return (
        has_prototype
        and _is_host_adapter(entry)
        and bool(entry.fact("equivalent"))
        and not _sees_headers(unit)
    )


def _constant(unit: Unit, site: Site, value: str) -> Iterator[Edit]:
    """A copy of CUDA's number for a constant has to become HIP's number."""
    number = site.declaration.value.strip("() ")
    if (
        site.declaration.parameters is None
        and site.declaration.sort is not Sort.FUNCTION
        and integer(number) is not None
    ):
        start = unit.code.find(number, site.offset + len(site.declaration.name))
        yield Edit(start, start + len(number), value)


def _prototype(unit: Unit, site: Site, entry: Entry, keeps_spelling: bool) -> Iterator[Outcome]:
    assert site.signature is not None
    symbol = entry.target if entry.kind is Kind.RENAME else entry.fact("equivalent")
    end = site.signature.end
    if not (keeps_spelling or _is_host_adapter(entry)) or unit.followed_by(end, "__asm__"):
        return
    if _sees_headers(unit) and not keeps_spelling:
        # The adapter is declared already, so the redundant declaration only has to be harmless.
        yield Edit(site.offset, site.offset + len(entry.name), f"{entry.target}_as_declared", covers=True)
    elif symbol:
        # Callers in every file say the declared name; this binds it to HIP's own symbol.
        yield Edit(end, end, f' __asm__("{symbol}")')
    elif entry.kind is Kind.ADAPT and not is_defined_in_tree(unit, entry.name):
        message = f"{entry.name} is declared by hand, and HIP's library has no such function"
        yield Report(NO_SYMBOL, site.offset, message, "Include the CUDA header instead.")


def _is_host_adapter(entry: Entry) -> bool:
    return entry.kind is Kind.ADAPT and entry.target.startswith("hipify") and entry.target[6] != "_"


def _sees_headers(unit: Unit) -> bool:
    return unit.is_cuda_file or unit.includes_cuda_header
