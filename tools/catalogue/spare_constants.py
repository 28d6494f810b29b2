"""Constants for enumerators that HIP lacks and code only compares with, such as error codes."""

import re
from dataclasses import dataclass

from tools.catalogue.libraries import Library
from tools.catalogue.pairing import Pairing


@dataclass(frozen=True)
class SpareConstant:
    macro: str
    enum: str
    value: int


def spare_constants(library: Library, names: list[str], pairing: Pairing, used: set[tuple[str, int]]) -> dict[str, SpareConstant]:
    """Numbers `names` downwards from the top of the HIP enum's range: a `case` label must lie inside it."""
    enums = {
        each.canonical: pairing.twins[each.name]
        for each in pairing.cuda.values()
        if each.kind == "type" and each.name in pairing.twins and pairing.hip[pairing.twins[each.name]].is_typedef
    }
    constants = {}
    for name in sorted(names, key=lambda name: (pairing.cuda[name].value or 0, name)):
        enum = enums.get(pairing.cuda[name].canonical)
        if enum is None or pairing.cuda[name].kind != "constant" or not re.search(library.spare, name):
            continue
        canonical = pairing.hip[enum].canonical
        values = {each.value or 0 for each in pairing.hip.values() if each.canonical == canonical}
        top = (1 << max(values).bit_length()) - 1
        value = next((n for n in range(top, 0, -1) if n not in values and (canonical, n) not in used), None)
        if value is not None:
            used.add((canonical, value))
            constants[name] = SpareConstant(_macro_name(name), enum, value)
    return constants


def _macro_name(name: str) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).upper()
    prefix = "HIPIFY_DRV_" if re.match("CU(DA)?_", name) else "HIPIFY_"
    return prefix + re.sub("^(CUDA_|CU_|CU|NV)", "", words)
