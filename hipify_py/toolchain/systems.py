"""Choose the build system, and the way in which it builds for AMD."""

import dataclasses
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from hipify_py.buildfiles.setup_script import builds_pytorch_extension
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.settings import Settings
from hipify_py.settings.build import OWN_BUILDS, BuildSettings

# In order of preference.
ENTRY_FILES = {
    "pytorch": ("setup.py",),
    "cmake": ("CMakeLists.txt",),
    "make": ("Makefile", "GNUmakefile", "makefile"),
    "autotools": ("configure.ac", "configure.in", "configure"),
    "meson": ("meson.build",),
    "cargo": ("Cargo.toml",),
}

_COMPILE_SOURCES = ("extension", "shared-library", "program", "code-objects")
# The settings that only some kinds of build take.
_TAKEN_BY = {
    "command": ("command",),
    "targets": ("cmake", "make", "meson", "autotools", *_COMPILE_SOURCES),
    "cmake_options": ("cmake", *_COMPILE_SOURCES),
    "make_variables": ("make", "autotools"),
    "options": ("meson", "autotools", "cargo", "pytorch"),
    "via": ("cmake", "make"),
    "project": OWN_BUILDS,
    **dict.fromkeys(("sources", "include_dirs", "defines", "flags", "libraries"), _COMPILE_SOURCES),
    "hip_flags": ("pytorch", *_COMPILE_SOURCES),
}
_FLAGS = {"cmake_options": "--cmake-option", "make_variables": "--make-variable", "options": "--option"}
_FLAGS |= {"targets": "--target", "via": "--via", "project": "--project", "command": "--command"}
_MOST_PROJECTS_NAMED = 5
_NAMES_OF_THE_TRANSLATION = ("CMAKE_HIP_", "HIPIFY_", "HIPCC", "hipcc", "GPU_TARGETS", ".hip")


def systems_in(folder: Path) -> list[str]:
    """A Makefile that a configure script wrote does not count, since it names the user's own folders."""
    found = [kind for kind, names in ENTRY_FILES.items() if any((folder / name).is_file() for name in names)]
    if "pytorch" in found and not builds_pytorch_extension((folder / "setup.py").read_text("latin-1")):
        found.remove("pytorch")
    is_configured = "autotools" in found and (folder / "config.status").exists()
    return [kind for kind in found if not (kind == "make" and is_configured)]


def choose_kind(settings: BuildSettings, source: Path) -> str:
    folder = source / settings.project
    if not folder.is_dir():
        raise HipifyError(f"the project folder {folder} does not exist")
    present = systems_in(folder)
    if settings.kind == "command" and not settings.command:
        raise HipifyError("the kind is command, so give one with --command or build.command")
    if (names := ENTRY_FILES.get(settings.kind)) and not any((folder / name).is_file() for name in names):
        raise HipifyError(f"{folder} has no {names[0]}")
    if settings.kind != "auto":
        return settings.kind
    if not (present or settings.command):
        below = (path for depth in ("*/", "*/*/") for path in sorted(folder.glob(depth)) if systems_in(path))
        if projects := [str(path.relative_to(source)) for path in islice(below, _MOST_PROJECTS_NAMED)]:
            raise HipifyError(
                f"{folder} has no build files, but folders below it have, such as {', '.join(projects)}. "
                "Name one with --project, or give a build command with --command."
            )
        raise HipifyError(
            f"{folder} has no build files of CMake, make, Meson, autotools, Cargo or PyTorch. Give its "
            "build command with --command, or say what to build with --kind or build.kind: extension, "
            "shared-library, program or code-objects"
        )
    return "command" if settings.command else present[0]


def uses_stand_in(kind: str, build: BuildSettings, settings: Settings, *, wheel: bool) -> bool:
    if kind not in ("cmake", "make"):
        return kind in OWN_BUILDS
    if wheel and build.via == "stand-in":
        raise HipifyError("a wheel is made from the translated CMake files; leave out via = stand-in")
    if build.via != "auto":
        return build.via == "stand-in"
    arguments = " ".join([*build.cmake_options, *build.targets, *build.make_variables])
    return not (
        wheel
        or any(kind_of(path, settings) in (FileKind.CMAKE, FileKind.MAKE) for path in settings.overrides)
        or any(name in arguments for name in _NAMES_OF_THE_TRANSLATION)
    )


def unused_settings(kind: str, build: BuildSettings, *, with_stand_in: bool) -> Iterator[str]:
    """Those that are set and that this build has no place for, each with its flag if it has one."""
    for field in dataclasses.fields(build):
        is_taken = kind in _TAKEN_BY.get(field.name, (kind,)) or (field.name == "hip_flags" and with_stand_in)
        if not is_taken and getattr(build, field.name) != field.default:
            flag = f" ({_FLAGS[field.name]})" if field.name in _FLAGS else ""
            yield field.name.replace("_", "-") + flag
