"""Functions of NVIDIA's compiler and device library that no documentation lists."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Report
from hipify_py.cpp.index.lookup import macros_named
from hipify_py.cpp.index.own_names import is_defined_in_tree
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.names import UNSUPPORTED
from hipify_py.cpp.unit import Unit

_PRIVATE_CALL = re.compile(r"__(?<!\w__)(?:nv|nvvm|internal)_\w++(?=\s*+\()")
_ADVICE = "It is private to NVIDIA's toolkit. Call the documented function that it stands behind."


@rule({"__device__", "__global__"})
def private_functions(unit: Unit) -> Iterator[Outcome]:
    for call in _PRIVATE_CALL.finditer(unit.code):
        name, offset = call[0], call.start()
        if name in unit.catalogued_words or unit.token_before(offset) in (".", "->"):
            continue
        # A declaration that nothing calls does no harm.
        is_declaration = any(site.offset == offset for site in unit.document.sites(name))
        if not (is_declaration or macros_named(unit, name) or is_defined_in_tree(unit, name)):
            yield Report(UNSUPPORTED, offset, f"HIP has no equivalent of {name}", _ADVICE)
