"""Plain numbers that stand for enumerators of cuBLAS and cuSOLVER, which HIP's libraries number otherwise."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Report
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.api_types import RENUMBERED
from hipify_py.cpp.unit import Unit

# In CUDA each of these starts at zero, and in HIP at 100 or more.
_CHOICES = (
    *("cublasOperation_t", "cublasFillMode_t", "cublasDiagType_t", "cublasSideMode_t"),
    *("cusolverEigMode_t", "cusolverEigRange_t"),
)
_STATUSES = ("cublasStatus_t", "cusolverStatus_t")
_FROM_A_NUMBER = re.compile(r"\s*+(?:\w++\s*+=?\s*+\{\s*+\}|\w++\s*+=\s*+\d|\{\s*+\}|\(\s*+\)\s*+[,;)])")
_DECLARED = re.compile(r"\s++(\w++)\s*+[=,;)]")
_COMPARED = re.compile(r"\s*+[=!]=\s*+(\d++)")
_BY_NAME = "Name the enumerator."


@rule(_CHOICES)
def initialised_by_number(unit: Unit) -> Iterator[Outcome]:
    for offset, kind in unit.find_all(_CHOICES):
        if _FROM_A_NUMBER.match(unit.code, offset + len(kind)):
            message = (
                f"this {kind} starts as zero or another number, and HIP's enumerators have other numbers"
            )
            yield Report(RENUMBERED, offset, message, _BY_NAME)


@rule()
def compared_with_number(unit: Unit) -> Iterator[Outcome]:
    names = [word for word in unit.catalogued_words if word.startswith(("cublas", "cusolver"))]
    if not names:
        return
    statuses = {*_given_results(unit, names), *_variables_of(unit, _STATUSES)}
    for offset, name in unit.find_all(statuses | _variables_of(unit, _CHOICES)):
        compared = _COMPARED.match(unit.code, offset + len(name))
        is_success = compared and name in statuses and compared[1] == "0"
        if compared and not is_success and unit.token_before(offset) not in (".", "->"):
            message = f"{name} is compared with {compared[1]}, and HIP's enumerators have other numbers"
            yield Report(RENUMBERED, offset, message, _BY_NAME)


def _given_results(unit: Unit, functions: list[str]) -> Iterator[str]:
    """`status` in `status = cublasCreate(&handle)`."""
    for offset, name in unit.find_all(functions):
        if unit.token_before(offset) == "=" and unit.followed_by(offset + len(name), "("):
            end = unit.skip_space_back(unit.skip_space_back(offset) - 1)
            variable = unit.token_before(end)
            if variable.isidentifier() and unit.token_before(end - len(variable)) not in (".", "->"):
                yield variable


def _variables_of(unit: Unit, kinds: tuple[str, ...]) -> set[str]:
    found = (_DECLARED.match(unit.code, offset + len(kind)) for offset, kind in unit.find_all(kinds))
    return {declared[1] for declared in found if declared}
