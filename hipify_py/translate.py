"""Translate one file's bytes. Nothing here reads or writes the project's files."""

import contextlib
import os
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hipify_py.buildfiles import others, setup_script
from hipify_py.catalogue.shimset import included_shims
from hipify_py.core import input_faults, stray_cuda
from hipify_py.core.edits import Edit, Need, apply_edits
from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.findings import Finding, Report, about_file, locate, with_severities
from hipify_py.core.suppression import Directions
from hipify_py.cpp import prologue
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.leftovers import leftovers
from hipify_py.cpp.reachability import settle_branches
from hipify_py.cpp.rules.registry import run_rules
from hipify_py.cpp.syntax import scan
from hipify_py.cpp.syntax.source import TooDeepError
from hipify_py.cpp.unit import Unit
from hipify_py.settings import Settings

_HASH_COMMENT = re.compile(r"#[^\r\n]*")
_LARGEST_BUILD_FILE = 1 << 20


class Translation(NamedTuple):
    """One translated file.

    `shims` are the files under `hipify-shims/` that `output` names; they include others in turn.
    `uses` counts each CUDA name that the file has.
    """

    output: bytes
    findings: tuple[Finding, ...] = ()
    shims: tuple[str, ...] = ()
    uses: Mapping[str, int] = {}


class _Rewritten(NamedTuple):
    text: str
    findings: Iterable[Finding]
    shims: Iterable[str]
    uses: Mapping[str, int]


def translate_source(data: bytes, path: str = "input.cu", settings: Settings | None = None) -> Translation:
    """Translate the contents of one file. `path` says what kind it is, and names it in findings."""
    project = Project([path], lambda _: data, settings or Settings())
    return translate_in_tree(data, path, kind_of(path, project.settings), project, {})


def warm_up(project: Project) -> None:
    """Load the rules and the catalogue, and read the includes, so that forked workers do not each do so."""
    translate_source(b"cudaFree", settings=project.settings)
    project.read_includes()


def translate_in_tree(
    data: bytes, path: str, kind: FileKind, project: Project, facts_used: dict[str, object]
) -> Translation:
    """`facts_used` receives what the translation asked about the rest of the project, with the answers."""
    settings = project.settings
    if kind is FileKind.OTHER and path.endswith(".hip"):
        return _copied_hip(data, path, project, facts_used)
    if kind is FileKind.OTHER:
        return _copied(data, path, settings)
    if len(data) > input_faults.MAX_SOURCE_BYTES:
        return Translation(data, with_severities([input_faults.too_large(path)], settings.severity))
    decoded = decode(data)
    if decoded is None:
        return Translation(data, with_severities([input_faults.not_text(path)], settings.severity))
    try:
        if kind in (FileKind.CMAKE, FileKind.MAKE):
            rewritten = _rewrite_build_file(decoded.text, path, kind, settings)
        else:
            rewritten = _rewrite_code(decoded.text, path, kind, project, facts_used)
    except TooDeepError as error:
        report = Report(input_faults.PAST_LIMIT, error.offset, f"{error}, so the file was copied as it is")
        return Translation(data, with_severities(locate([report], decoded.text, path), settings.severity))
    findings = list(rewritten.findings)
    if decoded.wide_codec and rewritten.text != decoded.text:
        message = f"the file is {decoded.wide_codec.upper()}, which is kept, but which hipcc cannot read"
        findings.insert(0, about_file(input_faults.ENCODING, path, message, "Save the source as UTF-8."))
    return Translation(
        data if rewritten.text == decoded.text else decoded.encode(rewritten.text),
        with_severities(findings, settings.severity),
        tuple(sorted(set(rewritten.shims))),
        rewritten.uses,
    )


def _copied_hip(data: bytes, path: str, project: Project, facts_used: dict[str, object]) -> Translation:
    findings: list[Finding] = []
    if len(data) <= input_faults.MAX_SOURCE_BYTES and (decoded := decode(data)):
        with contextlib.suppress(TooDeepError):
            unit = Unit(project.document(path, decoded.text), path, project, facts_used)
            if reports := list(leftovers(unit)):
                findings = Directions(unit.text, scan.comments).findings(reports, path)
    shims = tuple(sorted(included_shims(data)))
    return Translation(data, with_severities(findings, project.settings.severity), shims)


def _copied(data: bytes, path: str, settings: Settings) -> Translation:
    may_be_build_file, may_hold_cuda = len(data) <= _LARGEST_BUILD_FILE, stray_cuda.may_hold_cuda(data, path)
    decoded = decode(data) if may_be_build_file or may_hold_cuda else None
    if (
        decoded
        and os.path.basename(path) == "setup.py"
        and setup_script.builds_pytorch_extension(decoded.text)
    ):
        return Translation(decoded.encode(setup_script.translate(decoded.text, settings)))
    reports = others.reports(decoded.text, path) if decoded and may_be_build_file else []
    reports += stray_cuda.reports(decoded.text) if decoded and may_hold_cuda else []
    findings = _build_file_directions(decoded.text).findings(reports, path) if decoded and reports else []
    return Translation(data, with_severities(findings, settings.severity))


def _rewrite_code(
    text: str, path: str, kind: FileKind, project: Project, facts_used: dict[str, object]
) -> _Rewritten:
    if prologue.is_generated(text):
        return _Rewritten(text, (), included_shims(text.encode("latin-1")), {})
    unit = Unit(project.document(path, text), path, project, facts_used)
    edits, reports, needs, uses = run_rules(unit)
    directions = Directions(unit.text, scan.comments)
    reports += input_faults.false_backslashes(unit.text)
    steering, standing = settle_branches(unit, reports)
    body = apply_edits(unit.text, directions.allowed([*edits, *steering]), keep_lines=True)
    output = prologue.with_prologue(body, unit, kind, needs, uses)
    shims = included_shims(output.encode("latin-1")) if output != text or "hipify/" in text else ()
    return _Rewritten(output, directions.findings(standing, path, moot=reports), shims, uses)


def _rewrite_build_file(text: str, path: str, kind: FileKind, settings: Settings) -> _Rewritten:
    from hipify_py.buildfiles import cmake, make

    translate = cmake.translate if kind is FileKind.CMAKE else make.translate
    outcomes = list(translate(text, path, settings))
    directions = _build_file_directions(text)
    return _Rewritten(
        apply_edits(text, directions.allowed([edit for edit in outcomes if isinstance(edit, Edit)])),
        directions.findings([report for report in outcomes if isinstance(report, Report)], path),
        [need.shim for need in outcomes if isinstance(need, Need)],
        {},
    )


def _build_file_directions(text: str) -> Directions:
    return Directions(text, lambda text: (comment.span() for comment in _HASH_COMMENT.finditer(text)))
