"""`hipify-py build`."""

import os
import sys
from functools import partial
from pathlib import Path

import click

from hipify_py.catalogue.shimset import shim_root
from hipify_py.cli import options, toolchain_options
from hipify_py.cli.display import progress_bar, show_findings
from hipify_py.core.findings import Severity
from hipify_py.settings import Settings
from hipify_py.settings.build import KINDS
from hipify_py.toolchain.driver import build
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import BuildFailedError
from hipify_py.toolchain.request import BuildRequest, is_out_of_step, plans, toolchain_warnings
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.targets import Target
from hipify_py.tree.sync import translate_tree

_FOLDER = click.Path(file_okay=False, path_type=Path)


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
    request = BuildRequest(
        source=options.source_folder(source, settings),
        output=output,
        architectures=architectures,
        kind=kind,
        project=project,
        targets=targets,
        cmake_options=cmake_options,
        build_dir=build_dir,
        iree_build=iree_build,
        rocm_path=rocm_path,
        jobs=jobs,
        verbose=verbose,
    )
    for plan in plans(request, settings, partial(_translate, request.source, verbose)):
        _build_and_report(plan, wheel)


def _translate(source: str, verbose: bool, tree: Path, settings: Settings, rocm: Rocm) -> None:
    with progress_bar("Translating") as progress:
        report = translate_tree(source, os.path.relpath(tree), settings, progress=progress)
    show_findings(report.findings, {}, "text", quiet=not verbose, stream=sys.stderr)
    if is_out_of_step(report):
        click.echo("Nothing was built, since the HIP tree is out of step with its source.", err=True)
        sys.exit(1)
    if not report.ok:
        click.echo("The build goes on, since it may not need the code with these errors.", err=True)
    if not verbose and (count := sum(finding.severity is Severity.WARNING for finding in report.findings)):
        click.echo(f"Warnings from the translation: {count}. --verbose shows them.", err=True)
    for warning in toolchain_warnings(report, rocm):
        click.echo(f"warning: {warning}", err=True)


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
