"""Inline PTX, which no AMD GPU can run."""

from collections.abc import Iterator

from hipify_py.findings import Code, Report, Severity
from hipify_py.rules.registry import Outcome, rule
from hipify_py.unit import Unit

UNTRANSLATED = Code(
    "HP401",
    "untranslated-ptx",
    Severity.ERROR,
    "Inline PTX that has no translation.",
    "The statement stays as it is, and hipcc rejects it. Write it in C++ under `#ifdef __HIPCC__`.",
)

_KEYWORDS = ("asm", "__asm", "__asm__")


@rule(_KEYWORDS)
def inline_ptx(unit: Unit) -> Iterator[Outcome]:
    from hipify_py.ptx.dialect import is_ptx
    from hipify_py.ptx.statement import read_statement

    for offset, _ in unit.find_all(_KEYWORDS):
        statement = read_statement(unit, offset, {})
        if statement and is_ptx(statement.template, in_device_code=False):
            yield Report(UNTRANSLATED, offset, "this inline PTX has no translation")
