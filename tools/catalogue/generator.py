"""Turns each library's declarations into catalogue rows, and into the shims that those rows need."""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tools.catalogue.declarations import Declaration
from tools.catalogue.libraries import Library, advice_for
from tools.catalogue.pairing import Pairing
from tools.catalogue.probes import Key, existence_probe, failures, installed_headers
from tools.catalogue.rows import Row
from tools.catalogue.signatures import CastAdapter, call_probe, cast_adapter, swaps_arguments
from tools.catalogue.spare_constants import SpareConstant, spare_constants

_log = logging.getLogger(__name__)


@dataclass
class Generated:
    """One library under one ROCm release."""

    rows: dict[str, Row] = field(default_factory=dict)
    constants: list[SpareConstant] = field(default_factory=list)
    adapters: dict[str, CastAdapter] = field(default_factory=dict)


def _unsupported(name: str, library: Library) -> Row:
    return Row(name, "unsupported", "-", library.id, advice_for(name))


def _qualifier(library: Library, function: Declaration) -> str:
    on_device = library.unit == "device" or re.match(r"curand_(?!\w*_host)", function.header)
    return "__device__" if on_device else ""


class Generator:
    def __init__(self, hip: Mapping[str, Declaration], reviewed: Mapping[str, Row], shims: Path) -> None:
        self._pairing = Pairing(hip)
        self._reviewed = reviewed
        self._shims = shims
        self._rows = dict(reviewed)
        self._spare_values: set[tuple[str, int]] = set()

    def generate(self, library: Library, cuda: Mapping[str, Declaration]) -> Generated:
        prefix = f"{library.namespace}::" if library.namespace else ""
        declared = {prefix + name: each for name, each in cuda.items()}
        # An earlier library keeps a name that two of them declare.
        declared = {
            name: each for name, each in declared.items() if name in self._reviewed or name not in self._rows
        }
        new = {name: each for name, each in declared.items() if name not in self._reviewed}
        result = self._paired(library, declared, new) if library.rules else self._unchanged(library, new)
        self._rows.update(result.rows)
        if not library.namespace:
            self._compare_functions(library, declared, result)
        self._rows.update(result.rows)
        return result

    def _unchanged(self, library: Library, new: Mapping[str, Declaration]) -> Generated:
        """Rows for a library whose names stay as they are, apart from its namespace."""
        targets = {name: name for name in new}
        if namespace := self._reviewed.get(f"{library.namespace}::"):
            targets = {name: f"{namespace.emitted}{each.name}" for name, each in new.items()}
        missing = self._failures(library, {name: existence_probe(targets[name]) for name in new})
        result = Generated()
        for name, target in targets.items():
            if not re.match(library.reported, name):
                if name in missing:
                    _log.info("%s is missing, but too common a word to report", name)
            elif name in missing:
                result.rows[name] = _unsupported(name, library)
            else:
                kind = "same" if name == target else "rename"
                result.rows[name] = Row(name, kind, "-" if name == target else target, library.id)
        return result

    def _paired(
        self, library: Library, declared: Mapping[str, Declaration], new: Mapping[str, Declaration]
    ) -> Generated:
        chosen = {name: row.emitted for name, row in self._reviewed.items() if row.emitted}
        self._pairing.add(library, declared, chosen)
        equivalents = self._pairing.equivalents
        spare = spare_constants(
            library, [name for name in new if name not in equivalents], self._pairing, self._spare_values
        )
        result = Generated(constants=list(dict.fromkeys(spare.values())))
        for name in new:
            unversioned = self._reviewed.get(re.sub(r"_(v\d|st|enum)(_st)?$", "", name))
            if unversioned:
                row = unversioned._replace(name=name, library=library.id)
            elif equivalents.get(name) == name:
                row = Row(name, "same", "-", library.id)
            elif name in equivalents and equivalents[name].lower().startswith("hipify"):
                row = Row(name, "adapt", equivalents[name], library.id)
            elif name in equivalents:
                row = Row(name, "rename", equivalents[name], library.id, self._pairing.difference(name))
            elif name in spare:
                row = Row(name, "adapt", spare[name].macro, library.id)
            elif re.match(library.reported, name):
                row = _unsupported(name, library)
            else:
                continue
            result.rows[name] = row
        return result

    def _compare_functions(
        self, library: Library, declared: Mapping[str, Declaration], result: Generated
    ) -> None:
        targets = {name: row.emitted for name, row in self._rows.items() if row.emitted}
        probes = {
            (name, index): call_probe(signature, targets[name], targets, _qualifier(library, each))
            for name, each in declared.items()
            if name in targets
            for index, signature in enumerate(each.signatures)
            if all(self._is_supported(parameter.spelling) for parameter in signature.parameters)
        }
        failed = self._failures(library, probes)
        misfits = {}
        for name, each in declared.items():
            if name not in targets or not each.signatures:
                continue
            errors = [failed[name, n] for n in range(len(each.signatures)) if (name, n) in failed]
            is_paired = (
                name in result.rows and result.rows[name].kind in ("rename", "same") and bool(library.rules)
            )
            if not is_paired:
                for error in errors:
                    _log.warning("%s: an overload does not fit %s: %s", name, targets[name], error)
            elif not any((name, n) in probes for n in range(len(each.signatures))):
                result.rows[name] = _unsupported(name, library)
            elif errors or swaps_arguments(each, self._pairing.hip[targets[name]]):
                misfits[name] = each
        self._adapt(library, misfits, targets, result)

    def _adapt(
        self,
        library: Library,
        misfits: Mapping[str, Declaration],
        targets: Mapping[str, str],
        result: Generated,
    ) -> None:
        adapters = {}
        for name, each in misfits.items():
            equivalent = self._pairing.hip[targets[name]]
            if library.adapter and not swaps_arguments(each, equivalent):
                pattern, replacement = library.adapter
                adapter_name = re.sub(pattern, replacement, re.sub(r"_v\d(?=$|_64$)", "", name))
                if adapter := cast_adapter(adapter_name, each, equivalent, targets):
                    adapters[name] = adapter
        probes = {
            (name, index): f"{adapter.definition()} {call_probe(signature, 'adapter', targets)}"
            for name, adapter in adapters.items()
            for index, signature in enumerate(misfits[name].signatures)
        }
        unfit = {name for name, _ in self._failures(library, probes)}
        for name in sorted(misfits):
            if name in adapters and name not in unfit:
                result.adapters.setdefault(adapters[name].name, adapters[name])
                result.rows[name] = Row(
                    name, "adapt", adapters[name].name, library.id, f"equivalent={targets[name]}"
                )
            else:
                note = f"{targets[name]} takes other arguments: call it under #ifdef __HIP_PLATFORM_AMD__."
                result.rows[name] = Row(name, "unsupported", "-", library.id, note)
                _log.info("%s: %s takes other arguments", name, targets[name])

    def _is_supported(self, spelling: str) -> bool:
        return all(self._rows[word].emitted for word in re.findall(r"\w+", spelling) if word in self._rows)

    def _failures(self, library: Library, probes: Mapping[Key, str]) -> dict[Key, str]:
        wrappers = installed_headers(library.wrappers)
        side = "--cuda-device-only" if library.unit == "device" else "--cuda-host-only"
        return failures(probes, wrappers, [side, f"-I{self._shims}"]) if probes else {}
