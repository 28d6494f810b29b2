"""Work out what `verify` is to compile, and with which options."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hipify_py.buildfiles.nvcc_options import translate_options
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Finding
from hipify_py.cpp.index.project import Project
from hipify_py.settings import Settings
from hipify_py.settings.build import BuildSettings
from hipify_py.toolchain.compile_database import Entry, TreeMap, portable_options, read_database, source_root
from hipify_py.toolchain.options import hipcc_options, include_folders
from hipify_py.toolchain.pytorch.options import gpu_options
from hipify_py.toolchain.targets import requested_architectures, resolve_targets
from hipify_py.toolchain.units import Language, TreeFile, select_units, translated_files
from hipify_py.toolchain.verify.build_options import found_database, written_options
from hipify_py.toolchain.verify.pytorch_options import PytorchOptions, pytorch_options
from hipify_py.toolchain.verify.staleness import likely_source, stale_files
from hipify_py.toolchain.verify.verifier import Job, Verifier


@dataclass(frozen=True, kw_only=True)
class VerifyRequest:
    """What the command line asks for."""

    output: str | None
    globs: Sequence[str]
    architectures: Sequence[str]
    folders: Sequence[str]
    defines: Sequence[str]
    flags: Sequence[str]
    compile_commands: Path | None
    syntax_only: bool
    device_only: bool
    rocm_path: Path | None


class Prepared(NamedTuple):
    verifier: Verifier
    jobs: list[Job]
    stale: list[Finding]
    """Where the tree is out of date. It should then not be compiled."""
    notice: str = ""


def prepare(request: VerifyRequest, settings: Settings) -> Prepared:
    if not (request.output or settings.output):
        raise HipifyError("name the translated folder, or run `hipify-py init` to put it in the settings")
    tree = Path(request.output or str(settings.output)).resolve()
    is_the_projects = settings.output is None or settings.output.resolve() == tree
    build = settings.build if is_the_projects else BuildSettings()
    files = translated_files(tree)
    entries = read_database(request.compile_commands) if request.compile_commands else []
    source = source_root(entries, files) or (settings.source if is_the_projects else None)
    source = source or likely_source(tree, files)
    is_known = bool(source and is_the_projects and settings.output and settings.source)
    stale = stale_files(source, tree, settings if is_known else None) if source else []
    paths = TreeMap(source and source.resolve(), tree)

    names = requested_architectures(request.architectures, build.architectures)
    target, *others = resolve_targets(names, request.rocm_path)
    if others or target.rocm is None:
        raise HipifyError("verify compiles for AMD's GPUs alone; name one, as in --arch gfx1100")
    includes = [_include_folder(name, paths, files) for name in request.folders]
    includes += include_folders(build, paths.source or tree, tree)
    verifier = Verifier(
        tree, files, target.rocm, target.architectures, request.syntax_only, request.device_only, source
    )
    units = select_units(files, [_below(glob, paths) for glob in request.globs] or build.sources)
    scripts = [tree / build.project / "setup.py", settings.root / "setup.py"]
    pytorch = pytorch_options(verifier.project, units, includes, scripts)
    common = [f"-I{path}" for path in includes] + [f"-D{name}" for name in (*build.defines, *request.defines)]
    found = (
        _from_database(entries, units, paths)
        if request.compile_commands
        else _from_build(units, paths, verifier.project)
    )
    jobs = []
    for unit, own in found:
        added = pytorch if unit in pytorch.units else PytorchOptions()
        as_hipcc = gpu_options if added.units else hipcc_options
        for_gpu = [*added.for_gpu, *as_hipcc([*build.flags, *request.flags]), *build.hip_flags]
        is_for_gpu = unit.language is Language.GPU or "-xhip" in for_gpu
        if is_for_gpu or "-xhip" in own or not request.device_only:
            options = [*added.common, *_unless_given(own, common), *common]
            jobs.append(Job(unit, [*options, *for_gpu] if is_for_gpu else options))
    if not jobs:
        raise HipifyError(f"{request.compile_commands or tree} has none of the CUDA files to compile")
    return Prepared(verifier, jobs, stale, pytorch.notice)


def _from_build(units: Sequence[TreeFile], paths: TreeMap, project: Project) -> list[Job]:
    """With the options that the project's build shows, and then the folders of the headers it names."""
    source = paths.source
    recorded = dict(_from_database(found_database(source), units, paths)) if source else {}
    jobs = []
    for unit in units:
        written = written_options(source, unit.source) if source and unit not in recorded else ()
        own = [option for folder, words in written for option in portable_options(words, folder, paths)]
        folders = (f"-idirafter{paths.output / folder}" for folder in project.include_folders(unit.compiled))
        jobs.append(Job(unit, [*recorded.get(unit, own), *folders]))
    return jobs


def _unless_given(found: Sequence[str], given: Sequence[str]) -> list[str]:
    """A macro that the user names wins over the build's."""
    names = {option.partition("=")[0] for option in given if option.startswith("-D")}
    return [option for option in found if option.partition("=")[0] not in names]


def _include_folder(name: str, paths: TreeMap, files: Sequence[TreeFile]) -> Path:
    """The CUDA tree's own headers would undo the translation, so its folders give way to the HIP tree's."""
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
