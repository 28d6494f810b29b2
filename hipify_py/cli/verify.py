"""`hipify-py verify`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hipify_py.build import verify_report
from hipify_py.build.compile_database import Entry, TreeMap, portable_options, read_database, source_root
from hipify_py.build.options import hipcc_options, include_folders
from hipify_py.build.programs import processor_count
from hipify_py.build.settings import BuildSettings
from hipify_py.build.targets import requested_architectures, resolve_targets
from hipify_py.build.units import Language, TreeFile, select_units, translated_files
from hipify_py.build.verify import Job, Verifier
from hipify_py.buildfiles.nvcc_options import translate_options
from hipify_py.cli import options, toolchain_options
from hipify_py.cli.display import progress_bar, write_text
from hipify_py.errors import HipifyError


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
    """Compile each translation unit of OUT with hipcc, and group the errors by cause.

    A FILE is a path or glob below either tree, such as '**/*.cu'. Nothing is linked or written. The exit
    status is 1 if any unit fails.
    """
    settings = options.settings_for(None, config)
    if not (output or settings.output):
        raise HipifyError("name the translated folder, or run `hipify-py init` to put it in the settings")
    tree = Path(output or str(settings.output)).resolve()
    is_the_projects = settings.output is None or settings.output.resolve() == tree
    build = settings.build if is_the_projects else BuildSettings()
    files = translated_files(tree)
    entries = read_database(compile_commands) if compile_commands else []
    source = source_root(entries, files) or (settings.source if is_the_projects else None)
    paths = TreeMap(source and source.resolve(), tree)

    target, *others = resolve_targets(requested_architectures(architectures, build.architectures), rocm_path)
    if others or target.rocm is None:
        raise HipifyError("verify compiles for AMD's GPUs alone; name one, as in --arch gfx1100")
    includes = [_include_folder(name, paths, files) for name in folders]
    includes += include_folders(build, paths.source or tree, tree)
    common = [*(f"-I{path}" for path in includes), *(f"-D{name}" for name in (*build.defines, *defines))]
    for_gpu = [*hipcc_options([*build.flags, *flags]), *build.hip_flags]

    units = select_units(files, [_below(glob, paths) for glob in globs] or build.sources)
    work = _from_database(entries, units, paths) if compile_commands else [Job(unit, []) for unit in units]
    work = [
        Job(unit, [*own, *common, *(for_gpu if unit.language is Language.GPU or "-xhip" in for_gpu else ())])
        for unit, own in work
        if not device_only or unit.language is Language.GPU or "-xhip" in (*own, *for_gpu)
    ]
    if not work:
        raise HipifyError(f"{compile_commands or tree} has none of the CUDA files to compile")
    verifier = Verifier(tree, files, target.rocm, target.architectures, syntax_only, device_only)
    with progress_bar("Compiling") as progress:
        result = verifier.run(work, jobs or processor_count(), progress)
    if output_format == "json":
        write_text(verify_report.as_json(result), sys.stdout)
    else:
        write_text(verify_report.as_text(result, os.path.relpath(source) if source else ""), sys.stdout)
    sys.exit(0 if all(unit.compiles for unit in result.units) else 1)


def _include_folder(name: str, paths: TreeMap, files: Sequence[TreeFile]) -> Path:
    """The CUDA tree's own headers would undo the translation, so its folders give way to their twins."""
    folder = Path(name).resolve()
    if not folder.is_dir():
        if (paths.output / name).is_dir():
            return paths.output / name
        raise HipifyError(f"-I names {name}, which is not a folder")
    return TreeMap(paths.source or _mirrored_root(folder, files), paths.output).translated(folder)


def _mirrored_root(folder: Path, files: Sequence[TreeFile]) -> Path | None:
    """With no settings to name the CUDA tree, it is the folder above that has all of the manifest's files."""
    for root in (folder, *folder.parents):
        if all(os.path.lexists(root / file.source) for file in files):
            return root
    return None


def _below(glob: str, paths: TreeMap) -> str:
    """People may name a file from where they stand."""
    path = Path(glob).resolve()
    for root in (paths.output, paths.source):
        if root and os.path.exists(glob) and path.is_relative_to(root) and path != root:
            return path.relative_to(root).as_posix()
    return glob


def _from_database(entries: Sequence[Entry], units: Sequence[TreeFile], paths: TreeMap) -> list[Job]:
    first = {entry.file: entry for entry in reversed(entries)}
    return [
        Job(unit, portable_options(translate_options(entry.arguments)[0], entry.folder, paths))
        for unit in units
        if paths.source and (entry := first.get((paths.source / unit.source).resolve()))
    ]
