"""`hipify-py verify`."""

import dataclasses
import os
import sys
from pathlib import Path

import click

from hipify_py.cli import options, toolchain_options
from hipify_py.cli.display import progress_bar, show_findings, wants_colour, write_text
from hipify_py.cli.formats import verification
from hipify_py.cli.project import settings_for
from hipify_py.core.findings import Severity, with_severities
from hipify_py.toolchain.programs import processor_count
from hipify_py.toolchain.verify.request import VerifyRequest, prepare


@click.command("verify")
@click.argument("output", metavar="[OUT]", required=False, type=click.Path(exists=True, file_okay=False))
@click.argument("globs", metavar="[FILE]...", nargs=-1)
@toolchain_options.architecture_option
@click.option(
    "-I", "folders", metavar="DIR", multiple=True, help="A header folder, in either tree or outside."
)
@click.option("-D", "defines", metavar="NAME[=VALUE]", multiple=True, help="A macro to define.")
@click.option(
    "--flag", "flags", metavar="FLAG", multiple=True, help="A flag for CUDA files, as nvcc spells it."
)
@click.option(
    "-p",
    "--compile-commands",
    type=click.Path(exists=True, path_type=Path),
    help="A compile_commands.json made for nvcc, which gives the files and their options.",
)
@click.option("--syntax-only", is_flag=True, help="Generate no code. Faster, but blind to bad assembly.")
@click.option("--device-only", is_flag=True, help="Compile only the device side of CUDA files.")
@click.option(
    "--output-format", type=click.Choice(["text", "json"]), default="text", help="How the result is printed."
)
@toolchain_options.rocm_option
@options.config_option
@options.jobs_option
def command(
    output: str | None,
    globs: tuple[str, ...],
    *,
    architectures: tuple[str, ...],
    folders: tuple[str, ...],
    defines: tuple[str, ...],
    flags: tuple[str, ...],
    compile_commands: Path | None,
    syntax_only: bool,
    device_only: bool,
    output_format: str,
    rocm_path: Path | None,
    config: str | None,
    jobs: int | None,
) -> None:
    """Compile each translation unit of OUT with hipcc, and explain what fails.

    A FILE is a path or glob below either tree, such as '**/*.cu'. Header folders and macros are taken from
    the project's build files where they show them. Nothing is linked or written. The exit status is 1 if any
    unit fails, or if OUT is out of date.
    """
    request = VerifyRequest(
        output=output,
        globs=globs,
        architectures=architectures,
        folders=folders,
        defines=defines,
        flags=flags,
        compile_commands=compile_commands,
        syntax_only=syntax_only,
        device_only=device_only,
        rocm_path=rocm_path,
    )
    settings = settings_for(None, config)
    verifier, work, stale, notice = prepare(request, settings)
    if stale:
        show_findings(stale, {}, output_format)
        click.echo("Nothing was compiled, since the HIP tree is out of date.", err=True)
        sys.exit(1)
    if notice:
        click.echo(notice, err=True)
    if verifier.source is None:
        click.echo("The CUDA tree is not known, so nothing shows that this one is up to date.", err=True)
    with progress_bar("Compiling") as progress:
        result = verifier.run(work, jobs or processor_count(), progress)
    source = os.path.relpath(verifier.source) if verifier.source else ""
    shown = (finding._replace(path=verification.shown(source, finding.path)) for finding in result.findings)
    result = dataclasses.replace(result, findings=list(with_severities(shown, settings.severity)))
    if output_format == "json":
        write_text(verification.as_json(result), sys.stdout)
    else:
        write_text(verification.as_text(result, source, colour=wants_colour(sys.stdout)), sys.stdout)
    has_errors = any(finding.severity is Severity.ERROR for finding in result.findings)
    sys.exit(1 if has_errors or not all(unit.compiles for unit in result.units) else 0)
