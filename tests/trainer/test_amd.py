"""The AMD builds, trained on an emulated GPU through the real HIP runtime and IREE's driver for it."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from hipify_py.toolchain.rocm import find_rocm
from tests.emulating import ARCHITECTURES, emulate_command
from tests.trainer.builds import once, run

pytestmark = pytest.mark.hipcc

USERS_CACHE = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
# Large enough to learn the digits well, and small enough to emulate in seconds.
SMALL_RUN = ["--hidden=64,32", "--batch-size=128", "--lr=0.2", "--epochs=5", "--json"]


@pytest.fixture
def built_for(shared_folder):
    def built_for(chip):
        def make(folder):
            run(sys.executable, "build-hip.py", "--arch", chip, "--build-dir", folder)

        return once(shared_folder / chip, make) / chip

    return built_for


def train(*options, emulated=None, python=sys.executable, **variables):
    """The trainer gets the tests' cache. The emulator keeps the user's, where it is already compiled."""
    emulate = emulate_command(emulated) if emulated else []
    variables["XDG_CACHE_HOME"] = os.environ["XDG_CACHE_HOME"]
    settings = [f"{name}={value}" for name, value in variables.items()]
    return subprocess.run(
        [*emulate, "env", *settings, python, "-m", "iree_trainer", *options],
        env=os.environ | {"XDG_CACHE_HOME": USERS_CACHE},
        capture_output=True,
        text=True,
        timeout=900,
    )


def events(result):
    assert result.returncode == 0, result.stderr
    assert "in a slower way" not in result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def losses(run_events):
    return [event["loss"] for event in run_events if event["event"] == "epoch"]


@pytest.mark.parametrize("chip", ARCHITECTURES)
def test_trains_as_well_as_the_cpu(built_for, chip):
    """The trainer checks a step against NumPy before it trains, and stops if they differ."""
    on_gpu = events(train("--device=hip", *SMALL_RUN, emulated=chip, PYTHONPATH=built_for(chip)))
    on_cpu = events(train("--device=cpu", *SMALL_RUN, PYTHONPATH=built_for(chip)))
    assert (on_gpu[-1]["device"], on_cpu[-1]["device"]) == ("hip:0", "cpu")
    assert losses(on_gpu) == pytest.approx(losses(on_cpu), rel=0.01)
    assert on_gpu[-1]["test_accuracy"] == pytest.approx(on_cpu[-1]["test_accuracy"], abs=0.01)
    assert on_gpu[-1]["test_accuracy"] > 0.9


def test_iree_uses_the_runtime_that_the_extension_loaded(built_for, tmp_path):
    """The bare name that IREE would open leads to a file that is no library."""
    (tmp_path / "libamdhip64.so").write_text("not ROCm")
    variables = {"PYTHONPATH": built_for("gfx1100"), "LD_LIBRARY_PATH": tmp_path}
    assert events(train(*SMALL_RUN, "--epochs=1", emulated="gfx1100", **variables))[-1]["device"] == "hip:0"


def test_steps_are_replayed_as_graphs(built_for):
    """At this level, HIP logs each call of its API."""
    variables = {"PYTHONPATH": built_for("gfx1100"), "AMD_LOG_LEVEL": 3}
    result = train(*SMALL_RUN, "--epochs=2", emulated="gfx1100", **variables)
    assert events(result)[-1]["step"] == 22
    calls = Counter(
        re.findall(r"(hipGraphInstantiate|hipGraphLaunch|hipModuleLaunchKernel) \(", result.stderr)
    )
    # The check against NumPy launches two graphs once each. Then one serves both epochs, and one serves
    # three evaluations of three batches.
    assert calls == {"hipGraphInstantiate": 4, "hipGraphLaunch": 2 + 2 + 9}


def test_a_build_for_another_chip_names_both_and_the_command(built_for):
    result = train(emulated="gfx942", PYTHONPATH=built_for("gfx1100"))
    assert (result.returncode, result.stdout) == (2, "")
    assert "error: this build is for gfx1100, and the GPU hip:0 is a gfx942" in result.stderr
    assert "`python build-hip.py --arch gfx942`" in result.stderr


def test_a_missing_gpu_is_named(built_for, data_folder):
    result = train("--device=hip:9999", f"--data={data_folder}", PYTHONPATH=built_for("gfx1100"))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith("error: cannot use the AMD GPU hip:9999")


def test_telemetry_links(built_for):
    script = "from iree_trainer import _nvml; _nvml.start(); _nvml.stop(); print('done')"
    assert run(sys.executable, "-c", script, PYTHONPATH=built_for("gfx1100")) == "done\n"


def link_runtime_from(folder):
    """Has CMake link a copy of the HIP runtime that is off the loader's path, as /opt/rocm's often is."""
    root = find_rocm().root
    folder.mkdir()
    for library in [*root.glob("lib/libamdhip64.so*"), *root.glob("lib/*-linux-gnu/libamdhip64.so*")]:
        shutil.copy(library, folder, follow_symlinks=False)
    (folder / "toolchain.cmake").write_text(f'link_libraries("{folder}/libamdhip64.so")\n')
    return {"CMAKE_TOOLCHAIN_FILE": folder / "toolchain.cmake"}


def test_the_wheel_trains_in_a_fresh_environment(tmp_path):
    """pip takes the newest IREE that the wheel allows, where the other tests have the oldest."""
    build = ["build-hip.py", "--arch", "gfx1100", "--wheel", "--build-dir", tmp_path / "build"]
    run(sys.executable, *build, **link_runtime_from(tmp_path / "rocm"))
    [wheel] = (tmp_path / "build/wheels").glob("*.whl")
    python = tmp_path / "fresh/bin/python"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "fresh")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile", wheel)

    script = "from iree_trainer import _native; print(_native.gpu_runtime_path(), end='')"
    assert Path(run(python, "-I", "-c", script)).parent == tmp_path / "rocm"
    summary = events(train(*SMALL_RUN, emulated="gfx1100", python=python, PYTHONPATH=""))[-1]
    assert summary["device"] == "hip:0"
    assert summary["test_accuracy"] > 0.9
    shutil.rmtree(tmp_path / "fresh")  # It is large, and pytest keeps the folders of several runs.
