"""Build a tree for one target, in the way that its settings ask."""

import dataclasses
import fcntl
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.settings.build import BuildSettings
from hipify_py.toolchain.cmake_build import build_with_cmake
from hipify_py.toolchain.generated_project import write_project
from hipify_py.toolchain.make_build import build_with_make
from hipify_py.toolchain.mirror import make_ignored_folder
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.wheel import build_wheel

_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")


def choose_kind(settings: BuildSettings, source: Path) -> str:
    source /= settings.project
    has_cmake = (source / "CMakeLists.txt").is_file()
    has_make = any((source / name).is_file() for name in _MAKEFILES)
    if settings.kind == "cmake" and not has_cmake:
        raise HipifyError(f"{source} has no CMakeLists.txt")
    if settings.kind == "make" and not has_make:
        raise HipifyError(f"{source} has no Makefile")
    if settings.kind != "auto":
        return settings.kind
    if not (has_cmake or has_make):
        raise HipifyError(
            f"{source} has no CMakeLists.txt or Makefile, so say what to build with --kind or build.kind: "
            "extension, shared-library, program or code-objects"
        )
    return "cmake" if has_cmake else "make"


def build(plan: Plan, *, wheel: bool = False) -> list[Path]:
    """Returns the folders that hold the products, or the wheel. Raises BuildFailedError or HipifyError."""
    if wheel and plan.kind in ("make", "code-objects"):
        raise HipifyError(f"a wheel cannot be made of the kind {plan.kind}; use cmake or extension")
    if plan.kind == "code-objects" and len(plan.target.architectures) > 1:
        singles = (
            dataclasses.replace(plan.target, architectures=(one,)) for one in plan.target.architectures
        )
        return [folder for target in singles for folder in build(dataclasses.replace(plan, target=target))]
    try:
        make_ignored_folder(plan.work.parent)
        plan.work.mkdir(exist_ok=True)
        with open(plan.work / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return _build_alone(plan, wheel)
    except OSError as error:
        raise HipifyError(f"{error.filename or plan.directory}: {error.strerror}") from error


def _build_alone(plan: Plan, wheel: bool) -> list[Path]:
    if plan.kind == "make":
        build_with_make(plan)
        return plan.destinations
    project = plan.tree / plan.settings.project if plan.kind == "cmake" else write_project(plan)
    if wheel:
        return [build_wheel(plan, project)]
    build_with_cmake(plan, project)
    return plan.destinations
