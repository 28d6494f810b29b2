"""Turn what `build` was asked for into a plan for each target."""

import dataclasses
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Severity
from hipify_py.settings import Settings
from hipify_py.settings.build import BuildSettings
from hipify_py.toolchain.driver import choose_kind
from hipify_py.toolchain.mirror import make_ignored_folder
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import processor_count
from hipify_py.toolchain.rocm import OLDEST_TESTED_HIP, Rocm
from hipify_py.toolchain.targets import requested_architectures, resolve_targets
from hipify_py.toolchain.units import TreeFile, translated_files
from hipify_py.tree import drift
from hipify_py.tree.discover import discover
from hipify_py.tree.layout import source_layout
from hipify_py.tree.products import OVERRIDE_OUTDATED
from hipify_py.tree.result import TreeReport

# With one of these the HIP tree is not what the source gives, and a build of it would mislead.
_OUT_OF_STEP = {code.id for code in (drift.HAND_EDITED, drift.FOREIGN, drift.UNWRITABLE, OVERRIDE_OUTDATED)}

Translate = Callable[[Path, Settings, Rocm], None]
"""Brings the HIP tree at a path up to date."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BuildRequest:
    """What the command line asks for. Whatever it leaves empty comes from the settings."""

    source: str
    output: str | None
    architectures: Sequence[str]
    kind: str | None
    project: str | None
    targets: tuple[str, ...]
    cmake_options: tuple[str, ...]
    build_dir: Path | None
    iree_build: Path | None
    rocm_path: Path | None
    jobs: int | None
    verbose: bool


def plans(request: BuildRequest, settings: Settings, translate: Translate) -> Iterator[Plan]:
    source = request.source
    if not os.path.isdir(source):
        raise HipifyError(f"the source folder {source} does not exist")
    if settings.source and not (settings.source.exists() and settings.source.samefile(source)):
        settings = dataclasses.replace(settings, output=None, build=BuildSettings(), root=Path())
    chosen = _chosen_settings(request, settings.build)
    cuda_tree = Path(source).resolve()
    directory = (request.build_dir or settings.root / chosen.directory).resolve()
    kind = choose_kind(chosen, cuda_tree)
    name = chosen.name or (settings.root.resolve() if settings.source else cuda_tree).name
    jobs = request.jobs or processor_count()
    architectures = requested_architectures(request.architectures, chosen.architectures)
    for target in resolve_targets(architectures, request.rocm_path):
        if target.rocm:
            tree = Path(request.output or settings.output or _private_tree(directory)).resolve()
            translate(tree, settings, target.rocm)
            files = translated_files(tree)
        else:
            tree = cuda_tree
            files = [
                TreeFile(file.path, file.path) for file in discover(source_layout(source), settings).files
            ]
        yield Plan(kind, name, chosen, target, cuda_tree, tree, files, directory, jobs, request.verbose)


def is_out_of_step(report: TreeReport) -> bool:
    return any(
        finding.code in _OUT_OF_STEP and finding.severity is Severity.ERROR for finding in report.findings
    )


def toolchain_warnings(report: TreeReport, rocm: Rocm) -> Iterator[str]:
    if rocm.hip_version < OLDEST_TESTED_HIP:
        yield f"HIP {rocm.hip_release} is older than any that the shims are tested on"
    if missing := [name for name in report.libraries if not rocm.has_library(name)]:
        yield f"{rocm.root} lacks {', '.join(missing)}, which some of the code needs"


def _chosen_settings(request: BuildRequest, configured: BuildSettings) -> BuildSettings:
    iree_options = (f"-DIREE_BUILD_DIR={request.iree_build.resolve()}",) if request.iree_build else ()
    return dataclasses.replace(
        configured,
        kind=request.kind or configured.kind,
        project=request.project or configured.project,
        targets=request.targets or configured.targets,
        cmake_options=(*configured.cmake_options, *request.cmake_options, *iree_options),
    )


def _private_tree(directory: Path) -> Path:
    try:
        make_ignored_folder(directory / ".work")
    except OSError as error:
        raise HipifyError(f"cannot write {directory}: {error.strerror}") from error
    return directory / ".work/hip"
