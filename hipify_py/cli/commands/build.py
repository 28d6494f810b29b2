"""`hipify-py build`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from hipify_py.catalogue.shimset import shim_root
from hipify_py.cli import options, toolchain_options
from hipify_py.cli.display import progress_bar, show_findings
from hipify_py.cli.formats.text import harmless
from hipify_py.cli.project import settings_for, source_folder
from hipify_py.core.findings import Severity, with_severities
from hipify_py.settings import Settings
from hipify_py.settings.build import KINDS, WAYS
from hipify_py.toolchain.advice import causes_of_failure, errors_in_generated_files, ways_to_turn_cuda_on
from hipify_py.toolchain.driver import Built, build
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.products import Product
from hipify_py.toolchain.programs import BuildFailedError
from hipify_py.toolchain.request import BuildRequest, is_out_of_step, plans, toolchain_warnings
from hipify_py.toolchain.rocm import Rocm
from hipify_py.toolchain.systems import unused_settings
from hipify_py.toolchain.targets import Target
from hipify_py.toolchain.units import Language
from hipify_py.toolchain.verify.findings import findings_in
from hipify_py.tree.result import TreeReport
from hipify_py.tree.sync import translate_tree

_FOLDER = click.Path(file_okay=False, path_type=Path)
_MOST_PRODUCTS_NAMED = 12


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
@click.option("--command", metavar="TEXT", help="A shell command that builds the project with nvcc.")
@click.option(
    "--project", metavar="DIR", help="The folder below SRC in which the project's own build starts."
)
@click.option("--target", "targets", metavar="NAME", multiple=True, help="A CMake, make or Meson target.")
@click.option("--cmake-option", "cmake_options", metavar="ARG", multiple=True, help="An argument for CMake.")
@click.option(
    "--make-variable", "make_variables", metavar="NAME=VALUE", multiple=True, help="A variable for make."
)
@click.option(
    "--option",
    "options",
    metavar="ARG",
    multiple=True,
    help="An argument for meson setup, configure or cargo build.",
)
@click.option(
    "--via",
    type=click.Choice(WAYS),
    help="Whether CMake and make run the project's own files with the stand-in toolkit, or translated ones.",
)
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
def command(source: str | None, config: str | None, **asked: Any) -> None:
    """Bring the HIP tree up to date and compile it, into build/<arch>/.

    A project's own build runs unchanged, with a stand-in for the CUDA toolkit that compiles for AMD.
    --arch sm_90 and the like compile SRC itself with nvcc, and --arch cpu with the host compiler alone.
    Without arguments, both folders come from the settings.
    """
    settings = settings_for(source, config)
    request = BuildRequest(source=source_folder(source, settings), **asked)
    translate, show = partial(_translate, request.source), partial(_show_translation, request.verbose)
    for plan in plans(request, settings, translate, show):
        _build_and_report(plan, request.wheel)


def _translate(source: str, tree: Path, settings: Settings) -> TreeReport:
    with progress_bar("Translating") as progress:
        return translate_tree(source, os.path.relpath(tree), settings, progress=progress)


def _show_translation(verbose: bool, report: TreeReport, rocm: Rocm) -> None:
    show_findings(report.findings, {}, "text", quiet=not verbose, stream=sys.stderr)
    if is_out_of_step(report):
        _say("Nothing was built, since the HIP tree is out of step with its source.")
        sys.exit(1)
    if not report.ok:
        _say("The build goes on, since it may not need the code with these errors.")
    if not verbose and (count := sum(finding.severity is Severity.WARNING for finding in report.findings)):
        _say(f"Warnings from the translation: {count}. --verbose shows them.")
    for warning in toolchain_warnings(report, rocm):
        _say(f"warning: {warning}")


def _build_and_report(plan: Plan, wheel: bool) -> None:
    if unused := list(unused_settings(plan.kind, plan.settings, with_stand_in=plan.uses_stand_in)):
        _say(f"warning: a build of the kind {plan.kind} does not use {', '.join(unused)}")
    _say(f"Building {plan.name} for {_described(plan.target)}")
    try:
        results = build(plan, wheel=wheel)
    except BuildFailedError as error:
        _explain_failure(plan, error.printed)
        _say(f"Error: {error}")
        sys.exit(1)
    for result in results:
        _report(plan, result)


def _explain_failure(plan: Plan, printed: str) -> None:
    if plan.target.rocm is None:
        return
    findings = with_severities(
        findings_in(printed, plan.tree, plan.files, plan.source), plan.translation.severity
    )
    from_here = [one._replace(path=os.path.relpath(plan.source / one.path)) for one in findings]
    # One fault in a library's header can give many errors, all at the line that includes it.
    firsts = {(one.path, one.line): one for one in reversed(from_here)}
    show_findings(sorted(firsts.values()), {}, "text", quiet=True, stream=sys.stderr)
    _show_errors_in_generated_files(plan)
    for cause in causes_of_failure(printed, plan.target.rocm):
        _say(f"error: {cause}")


def _report(plan: Plan, built: Built) -> None:
    path = os.path.relpath(built.path) if built.path.is_relative_to(Path.cwd()) else built.path
    if built.products == []:
        _say(f"warning: the build wrote no products, so {path} is empty")
    else:
        click.echo(f"Built {path}")
    if built.products is not None:
        _name_products(built.products)
        has_kernels = any(file.language is Language.GPU for file in plan.files)
        if plan.target.rocm and has_kernels and not any(one.has_gpu_code for one in built.products):
            _show_errors_in_generated_files(plan)
            ways = " or ".join(ways_to_turn_cuda_on(plan))
            help = f"Try {ways}." if ways else "If the project has an option for CUDA, turn it on."
            _say(f"warning: no GPU code was compiled into these products. {help}")


def _show_errors_in_generated_files(plan: Plan) -> None:
    for line in errors_in_generated_files(plan):
        _say(line)


def _name_products(products: list[Product]) -> None:
    chosen = [one for one in products if one.is_binary] or products
    named = sorted(chosen, key=lambda one: not one.has_gpu_code)[:_MOST_PRODUCTS_NAMED]
    for product in named:
        _say(f"  {product.name}{' (with GPU code)' * product.has_gpu_code}")
    if others := len(products) - len(named):
        _say(f"  and {others} more {'file' if others == 1 else 'files'}")


def _described(target: Target) -> str:
    toolchain = f" with {target.rocm.hipcc} (HIP {target.rocm.hip_release})" if target.rocm else ""
    return ", ".join(target.architectures) + toolchain


def _say(text: str) -> None:
    click.echo(harmless(text), err=True)
