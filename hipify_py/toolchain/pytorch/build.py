"""Run a PyTorch extension's setup.py in a copy of its tree. The hook in that process does the translating."""

import dataclasses
import os
import pickle
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.errors import HipifyError
from hipify_py.settings import Settings
from hipify_py.toolchain.configuration import forget_other_configuration, unnoticed_inputs
from hipify_py.toolchain.mirror import files_under
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.programs import run_step
from hipify_py.toolchain.pytorch.installation import require_installation
from hipify_py.toolchain.targets import Target
from hipify_py.toolchain.wheel import publish_wheel
from hipify_py.toolchain.workspace import Workspace

_ORDER_VARIABLE = "HIPIFY_PYTORCH_ORDER"


class BuildOrder(NamedTuple):
    """What `hipify-py build` tells the hook. `settings` is None for a project that has none."""

    settings: Settings | None
    wheel_target: Target | None


def read_order() -> BuildOrder | None:
    if path := os.environ.pop(_ORDER_VARIABLE, None):
        order: BuildOrder = pickle.loads(Path(path).read_bytes())
        return order
    return None


def build_package(plan: Plan) -> dict[str, Path]:
    """The package as it would be installed: its Python files and its extensions."""
    _run_setup(plan, wheel=False)
    return dict(files_under(plan.work / "package"))


def build_package_wheel(plan: Plan) -> Path:
    folder = plan.work / "dist"
    shutil.rmtree(folder, ignore_errors=True)
    _run_setup(plan, "bdist_wheel", "--skip-build", f"--dist-dir={folder}", wheel=True)
    return publish_wheel(folder, plan.directory)


def _run_setup(plan: Plan, *more_commands: str, wheel: bool) -> None:
    if (rocm := plan.target.rocm) is None:
        raise HipifyError(
            f"PyTorch chooses its own CPU and NVIDIA targets: run `pip install .` in {plan.source}"
        )
    pytorch = require_installation()
    identity = [sys.executable, pytorch.version, str(rocm.hipcc), rocm.hip_release, *unnoticed_inputs(plan)]
    workspace = Workspace(plan)
    if (changed := workspace.open(identity, None)) is None:
        workspace.start_afresh(keep_times=True)
    else:
        workspace.update(changed)
    workspace.close()
    objects, package, order = plan.work / "setuptools", plan.work / "package", plan.work / "order.pickle"
    forget_other_configuration(objects, identity)
    shutil.rmtree(package, ignore_errors=True)
    settings = dataclasses.replace(plan.translation, source=workspace.root)
    has_settings = plan.translation.root != Path()
    order.write_bytes(
        pickle.dumps(BuildOrder(settings if has_settings else None, plan.target if wheel else None))
    )
    environment = {
        **plan.target.environment,
        **workspace.environment,
        _ORDER_VARIABLE: str(order),
        "ROCM_HOME": str(rocm.root),
        "PYTORCH_ROCM_ARCH": ";".join(plan.target.architectures),
        # The usual way to tell a setup script to build for a GPU that it cannot see.
        "FORCE_CUDA": "1",
        "MAX_JOBS": str(plan.jobs) if plan.jobs_were_given else os.environ.get("MAX_JOBS", str(plan.jobs)),
        "PATH": os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")]),
    }
    build = ["build", f"--build-base={objects}", f"--build-temp={objects}", f"--build-lib={package}"]
    command = [sys.executable, "-m", "hipify_py.pytorch", "setup.py", *build, *plan.settings.options]
    run_step(
        "setup.py", [*command, *more_commands], environment, folder=workspace.project, quiet=not plan.verbose
    )
