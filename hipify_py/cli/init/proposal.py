"""Work out a project's settings from what is in it."""

import contextlib
import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from hipify_py.cli.init.own_build import find_own_build, folders_read
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.input_faults import MAX_SOURCE_BYTES
from hipify_py.cpp.index.back_ends import files_with_hip_branches
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.index.pytorch import INCLUDES_PYTORCH
from hipify_py.cpp.index.waves import first_warp_of_32, wave_marks
from hipify_py.cpp.unit import Unit
from hipify_py.settings import Settings
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.discover import discover
from hipify_py.tree.layout import MANIFEST_NAME, is_inside, source_layout
from hipify_py.tree.patterns import as_pattern
from hipify_py.tree.source_tree import SourceFile

_USES_CUDA = re.compile(
    rb"__global__|__device__|<cuda\w*\.h>|\bcuda[A-Z]\w+\(|iree_hal_cuda_|(?:ATen|c10)/cuda/"
)
_MAIN = re.compile(rb"\bint\s+main\s*\(")
_PYTHON_MODULE = re.compile(rb"\bPyInit_(\w+)|\b(?:PYBIND11|NB)_MODULE\s*\(\s*(\w+)")
_HOST_CODE = re.compile(rb"<<<|\bcuda[A-Z]\w+\(")
_NOT_FOR_THE_BUILD = (".github", ".gitlab-ci.yml", ".pre-commit-config.yaml", "node_modules")
_LARGE_DATA_BYTES = 8 << 20


class Proposal(NamedTuple):
    source: str
    output: str
    exclude: list[str]
    build: dict[str, str | list[str]]
    """Empty if the project's own CMake files or Makefile do the building."""
    cuda_files: int
    include: list[str]
    with_hip: list[str]
    """The files that already have branches for HIP."""
    replaces_hip: bool
    uses_pytorch: bool


def propose(project: str) -> Proposal:
    files = discover(source_layout(project), Settings()).files
    texts = dict(_texts(project, files))
    cuda = [
        path
        for path, text in texts.items()
        if _kind(path) is FileKind.CUDA or (_kind(path) is FileKind.C_FAMILY and _USES_CUDA.search(text))
    ]
    if not cuda:
        raise HipifyError(f"there is no CUDA code in {project}")
    paths = [file.path for file in files]
    above = _folders_above(cuda)
    own_build = find_own_build(Path(project), paths, above)
    if own_build:
        parts = [own_build.folder, *folders_read(Path(project), own_build.folder, paths)]
        parts += [above[-1]] * (own_build.folder not in above)
        source, include = _common_folder(project, parts)
    else:
        beside = (
            top for top in above if any(is_inside(path, posixpath.join(top, "include")) for path in texts)
        )
        source, include = next(beside, above[-1]), []
    prefix = f"{source}/" if source else ""
    inside = [file._replace(path=file.path[len(prefix) :]) for file in files if file.path.startswith(prefix)]
    tops = {file.path.partition("/")[0] for file in inside}
    exclude = [f"/{name}" for name in _NOT_FOR_THE_BUILD if name in tops]
    environments = (file.path for file in inside if file.path.endswith("/pyvenv.cfg"))
    exclude += [as_pattern(path.removesuffix("pyvenv.cfg")) for path in environments]
    exclude += [as_pattern(file.path) for file in inside if _is_large_data(file)]
    code = {path[len(prefix) :]: text for path, text in texts.items() if path.startswith(prefix)}
    name = os.path.basename(os.path.realpath(project))
    uses_pytorch = any(INCLUDES_PYTORCH.search(text.decode("latin-1")) for text in code.values())
    # Without a setup.py, a script of the project gives such code to PyTorch's `load`.
    build = own_build.settings if own_build else {} if uses_pytorch else _build_table(name, code)
    uses_pytorch = build.get("kind") == "pytorch" or (uses_pytorch and not own_build)
    if own_build and own_build.folder != source:
        build["project"] = os.path.relpath(
            Path(project, own_build.folder).resolve(), Path(project, source).resolve()
        )
    if os.path.isfile(os.path.join(project, "build")):
        build["directory"] = "build-hip"
    output = _free_name(project, "" if source.startswith("..") else source)
    in_c = [path for path in code if _kind(path) in (FileKind.CUDA, FileKind.C_FAMILY)]
    index = Project(in_c, code.get, Settings())
    with_hip = files_with_hip_branches(index)
    # An extension is not built while its branches for HIP and its shared code disagree on a warp's width.
    replaces_hip = uses_pytorch and any(index.about(path, _mixes_widths) for path in with_hip)
    return Proposal(
        source or ".", output, exclude, build, len(cuda), include, with_hip, replaces_hip, uses_pytorch
    )


def _mixes_widths(unit: Unit) -> bool:
    return bool(wave_marks(unit) and first_warp_of_32(unit))


def _kind(path: str) -> FileKind:
    return kind_of(path, Settings())


def _texts(project: str, files: list[SourceFile]) -> Iterator[tuple[str, bytes]]:
    for file in files:
        if _kind(file.path) is not FileKind.OTHER and file.link is None and file.size <= MAX_SOURCE_BYTES:
            with contextlib.suppress(OSError):
                yield file.path, read_plain_file(file.location(project), follow_link=True)


def _folders_above(paths: list[str]) -> list[str]:
    """The folders that hold all of `paths`, from the top down."""
    folder = posixpath.commonpath([posixpath.dirname(path) for path in paths])
    return ["/".join(folder.split("/")[:depth]) for depth in range(folder.count("/") + 1 + bool(folder))]


def _common_folder(project: str, parts: list[str]) -> tuple[str, list[str]]:
    """The folder that holds all `parts`, and the patterns that leave out the rest of it."""
    top = os.path.realpath(project)
    locations = {os.path.normpath(os.path.join(top, part)) for part in parts}
    common = os.path.commonpath(list(locations))
    patterns = (
        [] if common in locations else sorted(as_pattern(os.path.relpath(one, common)) for one in locations)
    )
    return "" if common == top else os.path.relpath(common, top), patterns


def _free_name(project: str, source: str) -> str:
    wanted = f"{source}-hip" if source else "hip"
    names = (wanted if attempt == 1 else f"{wanted}-{attempt}" for attempt in range(1, 100))
    return next(name for name in names if _is_free(os.path.join(project, name)))


def _is_free(location: str) -> bool:
    return not os.path.lexists(location) or os.path.exists(os.path.join(location, MANIFEST_NAME))


def _is_large_data(file: SourceFile) -> bool:
    return file.size > _LARGE_DATA_BYTES and _kind(file.path) is FileKind.OTHER


def _build_table(project_name: str, code: Mapping[str, bytes]) -> dict[str, str | list[str]]:
    table: dict[str, str | list[str]] = {"name": re.sub(r"\W+", "_", project_name, flags=re.ASCII)}
    programs = sorted(path for path, text in code.items() if _MAIN.search(text))
    if module := next(filter(None, map(_PYTHON_MODULE.search, code.values())), None):
        table = {"kind": "extension", "name": (module[1] or module[2]).decode()}
    elif programs:
        table["kind"] = "program"
    else:
        table["kind"] = "shared-library" if any(map(_HOST_CODE.search, code.values())) else "code-objects"
    if extra_programs := programs[1:] if table["kind"] == "program" else programs:
        units = (path for path in code if path.lower().endswith((".cu", ".c", ".cc", ".cpp", ".cxx")))
        table["sources"] = sorted(path for path in units if path not in extra_programs)
    if any(is_inside(path, "include") for path in code):
        table["include-dirs"] = ["include"]
    return table
