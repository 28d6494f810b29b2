"""Make a wheel of a CMake project with scikit-build-core."""

import os
import re
import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.cmake_build import cmake_arguments
from hipify_py.toolchain.configuration import forget_other_configuration
from hipify_py.toolchain.mirror import make_ignored_folder
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import run_step
from hipify_py.toolchain.rendering import render
from hipify_py.toolchain.targets import Target

_CALL_BACKEND = "from scikit_build_core.build import build_wheel; build_wheel('dist')"


def build_wheel(plan: Plan, project: Path) -> Path:
    if find_spec("scikit_build_core") is None:
        raise HipifyError("a wheel needs scikit-build-core. Install it, or hipify-py with its `build` extra.")
    folder = plan.work / "wheel"
    # ROCm's folder is often not on the loader's path, so the libraries carry it as their run path.
    arguments = ["-DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON", *cmake_arguments(plan)]
    forget_other_configuration(folder / "cmake", [sys.executable, str(project), *arguments])
    toolchain = f" with HIP {plan.target.rocm.hip_release}" if plan.target.rocm else ""
    render(
        "pyproject.toml.j2",
        folder / "pyproject.toml",
        name=plan.name,
        version=wheel_version(plan.settings.wheel_version, plan.target),
        description=f"{plan.name}, built for {', '.join(plan.target.architectures)}{toolchain}",
        dependencies=plan.settings.wheel_dependencies,
        project=project,
        arguments=arguments,
    )
    shutil.rmtree(folder / "dist", ignore_errors=True)
    environment = {
        **plan.target.environment,
        "CMAKE_BUILD_PARALLEL_LEVEL": str(plan.jobs),
        "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)]),
    }
    command = [sys.executable, "-c", _CALL_BACKEND]
    run_step("making the wheel", command, environment, folder=folder, quiet=not plan.verbose)
    return publish_wheel(folder / "dist", plan.directory)


def publish_wheel(made_in: Path, build_folder: Path) -> Path:
    if (wheel := next(made_in.glob("*.whl"), None)) is None:
        raise HipifyError(f"the build wrote no wheel to {made_in}")
    wheels = build_folder / "wheels"
    if not wheels.exists():  # One that is there may be the user's, and must not be hidden from git.
        make_ignored_folder(wheels)
    return wheel.replace(wheels / wheel.name)


def wheel_version(version: str, target: Target) -> str:
    """Such as `1.0+hip6.4.gfx1100.gfx942`: a wheel's tags cannot say what it was compiled for."""
    parts = [f"hip{target.rocm.hip_release}"] if target.rocm else []
    for name in target.architectures:
        parts.append(
            re.sub(r"[:-]", ".", re.sub(r"-(?=:|$)", "off", name).replace("+", "on")).replace("_", "")
        )
    return version + ("." if "+" in version else "+") + ".".join(parts)
