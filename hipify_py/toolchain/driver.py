"""Build a tree for one target, in the way that its settings ask."""

import dataclasses
import fcntl
import os
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.errors import HipifyError
from hipify_py.settings.build import OWN_BUILDS
from hipify_py.toolchain.cmake_build import build_with_cmake, cmake_arguments
from hipify_py.toolchain.configuration import unnoticed_inputs
from hipify_py.toolchain.generated_project import write_project
from hipify_py.toolchain.mirror import claim, make_ignored_folder, mirror
from hipify_py.toolchain.own_builds import OwnBuild
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.products import Product, described
from hipify_py.toolchain.pytorch.build import build_package, build_package_wheel
from hipify_py.toolchain.wheel import build_wheel


class Built(NamedTuple):
    """`path` is a wheel, or a folder that holds `products`."""

    path: Path
    products: list[Product] | None = None


def build(plan: Plan, *, wheel: bool = False) -> list[Built]:
    """Raises BuildFailedError or HipifyError."""
    if wheel and plan.kind in ("code-objects", *OWN_BUILDS) and plan.kind not in ("cmake", "pytorch"):
        raise HipifyError(f"a wheel cannot be made of the kind {plan.kind}; use cmake, pytorch or extension")
    if plan.kind == "code-objects" and len(plan.target.architectures) > 1:
        singles = (
            dataclasses.replace(plan.target, architectures=(one,)) for one in plan.target.architectures
        )
        return [built for target in singles for built in build(dataclasses.replace(plan, target=target))]
    try:
        for destination in [] if wheel else plan.destinations:
            claim(destination)
        make_ignored_folder(plan.work.parent)
        plan.work.mkdir(exist_ok=True)
        with open(plan.work / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            os.set_inheritable(lock.fileno(), True)  # For the process that stops a build if this one dies.
            if wheel and plan.kind == "pytorch":
                return [Built(build_package_wheel(plan))]
            if wheel:
                return [Built(build_wheel(plan, _cmake_project(plan)))]
            products = _products(plan)
            for destination in plan.destinations:
                mirror(products, destination)
            return [Built(destination, described(products)) for destination in plan.destinations]
    except OSError as error:
        raise HipifyError(f"{error.filename or plan.directory}: {error.strerror}") from error


def _products(plan: Plan) -> dict[str, Path]:
    if plan.kind == "pytorch":
        return build_package(plan)
    if plan.kind not in OWN_BUILDS or (plan.kind == "cmake" and not plan.uses_stand_in):
        project, options = _cmake_project(plan), cmake_arguments(plan)
        return build_with_cmake(plan, project, options, plan.target.environment, unnoticed_inputs(plan))
    if plan.target.rocm is None:
        what = "the command" if plan.kind == "command" else plan.kind
        raise HipifyError(f"this build chooses its own CPU and NVIDIA targets: run {what} in {plan.source}")
    return OwnBuild(plan, plan.target.rocm).run()


def _cmake_project(plan: Plan) -> Path:
    return plan.tree / plan.settings.project if plan.kind == "cmake" else write_project(plan)
