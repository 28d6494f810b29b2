"""Identifiers that a backslash and a line break cut in two."""

from hipify_py.core.edits import Edit, apply_edits
from hipify_py.core.patterns import lazy_pattern
from hipify_py.cpp.unit import Unit

_CUT = lazy_pattern(r"\\(?<=[\w$]\\)\r?\n(?=[\w$])")
_REST = lazy_pattern(r"(?:\\\r?\n[\w$]*+)++")


def join_split_names(unit: Unit) -> Unit:
    """Move the cut to the end of each identifier that holds a CUDA name, so rules see the real word."""
    edits: list[Edit] = []
    passed = 0
    for cut in _CUT.finditer(unit.text):
        if unit.code[cut.start() - 1] == " " or cut.start() < passed:
            continue
        head, rest = unit.token_before(cut.start()), _REST.match(unit.text, cut.start())
        assert rest is not None
        passed = rest.end()
        parts = [head, *rest[0].replace("\\", " ").split()]
        whole = "".join(parts)
        if any(unit.catalogue.name(word) for word in (whole, *parts)):
            edits.append(Edit(cut.start() - len(head), rest.end(), whole))
    if not edits:
        return unit
    return Unit(apply_edits(unit.text, edits, keep_lines=True), unit.path, unit.settings, unit.facts)
