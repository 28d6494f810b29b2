"""Turn what `build` was asked for into a plan for each target."""

import dataclasses
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from hipify_py.buildfiles import codes
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Severity
from hipify_py.settings import Settings
from hipify_py.settings.build import BuildSettings
from hipify_py.toolchain.advice import lack_of
from hipify_py.toolchain.mirror import make_ignored_folder
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import processor_count
from hipify_py.toolchain.rocm import OLDEST_TESTED_HIP, Rocm
from hipify_py.toolchain.systems import choose_kind, uses_stand_in
from hipify_py.toolchain.targets import requested_architectures, resolve_targets
from hipify_py.toolchain.units import TreeFile, translated_files
from hipify_py.tree import drift
from hipify_py.tree.discover import UNUSED_PATTERN, discover
from hipify_py.tree.layout import source_layout
from hipify_py.tree.overrides import OVERRIDE_OUTDATED
from hipify_py.tree.patterns import as_pattern
from hipify_py.tree.result import TreeReport

# With one of these the HIP tree is not what the source gives, and a build of it would mislead.
_OUT_OF_STEP = {code.id for code in (drift.HAND_EDITED, drift.FOREIGN, drift.UNWRITABLE, OVERRIDE_OUTDATED)}

# The stand-in runs the build files as they are, so what cannot be translated in them does not matter.
_ABOUT_TRANSLATED_BUILD_FILES = {
    code.id
    for code in (
        codes.NOT_TRANSLATED,
        codes.UNSUPPORTED_OPTION,
        codes.UNSUPPORTED_LIBRARY,
        codes.NEEDS_REVIEW,
    )
}

Translate = Callable[[Path, Settings], TreeReport]
"""Brings the HIP tree at a path up to date."""
Show = Callable[[TreeReport, Rocm], None]
"""Tells the user of a translation, and ends the command if nothing should be built from it."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BuildRequest:
    """What the command line asks for. Whatever it leaves empty comes from the settings."""

    source: str
    output: str | None
    architectures: Sequence[str]
    kind: str | None
    command: str | None
    via: str | None
    project: str | None
    targets: tuple[str, ...]
    cmake_options: tuple[str, ...]
    make_variables: tuple[str, ...]
    options: tuple[str, ...]
    wheel: bool
    build_dir: Path | None
    iree_build: Path | None
    rocm_path: Path | None
    jobs: int | None
    verbose: bool


def plans(request: BuildRequest, settings: Settings, translate: Translate, show: Show) -> Iterator[Plan]:
    source = request.source
    if not os.path.isdir(source):
        raise HipifyError(f"the source folder {source} does not exist")
    if settings.source and not (settings.source.exists() and settings.source.samefile(source)):
        settings = dataclasses.replace(settings, output=None, build=BuildSettings(), root=Path())
    if output := request.output or settings.output:
        settings = dataclasses.replace(settings, output=Path(output).resolve())
    chosen = _chosen_settings(request, settings.build)
    cuda_tree = Path(source).resolve()
    directory = (request.build_dir or settings.root / chosen.directory).resolve()
    kind = choose_kind(chosen, cuda_tree)
    name = chosen.name or (settings.root.resolve() if settings.source else cuda_tree).name
    architectures = requested_architectures(request.architectures, chosen.architectures)
    for target in resolve_targets(architectures, request.rocm_path):
        plan = Plan(
            kind=kind,
            name=name,
            settings=chosen,
            target=target,
            source=cuda_tree,
            tree=cuda_tree,
            directory=directory,
            jobs=request.jobs or processor_count(),
            jobs_were_given=bool(request.jobs),
            verbose=request.verbose,
            translation=settings,
        )
        if kind == "pytorch" and target.rocm and settings.output:
            # The hook shows the findings in what is compiled, so only those about the HIP tree matter here.
            report = translate(settings.output, settings)
            drifted = tuple(finding for finding in report.findings if finding.code in _OUT_OF_STEP)
            show(TreeReport(drifted), target.rocm)
        if kind == "pytorch" or not target.rocm:
            files = discover(source_layout(source), settings).files
            own_files = [TreeFile(file.path, file.path) for file in files]
            yield dataclasses.replace(plan, files=own_files)
            continue
        if uses_stand_in(kind, chosen, settings, wheel=request.wheel):
            plan, report = _translate_for_stand_in(plan, translate)
        else:
            plan = dataclasses.replace(plan, tree=settings.output or _private_folder(directory, "hip"))
            report = translate(plan.tree, settings)
        show(report, target.rocm)
        yield dataclasses.replace(plan, files=translated_files(plan.tree), libraries=report.libraries)


def is_out_of_step(report: TreeReport) -> bool:
    return any(
        finding.code in _OUT_OF_STEP and finding.severity is Severity.ERROR for finding in report.findings
    )


def toolchain_warnings(report: TreeReport, rocm: Rocm) -> Iterator[str]:
    if rocm.hip_version < OLDEST_TESTED_HIP:
        yield f"HIP {rocm.hip_release} is older than any that the shims are tested on"
    yield from (lack_of(name, rocm) for name in report.libraries if not rocm.has_library(name))


def _translate_for_stand_in(plan: Plan, translate: Translate) -> tuple[Plan, TreeReport]:
    """The build files still name `.cu` files, so they get a translation of their own that keeps the names."""
    settings = plan.translation
    if settings.output and is_out_of_step(report := translate(settings.output, settings)):
        return plan, report
    tree = _private_folder(plan.directory, "sources")
    ours = [tree.parent, *(plan.directory / folder for folder in plan.target.folders)]
    inside = [
        as_pattern(f"{path.relative_to(plan.source)}/") for path in ours if path.is_relative_to(plan.source)
    ]
    settings = dataclasses.replace(
        settings,
        keep_names=True,
        one_off=False,
        exclude=(*settings.exclude, *(() if settings.respect_gitignore else inside)),
        build=BuildSettings(),
    )
    report = translate(tree, settings)
    # Only the HIP tree can record that an override has been brought up to date.
    left_out = (
        _ABOUT_TRANSLATED_BUILD_FILES
        | {UNUSED_PATTERN.id}
        | ({OVERRIDE_OUTDATED.id} if settings.output else set())
    )
    report = report._replace(findings=tuple(one for one in report.findings if one.code not in left_out))
    return dataclasses.replace(plan, tree=tree, translation=settings, uses_stand_in=True), report


def _chosen_settings(request: BuildRequest, configured: BuildSettings) -> BuildSettings:
    iree_options = (f"-DIREE_BUILD_DIR={request.iree_build.resolve()}",) if request.iree_build else ()
    has_command = request.command is not None
    if has_command and request.kind not in (None, "auto", "command"):
        raise HipifyError(f"--command and --kind {request.kind} each say how to build; give one")
    return dataclasses.replace(
        configured,
        kind="command" if has_command else request.kind or configured.kind,
        command=request.command if has_command else configured.command,
        via=request.via or configured.via,
        project=request.project or configured.project,
        targets=request.targets or configured.targets,
        cmake_options=(*configured.cmake_options, *request.cmake_options, *iree_options),
        make_variables=(*configured.make_variables, *request.make_variables),
        options=(*configured.options, *request.options),
    )


def _private_folder(directory: Path, name: str) -> Path:
    try:
        make_ignored_folder(directory / ".work")
    except OSError as error:
        raise HipifyError(f"cannot write {directory}: {error.strerror}") from error
    return directory / ".work" / name
