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


def spare_constants(
    library: Library, names: list[str], pairing: Pairing, used: set[tuple[str, int]]
) -> dict[str, SpareConstant]:
    """Numbers `names` inside the HIP enum's range, where a `case` label must lie, and adds to `used`."""
    enums = {
        each.canonical: pairing.equivalents[each.name]
        for each in pairing.cuda.values()
        if each.kind == "type"
        and each.name in pairing.equivalents
        and pairing.hip[pairing.equivalents[each.name]].is_typedef
    }
    constants = {}
    by_value: dict[tuple[str, int | None], SpareConstant] = {}
    for cuda in sorted((pairing.cuda[name] for name in names), key=lambda each: (each.value or 0, each.name)):
        enum = enums.get(cuda.canonical)
        if enum is None or cuda.kind != "constant" or not re.search(library.spare, cuda.name):
            continue
        if (enum, cuda.value) not in by_value:
            canonical = pairing.hip[enum].canonical
            values = {each.value or 0 for each in pairing.hip.values() if each.canonical == canonical}
            top = (1 << max(values).bit_length()) - 1
            # The top of the range is furthest from what later HIP versions will add.
            numbers = range(max(values), top) if re.search(library.ordered, cuda.name) else range(top, 0, -1)
            value = next((n for n in numbers if n not in values and (canonical, n) not in used), None)
            if value is None:
                continue
            used.add((canonical, value))
            by_value[enum, cuda.value] = SpareConstant(_macro_name(cuda.name), enum, value)
        constants[cuda.name] = by_value[enum, cuda.value]
    return constants


def _macro_name(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])", "_", name).upper()
    prefix = "HIPIFY_DRV_" if re.match("CU(DA)?_", name) else "HIPIFY_"
    return prefix + re.sub("^(CUDA_|CU_|CU|NV)", "", words)
