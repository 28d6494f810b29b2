"""Configure, build and install a CMake project."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify_py.toolchain.configuration import forget_other_configuration
from hipify_py.toolchain.mirror import files_under
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.products import has_binary, without_working_files
from hipify_py.toolchain.programs import find_program, require_program, run_step
from hipify_py.toolchain.rendering import render
from hipify_py.toolchain.targets import Platform, find_nvcc


def build_with_cmake(
    plan: Plan, project: Path, options: Sequence[str], environment: Mapping[str, str], identity: Sequence[str]
) -> dict[str, Path]:
    """Returns the products by name. CMake starts afresh if `identity` is not what it was."""
    cmake = require_program("cmake", "Install CMake, or hipify-py with its `build` extra.")
    binary, stage, prefix = plan.work / "cmake", plan.work / "stage", plan.destinations[0]
    defaults = plan.work / "defaults.cmake"
    render("defaults.cmake.j2", defaults, python=sys.executable)
    configure = [
        *("-S", str(project), "-B", str(binary)),
        *(("-GNinja", f"-DCMAKE_MAKE_PROGRAM={ninja}") if (ninja := find_program("ninja")) else ()),
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        *("-C", str(defaults)),
        *options,
    ]
    forget_other_configuration(binary, [sys.executable, *configure, *identity])
    run_step("CMake", [cmake, *configure], environment, quiet=not plan.verbose)

    build = [cmake, "--build", str(binary), "--parallel", str(plan.jobs), *["--verbose"] * plan.verbose]
    goals = plan.settings.targets
    run_step("the build", [*build, *(("--target", *goals) if goals else ())], environment)

    # Installing into a stage shows what is no longer installed, and keeps absolute destinations harmless.
    shutil.rmtree(stage, ignore_errors=True)
    if not goals:
        staging = {**environment, "DESTDIR": str(stage)}
        run_step("installing", [cmake, "--install", str(binary)], staging, quiet=not plan.verbose)
    products = dict(files_under(stage / prefix.relative_to(prefix.anchor)))
    if not has_binary(products):
        products = without_working_files(files_under(binary)) | products
    if (database := binary / "compile_commands.json").exists():
        products[database.name] = database
    return products


def cmake_arguments(plan: Plan) -> list[str]:
    """Those that choose the toolchain, and then the project's own."""
    architectures = ";".join(plan.target.architectures)
    if plan.target.rocm:
        toolchain = [
            f"-DHIPIFY_HIPCC={plan.target.rocm.hipcc}",
            f"-DHIPIFY_ROCM_PATH={plan.target.rocm.root}",
            f"-DCMAKE_HIP_ARCHITECTURES={architectures}",
        ]
    elif plan.target.platform is Platform.NVIDIA:
        capabilities = architectures.replace("sm_", "")
        toolchain = [f"-DCMAKE_CUDA_COMPILER={find_nvcc()}", f"-DCMAKE_CUDA_ARCHITECTURES={capabilities}"]
    else:
        toolchain = list(plan.settings.cpu_cmake_options)
    return [*toolchain, *plan.settings.cmake_options]
