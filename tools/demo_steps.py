"""Translate, build and train with the toolchain that this machine has. `tools/demo` runs this."""

import os
import shlex
import subprocess
import sys

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.rocm import find_rocm
from hipify_py.toolchain.targets import Target, requested_architectures, resolve_targets

STAND_IN_GPU = "gfx1100"


def choose_target() -> Target:
    try:
        names = requested_architectures((), ())
        if names == ["native"] and not find_rocm().gpus():
            names = [STAND_IN_GPU]
        return resolve_targets(names, None)[0]
    except HipifyError as error:
        print(f"This builds for the CPU, not for AMD: {error}")
        return resolve_targets(["cpu"], None)[0]


def run(*arguments: str, **variables: str) -> None:
    shown = [*(f"{name}={value}" for name, value in variables.items()), "python", shlex.join(arguments)]
    print("\n$", *shown, flush=True)
    if status := subprocess.run([sys.executable, *arguments], env=os.environ | variables).returncode:
        sys.exit(status)


def main() -> None:
    target = choose_target()
    train = ["-m", "iree_trainer", *(["--device", "hip"] if target.rocm else []), *sys.argv[1:]]
    if target.rocm and not target.rocm.gpus():
        chip = target.architectures[0].partition(":")[0]
        print(f"There is a hipcc but no AMD GPU, so this trains on an emulated {chip}, far more slowly.")
        train = ["-m", "hipify_py", "emulate", "--arch", chip, "--", sys.executable, *train]
    run("-m", "hipify_py", "translate")
    run("build-hip.py", "--arch", ",".join(target.architectures))
    run(*train, PYTHONPATH=f"build/{target.folders[0]}")


if __name__ == "__main__":
    main()
