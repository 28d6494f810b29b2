"""Point includes at the HIP headers, the shims and the renamed `.cu` files."""

import posixpath
from collections.abc import Iterator

from hipify_py.catalogue import CUSTOM, Entry, Kind
from hipify_py.catalogue.shimset import is_shipped
from hipify_py.core.edits import Edit, Need, Use
from hipify_py.core.filekinds import output_name
from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.conditions import hip_branches, hip_context
from hipify_py.cpp.index.own_names import is_in_whole_tree, own_headers
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.names import DIFFERS, is_in_later_rccl
from hipify_py.cpp.syntax.directives import Include
from hipify_py.cpp.unit import Unit

UNSUPPORTED_HEADER = Code(
    "HP103",
    "unsupported-header",
    Severity.ERROR,
    "An included CUDA header has no equivalent in ROCm.",
    "The include is left as written, so hipcc will not find it. The finding suggests an alternative.",
)
OUTSIDE_TREE = Code(
    "HP104",
    "include-outside-tree",
    Severity.WARNING,
    "An included file lies outside the source folder.",
    "It is not translated, and the path now starts from the output folder. Translate a folder that holds "
    "both files, using `include` to choose the parts.",
)

_THRUST_HEADERS = {
    "copy_if": "thrust/copy.h",
    "make_zip_function": "thrust/zip_function.h",
    "sequence": "thrust/sequence.h",
    "tabulate": "thrust/tabulate.h",
}


@rule(in_hip_branches=True)
def includes(unit: Unit) -> Iterator[Outcome]:
    # Code that asks whether a header exists is ready to do without it.
    probed = {include.path for include in unit.document.includes if include.is_probe}
    for include in unit.document.includes:
        entry = unit.catalogue.header(include.path.replace("\\", "/"))
        if entry and entry.library != CUSTOM and include.quoted and include.path in own_headers(unit):
            entry = None
        if include.start in hip_branches(unit) and is_shipped(wrapper := f"hipify/{include.path}"):
            # The code that both builds share may now call adapters, which the bare HIP header lacks.
            if unit.settings.existing_hip == "keep":
                yield (
                    Edit(include.start, include.end, f"<{wrapper}>")
                    if _is_optional_part(unit, include)
                    else Need(wrapper)
                )
        elif entry:
            yield Use(entry.name)
            is_optional = include.path in probed or is_in_later_rccl(unit, entry, include.start)
            yield from _replace_header(include, entry, is_optional)
        elif (renamed := output_name(include.path, unit.settings)) != include.path:
            yield Edit(include.start + 1, include.end - 1, renamed)
        if not entry and _leaves_tree(unit, include):
            message = f"{include.path} is outside the source folder, so it is not translated"
            yield Report(OUTSIDE_TREE, include.start, message, "Translate a folder that holds both files.")


@rule(_THRUST_HEADERS)
def thrust_headers(unit: Unit) -> Iterator[Outcome]:
    """NVIDIA's Thrust brings these in through its other headers, and rocThrust does not."""
    is_configured = any(macro.name.startswith(("THRUST_", "CUB_")) for macro in unit.document.macros)
    if not is_configured and any(include.path.startswith("thrust/") for include in unit.document.includes):
        used = {header for name, header in _THRUST_HEADERS.items() if f"thrust::{name}" in unit.code}
        yield from map(Need, used - {include.path for include in unit.document.includes})


def _replace_header(include: Include, entry: Entry, is_optional: bool) -> Iterator[Outcome]:
    if entry.target != entry.name:
        keeps_quotes = include.quoted and entry.library == CUSTOM
        yield Edit(include.start, include.end, f'"{entry.target}"' if keeps_quotes else f"<{entry.target}>")
    if entry.kind is Kind.UNSUPPORTED and not is_optional:
        yield Report(UNSUPPORTED_HEADER, include.start, f"ROCm has no {include.path}", entry.advice)
    elif entry.kind is Kind.DIFFERS and not include.is_probe:
        yield Report(DIFFERS, include.start, f"{include.path} differs on HIP", entry.advice)


def _is_optional_part(unit: Unit, include: Include) -> bool:
    """Whether this is a library that more than the choice of HIP decides on, and so may not be installed."""
    guards = unit.document.guards_at(include.start)
    return not include.path.startswith("hip/") and len(guards) > (hip_context(unit) != "only")


def _leaves_tree(unit: Unit, include: Include) -> bool:
    if not include.quoted or not include.path.startswith("../") or not is_in_whole_tree(unit):
        return False
    return posixpath.normpath(posixpath.join(posixpath.dirname(unit.path), include.path)).startswith("../")
