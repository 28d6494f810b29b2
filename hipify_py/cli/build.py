"""`hipify-py build`."""

import dataclasses
import os
import sys
from pathlib import Path

import click

from hipify_py.build.driver import build, choose_kind
from hipify_py.build.mirror import make_ignored_folder
from hipify_py.build.plan import Plan
from hipify_py.build.programs import BuildFailedError, processor_count
from hipify_py.build.rocm import OLDEST_TESTED_HIP, Rocm
from hipify_py.build.settings import KINDS, BuildSettings
from hipify_py.build.targets import Target, requested_architectures, resolve_targets
from hipify_py.build.units import TreeFile, translated_files
from hipify_py.cli import options, toolchain_options
from hipify_py.cli.display import progress_bar, show_findings
from hipify_py.errors import HipifyError
from hipify_py.findings import Severity
from hipify_py.settings import Settings
from hipify_py.shimset import shim_root
from hipify_py.tree import drift
from hipify_py.tree.discover import discover
from hipify_py.tree.layout import source_layout
from hipify_py.tree.products import OVERRIDE_OUTDATED
from hipify_py.tree.sync import translate_tree

_FOLDER = click.Path(file_okay=False, path_type=Path)
# With one of these the HIP tree is not what the source gives, and a build of it would mislead.
_OUT_OF_STEP = {code.id for code in (drift.HAND_EDITED, drift.FOREIGN, drift.UNWRITABLE, OVERRIDE_OUTDATED)}


def _print_cmake_folder(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        click.echo(os.path.join(shim_root(), "cmake"))
        context.exit()


@click.command("build")
@click.argument("source", metavar="[SRC]", required=False, type=click.Path(exists=True, file_okay=False))
@click.argument("output", metavar="[OUT]", required=False, type=click.Path(file_okay=False))
@toolchain_options.architecture_option
@click.option(
    "--kind", type=click.Choice(KINDS), help="What to build. The default is the project's own build."
)
@click.option(
    "--project", metavar="DIR", help="The folder below SRC whose CMakeLists.txt or Makefile to use."
)
@click.option("--target", "targets", metavar="NAME", multiple=True, help="A CMake or make target to build.")
@click.option("--cmake-option", "cmake_options", metavar="ARG", multiple=True, help="An argument for CMake.")
@click.option("--wheel", is_flag=True, help="Make a wheel, in the build folder's wheels/.")
@click.option("--build-dir", type=_FOLDER, metavar="DIR", help="The folder that receives <arch>/.")
@click.option(
    "--iree-build",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A build of IREE's runtime to link. CMake gets it as IREE_BUILD_DIR.",
)
@toolchain_options.rocm_option
@options.config_option
@options.jobs_option
@click.option("-v", "--verbose", is_flag=True, help="Show each command and every finding.")
@click.option(
    "--cmake-dir",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_cmake_folder,
    help="Print the folder of the CMake module HipifyTranslate, and exit.",
)
def command(
    source: str | None,
    output: str | None,
    *,
    architectures: tuple[str, ...],
    kind: str | None,
    project: str | None,
    targets: tuple[str, ...],
    cmake_options: tuple[str, ...],
    wheel: bool,
    build_dir: Path | None,
    iree_build: Path | None,
    rocm_path: Path | None,
    config: str | None,
    jobs: int | None,
    verbose: bool,
) -> None:
    """Bring the HIP tree up to date and compile it, into build/<arch>/.

    --arch sm_90 and the like compile SRC itself with nvcc, and --arch cpu with the host compiler alone.
    Without arguments, both folders come from the settings.
    """
    settings = options.settings_for(source, config)
    source = options.source_folder(source, settings)
    if not os.path.isdir(source):
        raise HipifyError(f"the source folder {source} does not exist")
    if settings.source and not (settings.source.exists() and settings.source.samefile(source)):
        settings = dataclasses.replace(settings, output=None, build=BuildSettings(), root=Path())
    iree_options = (f"-DIREE_BUILD_DIR={iree_build.resolve()}",) if iree_build else ()
    chosen = dataclasses.replace(
        settings.build,
        kind=kind or settings.build.kind,
        project=project or settings.build.project,
        targets=targets or settings.build.targets,
        cmake_options=(*settings.build.cmake_options, *cmake_options, *iree_options),
    )
    cuda_tree = Path(source).resolve()
    directory = (build_dir or settings.root / chosen.directory).resolve()
    kind = choose_kind(chosen, cuda_tree)
    for target in resolve_targets(requested_architectures(architectures, chosen.architectures), rocm_path):
        if target.rocm:
            tree = Path(output or settings.output or _private_tree(directory)).resolve()
            files = _translate(source, tree, settings, target.rocm, verbose)
        else:
            tree = cuda_tree
            files = [
                TreeFile(file.path, file.path) for file in discover(source_layout(source), settings).files
            ]
        name = chosen.name or (settings.root.resolve() if settings.source else cuda_tree).name
        plan = Plan(
            kind, name, chosen, target, cuda_tree, tree, files, directory, jobs or processor_count(), verbose
        )
        _build_and_report(plan, wheel)


def _private_tree(directory: Path) -> Path:
    try:
        make_ignored_folder(directory / ".work")
    except OSError as error:
        raise HipifyError(f"cannot write {directory}: {error.strerror}") from error
    return directory / ".work/hip"


def _translate(source: str, tree: Path, settings: Settings, rocm: Rocm, verbose: bool) -> list[TreeFile]:
    with progress_bar("Translating") as progress:
        report = translate_tree(source, os.path.relpath(tree), settings, progress=progress)
    show_findings(report.findings, {}, "text", quiet=not verbose, stream=sys.stderr)
    if any(
        finding.code in _OUT_OF_STEP and finding.severity is Severity.ERROR for finding in report.findings
    ):
        click.echo("Nothing was built, since the HIP tree is out of step with its source.", err=True)
        sys.exit(1)
    if not report.ok:
        click.echo("The build goes on, since it may not need the code with these errors.", err=True)
    if not verbose and (count := sum(finding.severity is Severity.WARNING for finding in report.findings)):
        click.echo(f"Warnings from the translation: {count}. --verbose shows them.", err=True)
    if rocm.hip_version < OLDEST_TESTED_HIP:
        click.echo(
            f"warning: HIP {rocm.hip_release} is older than any that the shims are tested on", err=True
        )
    if missing := [name for name in report.libraries if not rocm.has_library(name)]:
        click.echo(f"warning: {rocm.root} lacks {', '.join(missing)}, which some of the code needs", err=True)
    return translated_files(tree)


def _build_and_report(plan: Plan, wheel: bool) -> None:
    click.echo(f"Building {plan.name} for {_described(plan.target)}", err=True)
    try:
        products = build(plan, wheel=wheel)
    except BuildFailedError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(1)
    for product in products:
        click.echo(f"Built {os.path.relpath(product) if product.is_relative_to(Path.cwd()) else product}")


def _described(target: Target) -> str:
    toolchain = f" with {target.rocm.hipcc} (HIP {target.rocm.hip_release})" if target.rocm else ""
    return ", ".join(target.architectures) + toolchain
