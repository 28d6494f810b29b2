"""Configure, build and install a CMake project."""

import re
import shutil
import sys
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.mirror import files_under, forget_other_configuration, mirror
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import find_program, run_step
from hipify_py.toolchain.rendering import render
from hipify_py.toolchain.targets import Platform, find_nvcc

_CMAKES_OWN = re.compile(
    r"(?:.*/)?(?:CMakeFiles/.*|CMakeCache\.txt|.*\.cmake|.*\.ninja|\.ninja_.*|Makefile|install_manifest\.txt)"
    r"|_deps/.*|\.cmake/.*|Testing/.*"
)


def build_with_cmake(plan: Plan, project: Path) -> None:
    cmake = find_program("cmake")
    if cmake is None:
        raise HipifyError("there is no cmake. Install CMake, or hipify-py with its `build` extra.")
    binary, stage, prefix = plan.work / "cmake", plan.work / "stage", plan.destinations[0]
    environment = plan.target.environment
    defaults = plan.work / "defaults.cmake"
    render("defaults.cmake.j2", defaults, python=sys.executable)
    configure = [
        *("-S", str(project), "-B", str(binary)),
        *(("-GNinja", f"-DCMAKE_MAKE_PROGRAM={ninja}") if (ninja := find_program("ninja")) else ()),
        f"-DCMAKE_INSTALL_PREFIX={prefix}",
        *("-C", str(defaults)),
        *cmake_arguments(plan),
    ]
    forget_other_configuration(binary, [sys.executable, *configure])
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
    products = products or {
        name: path for name, path in files_under(binary) if not _CMAKES_OWN.fullmatch(name)
    }
    if (database := binary / "compile_commands.json").exists():
        products[database.name] = database
    for destination in plan.destinations:
        mirror(products, destination)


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
