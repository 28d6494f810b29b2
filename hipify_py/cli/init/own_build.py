"""Find a project's own build, and the folders that it reads."""

import contextlib
import os
import posixpath
import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.settings import Settings
from hipify_py.toolchain.systems import ENTRY_FILES, systems_in
from hipify_py.tree.git import repository_top

_BUILDS_CUDA = re.compile(rb"(?i)nvcc|cuda|\.cu\b")
_CALLS_NVCC = re.compile(rb"(?m)^[^#\n]*(?:\bnvcc\b|\$\{?NVCC)")
_SCRIPT = re.compile(r"(?i)(?:build|compile|make)[\w-]*\.(?:sh|bash)")
_FILES_OF = {
    "pytorch": re.compile(r"setup\.py"),
    "cmake": re.compile(r"CMakeLists\.txt|.*\.cmake"),
    "autotools": re.compile(r"configure(?:\.ac|\.in)?|Makefile\.(?:am|in)|.*\.m4"),
    "make": re.compile(r"(?i)(?:gnu)?make(?:file)?(?:\..*)?|.*\.mk"),
    "meson": re.compile(r"meson\.build"),
    "cargo": re.compile(r"Cargo\.toml|build\.rs"),
}
_WAY_UP = re.compile(rb"(?m)(?:(?<![\w./})])|(?<=-I)|(?<=DIR\}/))(\.\.(?:/\.\.)*+(?:/[\w+-][\w.+-]*)?)")
_INCLUDE_FROM_ABOVE = re.compile(rb'#\s*include\s*"(\.\.(?:/\.\.)*+/[\w.+-]+)')
_COMMENT = re.compile(rb"#.*")


class OwnBuild(NamedTuple):
    folder: str
    settings: dict[str, str | list[str]]
    """What `build` would not work out for itself, or a reader could not guess."""


def find_own_build(project: Path, paths: Sequence[str], above_cuda: Sequence[str]) -> OwnBuild | None:
    """`above_cuda` are the folders that hold all CUDA code, from the top down."""
    builders = {
        kind: [
            path
            for path in paths
            if names.fullmatch(posixpath.basename(path)) and _holds(project / path, _BUILDS_CUDA)
        ]
        for kind, names in _FILES_OF.items()
    }
    builders["pytorch"] = [
        path for path in builders["pytorch"] if "pytorch" in systems_in(project / posixpath.dirname(path))
    ]
    for folder in above_cuda:
        present = systems_in(project / folder)
        for kind in present:
            # A Makefile at the top often only runs tests or makes the manual.
            if any(_is_in(path, folder, directly=kind == "make") for path in builders[kind]):
                return _own_build(project, folder, kind)
        if "cmake" in present:
            return _own_build(project, folder, "cmake")
    for folder in above_cuda:
        if "make" in systems_in(project / folder) and any(_is_in(path, folder) for path in builders["make"]):
            return _own_build(project, folder, "make")
    entries = [
        (path, kind)
        for kind, found in builders.items()
        for path in found
        if posixpath.basename(path) in ENTRY_FILES[kind]
    ]
    # Ports to other GPUs often lie beside the CUDA one, each with a build file that mentions CUDA.
    with_kernels = [
        (path, kind)
        for path, kind in entries
        if any(other.endswith(".cu") and _is_in(other, posixpath.dirname(path)) for other in paths)
    ]
    entries = sorted(with_kernels or entries, key=lambda entry: entry[0].count("/"))
    if entries and all(_is_in(path, posixpath.dirname(entries[0][0])) for path, _ in entries):
        return _own_build(project, posixpath.dirname(entries[0][0]), entries[0][1])
    if entries:
        return OwnBuild(above_cuda[-1], {})  # Several projects, of which `build --project` picks one.
    scripts = [
        path
        for path in paths
        if posixpath.dirname(path) in above_cuda and _SCRIPT.fullmatch(posixpath.basename(path))
    ]
    scripts = [path for path in scripts if _holds(project / path, _CALLS_NVCC)]
    if len(scripts) == 1:
        return OwnBuild(
            posixpath.dirname(scripts[0]), {"command": shlex.join(["bash", posixpath.basename(scripts[0])])}
        )
    return None


def folders_read(project: Path, folder: str, paths: Iterable[str]) -> list[str]:
    """What the code and build files in `folder` name above it, in this repository, relative to `project`."""
    project = project.resolve()
    repository = repository_top(os.fspath(project)) or project
    named = {target for path in paths if _is_in(path, folder) for target in _named_above(project / path)}
    return sorted(
        os.path.relpath(target, project)
        for target in named
        if target.is_relative_to(repository)
        and not target.is_relative_to(project / folder)
        and _has_code(target)
    )


def _named_above(file: Path) -> Iterator[Path]:
    kind = kind_of(file.name, Settings())
    with contextlib.suppress(OSError):
        if kind in (FileKind.CUDA, FileKind.C_FAMILY):
            ways = _INCLUDE_FROM_ABOVE.findall(file.read_bytes())
        elif _SCRIPT.fullmatch(file.name) or any(names.fullmatch(file.name) for names in _FILES_OF.values()):
            ways = _WAY_UP.findall(_COMMENT.sub(b"", file.read_bytes()))
        else:
            return
        yield from (Path(os.path.normpath(file.parent / os.fsdecode(way))) for way in ways)


def _has_code(path: Path) -> bool:
    names = (name for _, _, names in os.walk(path) for name in names) if path.is_dir() else [path.name]
    return path.exists() and any(
        kind_of(name, Settings()) is not FileKind.OTHER or _FILES_OF["make"].fullmatch(name) for name in names
    )


def _own_build(project: Path, folder: str, kind: str) -> OwnBuild:
    is_obvious = kind in ("cmake", "make") and kind == systems_in(project / folder)[0]
    return OwnBuild(folder, {} if is_obvious else {"kind": kind})


def _holds(path: Path, pattern: re.Pattern[bytes]) -> bool:
    with contextlib.suppress(OSError):
        return pattern.search(path.read_bytes()) is not None
    return False


def _is_in(path: str, folder: str, *, directly: bool = False) -> bool:
    return posixpath.dirname(path) == folder if directly else path.startswith(posixpath.join(folder, ""))
