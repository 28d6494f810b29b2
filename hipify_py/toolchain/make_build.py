"""Run a translated Makefile in a copy of the tree, so that each target has objects of its own."""

import os
import shutil
from pathlib import Path

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.mirror import files_under, forget_other_configuration, mirror
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import find_program, run_step

_BINARY_MARKS = (b"\x7fELF", b"!<arch>")
_LONG_AGO = 1


def build_with_make(plan: Plan) -> None:
    if plan.target.rocm is None:
        raise HipifyError(f"a Makefile chooses its own CPU and NVIDIA targets: run make in {plan.source}")
    make = find_program("make")
    if make is None:
        raise HipifyError("there is no make. Install GNU Make.")
    copy = plan.work / "make"
    variables = [goal for goal in plan.settings.targets if "=" in goal]
    forget_other_configuration(copy, [str(plan.target.rocm.hipcc), plan.target.rocm.hip_release, *variables])
    inputs = _copy_tree(plan, copy)
    environment = {
        **plan.target.environment,
        "HIPIFY_HIPCC": str(plan.target.rocm.hipcc),
        "HIPIFY_ROCM_PATH": str(plan.target.rocm.root),
        "GPU_TARGETS": " ".join(plan.target.architectures),
    }
    project = copy / plan.settings.project
    run_step("make", [make, f"-j{plan.jobs}", "--", *plan.settings.targets], environment, folder=project)
    products = {
        path.relative_to(project).as_posix() if path.is_relative_to(project) else name: path
        for name, path in files_under(copy)
        if name not in inputs and path.suffix not in (".o", ".d") and path.lstat().st_mtime != _LONG_AGO
    }
    for destination in plan.destinations:
        mirror(products, destination)


def _copy_tree(plan: Plan, copy: Path) -> set[str]:
    """Returns the names of the files that make only reads."""
    files = {file.compiled: plan.tree / file.compiled for file in plan.files}
    files |= {f"{SHIM_FOLDER}/{name}": path for name, path in files_under(plan.tree / SHIM_FOLDER)}
    binaries = {name: files.pop(name) for name in list(files) if _is_binary(files[name])}
    mirror(files, copy)
    # These may be left from a CUDA build. They look old, so make builds again those that it has a rule for.
    for name, path in binaries.items():
        if not (copy / name).exists() or (copy / name).stat().st_mtime == _LONG_AGO:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).unlink(missing_ok=True)
            shutil.copy(path, copy / name)
            os.utime(copy / name, (_LONG_AGO, _LONG_AGO))
    return {*files, ".gitignore"}


def _is_binary(path: Path) -> bool:
    if path.is_symlink():
        return False
    with open(path, "rb") as file:
        return file.read(8).startswith(_BINARY_MARKS)
