"""Builds the trainer once for a whole test run, however many workers there are."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

# Set for a nested run, which repeats some tests on another build.
INSTALLED = "IREE_TRAINER_TEST_INSTALLED"
CACHE = "IREE_TRAINER_TEST_CACHE"


def run(*command, **environment):
    result = subprocess.run(
        [str(word) for word in command],
        cwd=ROOT,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def once(folder, make):
    """Calls make(folder) unless another worker has."""
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "done").exists():
            make(folder)
            (folder / "done").touch()
    return folder


def build_for_cpu(folder, *options, flags=""):
    """Returns the folder to put on PYTHONPATH."""

    def make(folder):
        cmake = (sys.executable, "-m", "cmake")
        settings = [f"-DPython_EXECUTABLE={sys.executable}", f"-DCMAKE_C_FLAGS=-Wall -Wextra -Werror {flags}"]
        run(*cmake, "-S", ROOT / "src", "-B", folder / "build", "-DWITH_CUDA=OFF", *settings, *options)
        run(*cmake, "--build", folder / "build")
        run(*cmake, "--install", folder / "build", "--prefix", folder / "installed")

    return once(folder, make) / "installed"


def repeat_tests(installed, *files, **environment):
    """Runs test files of this folder on another build."""
    paths = [Path(__file__).with_name(name) for name in files]
    environment |= {INSTALLED: installed, CACHE: os.environ["XDG_CACHE_HOME"], "PYTEST_ADDOPTS": ""}
    # No capture, or a sanitizer's report would die with the process.
    options = ["-q", "--capture=no", "-p", "no:cacheprovider", "-o", "faulthandler_timeout=60"]
    return run(
        sys.executable, "-m", "pytest", *options, *paths, PYTEST_DISABLE_PLUGIN_AUTOLOAD=1, **environment
    )
