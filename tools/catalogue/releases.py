"""Joins what two ROCm releases make of a library into rows and a shim that serve both."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from tools.catalogue.declarations import Kind
from tools.catalogue.generator import Generated
from tools.catalogue.libraries import Library
from tools.catalogue.rows import Row
from tools.catalogue.signatures import CastAdapter
from tools.catalogue.spare_constants import SpareConstant

OLDER, NEWER = "6.4", "7.2"
NEEDS_NEWER = f"Needs ROCm {NEWER}."
NEEDS_OLDER = "ROCm 7 has dropped this."


@dataclass(frozen=True)
class Survey:
    """One release: its result for each library, and what kind of thing each of its own names is."""

    libraries: Mapping[str, Generated]
    names: Mapping[str, Kind]


@dataclass(frozen=True)
class Merged:
    rows: list[Row]
    constants: list[SpareConstant]
    adapters: list[CastAdapter]
    newer_adapters: list[CastAdapter]
    # The targets that the older release lacks, which the shim declares there only to say so.
    unavailable: dict[str, Kind]

    @property
    def needs_shim(self) -> bool:
        return any([self.constants, self.adapters, self.newer_adapters, self.unavailable])


def merge(
    library: Library, older: Survey, newer: Survey, reviewed: Mapping[str, Row], taken: Set[str]
) -> Merged:
    """`taken` holds the unavailable names that the shims of earlier libraries declare."""
    old, new = older.libraries[library.id], newer.libraries[library.id]
    rows = [
        _row_for_both(library, old.rows.get(name), new.rows.get(name))
        for name in old.rows.keys() | new.rows.keys()
    ]
    own_reviewed = (row for row in reviewed.values() if row.library == library.id)
    targets = {row.emitted for row in (*rows, *own_reviewed) if row.emitted} - taken
    newer_adapters = [each for name, each in new.adapters.items() if name in targets - old.adapters.keys()]
    unavailable = {name: newer.names[name] for name in targets & newer.names.keys() - older.names.keys()}
    unavailable |= {each.name: "function" for each in newer_adapters}
    if unavailable and not library.older:
        raise RuntimeError(f"libraries.toml must give `older` for {library.id}: {sorted(unavailable)}")
    adapters = list(old.adapters.values())
    return Merged(rows, old.constants, adapters, newer_adapters, dict(sorted(unavailable.items())))


def _row_for_both(library: Library, old: Row | None, new: Row | None) -> Row:
    """The older release's row where it can serve, since later releases keep their old spellings."""
    if old and old.emitted:
        return old if new and new.emitted else old._replace(kind="differs", note=NEEDS_OLDER)
    if new and new.emitted:
        # No shim declares the members of CUB's and Thrust's namespaces, so the translation warns instead.
        kind = "differs" if library.namespace else new.kind
        return new._replace(kind=kind, note=f"{new.note} {NEEDS_NEWER}".removeprefix("- "))
    row = new or old
    assert row
    return row
