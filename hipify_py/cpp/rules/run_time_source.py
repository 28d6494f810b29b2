"""CUDA source that a program keeps in strings, and hands to NVRTC."""

import re
from collections.abc import Iterator

from hipify_py.core.findings import Code, Report, Severity
from hipify_py.cpp.index.own_names import includes_library
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.ptx.discovery import KEYWORDS
from hipify_py.cpp.reachability import settle_branches
from hipify_py.cpp.rules import Outcome, rule
from hipify_py.cpp.rules.registry import run_rules
from hipify_py.cpp.unit import Unit

COMPILED_AT_RUN_TIME = Code(
    "HP520",
    "compiled-at-run-time",
    Severity.NOTE,
    "The program compiles CUDA source while it runs.",
    "That source gets CUDA's names, headers and warps of 32 lanes, but nothing can rewrite it. Inline PTX "
    "in it fails to compile, and what the program puts together while it runs gets no findings. A kernel "
    "that is kept in a file of the tree is translated and checked like any other.",
)
FAULT_IN_STRING = Code(
    "HP521",
    "fault-in-run-time-source",
    Severity.WARNING,
    "A string of source for NVRTC has inline PTX, or something that would draw a finding in a file.",
    "Strings stay as written. Inline PTX, and names and headers that have no equivalent, make the "
    "compilation fail when the program runs. Move the kernel to a `.cu` file that the program reads, or give "
    "the string a branch for `__HIPCC__`.",
)

_SIGN_OF_CUDA = re.compile(r"__(?:global|device)__|\basm\s*(?:volatile\s*|__volatile__\s*)?\(")
_BETWEEN_JOINED_LITERALS = re.compile(r'"\s*R?"')
_RAW_CONTENTS = re.compile(r"([^(]*\()(.*)(\)[^)]*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_ESCAPED = {"n": " \n", "t": "  ", "r": "  ", "\n": "  "}
# At run time the vectors are CUDA's plain structs, so what is said of HIP's does not hold.
_ABOUT_VECTORS = ("HP201", "HP203", "HP208")
_NAME = "string.cu"


@rule({"nvrtcCreateProgram"})
def compiled_at_run_time(unit: Unit) -> Iterator[Outcome]:
    message = "this source is adapted when the program runs, and only its string literals are checked"
    help = "Keep a kernel in a file of the tree to have all of it checked, and its inline PTX translated."
    yield Report(COMPILED_AT_RUN_TIME, unit.find("nvrtcCreateProgram")[0], message, help)


@rule()
def source_in_strings(unit: Unit) -> Iterator[Outcome]:
    in_strings = (
        unit.text.count(word) > unit.code.count(word) for word in ("__global__", "__device__", "asm")
    )
    if not any(in_strings):
        return
    for start, source in _joined_literals(unit):
        if _SIGN_OF_CUDA.search(source) and includes_library(unit, "nvrtc"):
            for found in _faults(source, unit):
                yield Report(
                    FAULT_IN_STRING, start + found.offset, f"in source for NVRTC, {found.message}", found.help
                )


def _joined_literals(unit: Unit) -> Iterator[tuple[int, str]]:
    """The start and the value of each run of string literals, padded to keep the offsets of the file."""
    start, end, value = 0, 0, ""
    for offset, written in unit.strings():
        if value and _BETWEEN_JOINED_LITERALS.fullmatch(unit.code, end, offset):
            value += " " * (offset - end)
        else:
            yield start, value
            start, value = offset, ""
        value += _padded_value(written, is_raw=unit.text[offset - 2] == "R")
        end = offset + len(written)
    yield start, value


def _padded_value(written: str, *, is_raw: bool) -> str:
    if is_raw and (raw := _RAW_CONTENTS.fullmatch(written)):
        return " " * len(raw[1]) + raw[2] + " " * len(raw[3])
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], " " + escape[1]), written)


def _faults(source: str, holder: Unit) -> Iterator[Report]:
    """What the rules say of the source, as if it were a file."""
    project = Project([_NAME], lambda _: source.encode("latin-1", "replace"), holder.settings)
    unit = Unit(project.document(_NAME, source), _NAME, project, {})
    edits, reports, _, _ = run_rules(unit)
    for offset, _ in unit.find_all(KEYWORDS):
        end = unit.expression_end(offset, ";")
        if any(edit.start < end and offset <= edit.end for edit in edits):
            reports = [each for each in reports if not offset <= each.offset < end]
            help = "Write it with intrinsics, or move the kernel to a file of the tree."
            reports.append(Report(FAULT_IN_STRING, offset, "inline PTX cannot be translated", help))
    for report in settle_branches(unit, reports)[1]:
        if report.code.severity is not Severity.NOTE and report.code.id not in _ABOUT_VECTORS:
            yield report
