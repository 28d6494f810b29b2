"""Finds each CUDA name's equivalent in HIP's headers. Whether a function's arguments fit is settled later."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from tools.catalogue.declarations import Declaration
from tools.catalogue.libraries import FALSE_EQUIVALENTS, IRREGULAR_EQUIVALENTS, RENAMED_FIELDS, Library

Declarations = Mapping[str, Declaration]


def _loose(name: str) -> str:
    """A name less what the two vendors spell at will: case, underscores and suffixes of types."""
    return re.sub(r"(_t|_st|_enum|_union)+$", "", name).replace("_", "").lower()


class Pairing:
    """Equivalents by CUDA name. Libraries are added in order, as a later one builds on the earlier ones."""

    def __init__(self, hip: Declarations) -> None:
        self.hip = hip
        self.cuda: dict[str, Declaration] = {}
        self.equivalents: dict[str, str] = {}
        self._by_loose_name: dict[str, list[Declaration]] = defaultdict(list)
        self._by_canonical: dict[str, list[Declaration]] = defaultdict(list)
        self._candidates = [each for each in hip.values() if not re.match(FALSE_EQUIVALENTS, each.name)]
        for declaration in self._candidates:
            self._by_loose_name[_loose(declaration.name)].append(declaration)
            self._by_canonical[declaration.canonical].append(declaration)

    def add(self, library: Library, cuda: Declarations, reviewed: Mapping[str, str]) -> None:
        """`reviewed` holds the targets that were chosen by review, which a name's aliases then share."""
        self.cuda.update(cuda)
        for name, declaration in cuda.items():
            is_chosen = declaration.kind != "function" and reviewed.get(name) in self.hip
            if equivalent := reviewed[name] if is_chosen else self._by_name(library, declaration):
                self.equivalents[name] = equivalent
        enumerators = [each for each in cuda.values() if each.kind == "constant" and each.canonical]
        self._pair_by_value(library, enumerators)
        self._drop_shared_values(enumerators)
        self._pair_types([each for each in cuda.values() if each.kind == "type"], enumerators)

    def _by_name(self, library: Library, declaration: Declaration) -> str | None:
        for spelling in (declaration.name, re.sub(r"_v\d$", "", declaration.name)):
            if equivalent := IRREGULAR_EQUIVALENTS.get(spelling):
                if equivalent != "-" and equivalent not in self.hip:
                    raise RuntimeError(f"equivalents.tsv pairs {spelling} with {equivalent}, which HIP lacks")
                return None if equivalent == "-" else equivalent
        for candidate in library.candidates(declaration.name):
            matches = sorted(self._by_loose_name[_loose(candidate)], key=lambda each: each.name != candidate)
            for match in matches:
                if self._is_like(declaration, match, exact=match.name == candidate):
                    return self._as_used(declaration, match).name
        return None

    @staticmethod
    def _is_like(cuda: Declaration, hip: Declaration, *, exact: bool) -> bool:
        if cuda.kind == "type":
            # Handles are integers on one side and pointers on the other.
            handles = exact and {cuda.form, hip.form} == {"pointer", "scalar"}
            return hip.kind == "type" and (cuda.form == hip.form or handles)
        return cuda.kind == hip.kind or (exact and hip.kind != "type")

    def _as_used(self, cuda: Declaration, hip: Declaration) -> Declaration:
        """The name of HIP's type that C can use as it does CUDA's: after `struct`, or alone."""
        if cuda.kind != "type":
            return hip
        names = [hip, *(each for each in self._by_canonical[hip.canonical] if each.kind == "type")]
        return next((each for each in names if (each.is_typedef if cuda.is_typedef else each.is_tag)), hip)

    def _pair_by_value(self, library: Library, enumerators: list[Declaration]) -> None:
        """Gives an enumerator the equivalent of an equal one: an alias, or one of an enum numbered alike."""
        known: dict[tuple[str, int | None], str] = {}
        for name, equivalent in self.equivalents.items():
            if self.cuda[name].kind == "constant":
                known.setdefault((self.cuda[name].canonical, self.cuda[name].value), equivalent)
        for each in self._candidates:
            if each.kind == "constant":
                known.setdefault((each.canonical, each.value), each.name)
        for each in enumerators:
            enums = [each.canonical, *(other for enum, other in library.by_value if enum == each.canonical)]
            equivalent = next((known[enum, each.value] for enum in enums if (enum, each.value) in known), "")
            if equivalent and each.name not in IRREGULAR_EQUIVALENTS:
                self.equivalents.setdefault(each.name, equivalent)

    def _drop_shared_values(self, enumerators: list[Declaration]) -> None:
        """Enumerators that differ in CUDA must differ in HIP, or a switch over them stops compiling."""
        taken: dict[tuple[str, int | None], int | None] = {}
        paired = [each for each in enumerators if each.name in self.equivalents]
        # Those that keep their value have the first claim.
        for each in sorted(
            paired, key=lambda each: each.value != self.hip[self.equivalents[each.name]].value
        ):
            value = self.hip[self.equivalents[each.name]].value
            clashes = (
                value is not None and taken.setdefault((each.canonical, value), each.value) != each.value
            )
            if clashes and each.name not in IRREGULAR_EQUIVALENTS:
                del self.equivalents[each.name]

    def _pair_types(self, types: list[Declaration], enumerators: Iterable[Declaration]) -> None:
        """Pairs the remaining names of a type through its other names, its enumerators or its handle."""
        canonical: dict[str, str] = {}
        named: dict[str, Declaration] = {}
        for each in self.cuda.values():
            if each.kind == "type" and each.name in self.equivalents and each.form != "scalar":
                equivalent = self.hip[self.equivalents[each.name]]
                if "void" not in each.canonical:
                    named.setdefault(each.canonical, equivalent)
                if each.form == equivalent.form == "pointer" and "void" not in equivalent.canonical:
                    canonical.setdefault(
                        each.canonical.removesuffix(" *"), equivalent.canonical.removesuffix(" *")
                    )
        for each in enumerators:
            if each.name in self.equivalents and (enum := self.hip[self.equivalents[each.name]].canonical):
                canonical.setdefault(each.canonical, enum)
        for each in types:
            if each.name in self.equivalents or each.name in IRREGULAR_EQUIVALENTS:
                continue
            names = self._by_canonical[canonical[each.canonical]] if each.canonical in canonical else []
            found = named.get(each.canonical) or next((name for name in names if name.kind == "type"), None)
            if found:
                self.equivalents[each.name] = self._as_used(each, found).name

    def difference(self, name: str) -> str:
        """How a type or constant differs from its equivalent, in the notation of docs/api-coverage.md."""
        cuda, hip = self.cuda[name], self.hip[self.equivalents[name]]
        if cuda.kind == "constant":
            return "-" if hip.value in (None, cuda.value) else f"value={hip.value}"
        notes = ["renumbered"] if cuda.form == "enum" and self._is_renumbered(cuda) else []
        fields = [RENAMED_FIELDS.get(field, field) for field in cuda.fields]
        shared = [field for field in fields if field in hip.fields]
        if shared and len(shared) < len(fields):
            notes.append(f"lacks={','.join(field for field in fields if field not in shared)}")
        if not cuda.is_union and shared != [field for field in hip.fields if field in shared]:
            notes.append(f"order={','.join(fields)}")
        return " ".join(notes) or "-"

    def _is_renumbered(self, enum: Declaration) -> bool:
        return any(
            self.hip[equivalent].value not in (None, self.cuda[name].value)
            for name, equivalent in self.equivalents.items()
            if self.cuda[name].canonical == enum.canonical and not re.search("(?i)(max|count)$", name)
        )
