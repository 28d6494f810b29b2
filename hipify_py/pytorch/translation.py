"""Translate the files that an extension is compiled from, and no others, in its build folder."""

import dataclasses
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER, link_libraries
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.findings import Finding, Severity
from hipify_py.cpp.rules.existing_hip import MIXED_WIDTHS
from hipify_py.pytorch.includes import IncludeScan
from hipify_py.settings import Settings
from hipify_py.toolchain.mirror import files_under, mirror
from hipify_py.tree.manifest import read_manifest
from hipify_py.tree.overrides import OVERRIDE_OUTDATED
from hipify_py.tree.result import TreeReport
from hipify_py.tree.sync import translate_tree

# The compiler refuses the code behind these errors if it reaches it. Any other may pass unseen.
_LEFT_TO_THE_COMPILER = ("HP101", "HP103", "HP150", "HP401", "HP402")

_shown: set[Finding] = set()


class Sources(NamedTuple):
    """`folders` are searched for headers, and `forced` are the names that `-include` gives."""

    files: list[Path]
    folders: list[Path]
    forced: list[str]


class TranslatedSources(NamedTuple):
    """Where each file and header folder has gone. `folders` is None if they are right where they are."""

    trees: list[Path]
    files: Mapping[Path, Path]
    folders: Mapping[Path, Path] | None
    libraries: Sequence[str]


def already_translated(sources: Sequence[Path]) -> TranslatedSources | None:
    """The sources as they are, if each is part of a HIP tree."""
    found = {source: _in_hip_tree(source) for source in sources}
    places = {source: place for source, place in found.items() if place}
    if len(places) < len(found):
        return None
    trees = sorted({tree for tree, _ in places.values()})
    shims = (path.read_bytes() for tree in trees for _, path in files_under(tree / SHIM_FOLDER))
    files = {source: file for source, (_, file) in places.items()}
    return TranslatedSources(trees, files, None, link_libraries(shims))


def hip_tree_above(file: Path) -> Path | None:
    return next((folder for folder in file.parents if (folder / SHIM_FOLDER).is_dir()), None)


def translate(
    sources: Sources, project: Path, work: Path, settings: Settings, *, may_replace_hip_branches: bool
) -> TranslatedSources:
    overrides = {
        Path(os.path.abspath((settings.source or project) / name)): file
        for name, file in settings.overrides.items()
    }
    scan = IncludeScan(sources.folders, overrides)
    try:
        for file in (*sources.files, *(scan.find(name, Path.cwd()) for name in sources.forced)):
            scan.follow(file)
        root = Path(os.path.commonpath([project, *scan.used_folders, *(file.parent for file in scan.files)]))
        names = {file: file.relative_to(root).as_posix() for file in scan.files}
        mirror({name: file.resolve() for file, name in names.items()}, work / "cuda")
    except OSError as error:
        raise HipifyError(f"{error.filename}: {error.strerror}") from error
    settings = _for_the_copy(settings, names, overrides)
    tree = work / "hip"
    report = translate_tree(work / "cuda", tree, settings, force=True, jobs=1)
    if may_replace_hip_branches and any(finding.code == MIXED_WIDTHS.id for finding in report.findings):
        _say("hipify-py: the branches for HIP count on 64 lanes, so the CUDA branches are built instead")
        # With a folder for each attempt, the next build finds both up to date.
        settings, tree = dataclasses.replace(settings, existing_hip="replace"), work / "replaced"
        report = translate_tree(work / "cuda", tree, settings, force=True, jobs=1)
    _show_and_judge(_findings_in_place(report, work / "cuda", root))
    folders = {folder: tree / folder.relative_to(root) for folder in scan.used_folders}
    for folder in folders.values():
        folder.mkdir(parents=True, exist_ok=True)  # An include may only pass through it, as "../a.h" does.
    return TranslatedSources(
        [tree], {file: tree / name for file, name in names.items()}, folders, report.libraries
    )


def _in_hip_tree(source: Path) -> tuple[Path, Path] | None:
    """The tree, and the file in it. A list that was written for CUDA still says `.cu`."""
    if (tree := hip_tree_above(source)) is None:
        return None
    file = source if source.exists() or source.suffix != ".cu" else source.with_suffix(".hip")
    manifest = read_manifest(tree)
    return (
        (tree, file) if not manifest.exists or file.relative_to(tree).as_posix() in manifest.records else None
    )


def _for_the_copy(settings: Settings, names: Mapping[Path, str], overrides: Mapping[Path, Path]) -> Settings:
    """The copy holds just what is compiled, so all of it is translated, whatever it is called."""
    unknown = {file.suffix for file in names if kind_of(file.name, settings) is FileKind.OTHER}
    return dataclasses.replace(
        settings,
        output=None,
        include=(),
        exclude=(),
        respect_gitignore=False,
        keep_names=True,
        one_off=False,
        # Only the HIP tree knows whether an override is current.
        severity={**settings.severity, OVERRIDE_OUTDATED.id: "ignore"},
        extensions=(*settings.extensions, *sorted(unknown - {"", ".hip"})),
        overrides={names[source]: file for source, file in overrides.items() if source in names},
    )


def _findings_in_place(report: TreeReport, copy: Path, root: Path) -> list[Finding]:
    """With the paths of the project's own files."""
    return [
        finding._replace(path=os.path.relpath(root / os.path.relpath(finding.path, copy)))
        for finding in report.findings
        if finding.severity is not Severity.NOTE
    ]


def _show_and_judge(findings: Iterable[Finding]) -> None:
    grave = []
    for finding in findings:
        place = f"{finding.path}:{finding.line}:{finding.column}"
        if finding not in _shown:  # Extensions share headers.
            _shown.add(finding)
            _say(f"{place}: {finding.severity}: {finding.message} [{finding.code}] {finding.help}".rstrip())
        if finding.severity is Severity.ERROR and finding.code not in _LEFT_TO_THE_COMPILER:
            grave.append(f"{place}: {finding.message} [{finding.code}]")
    # pip shows nothing of a build that succeeds.
    if grave:
        raise HipifyError(f"nothing was built, since the extension might compute wrong results. {grave[0]}")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
