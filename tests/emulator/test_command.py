"""`hipify-py emulate` as a wrapper around a command."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hipify_py.toolchain.emulator.session import ARCHITECTURES as EMULATED
from tests.emulating import emulate, emulate_command, output_of, run_tool

REPOSITORY = Path(__file__).parents[2]
NAME_THE_GPU = """
import ctypes
hip, name = ctypes.CDLL("libamdhip64.so"), ctypes.create_string_buffer(256)
print(hip.hipDeviceGetName(name, len(name), 0), name.value.decode())
"""


@pytest.mark.parametrize("arch", ["gfx1030", "gfx950", "sm_90", "native"])
def test_another_gpu_is_refused_by_name(arch):
    result = emulate(arch, "true")
    assert result.returncode == 2
    assert f"{arch} cannot be emulated; choose one of gfx90a, gfx942, gfx1100" in result.stderr


def test_both_lists_of_targets_agree():
    assert (
        tuple(re.findall(r'\{"(gfx\w+)"', (REPOSITORY / "emulator/base/targets.cpp").read_text())) == EMULATED
    )


@pytest.mark.hipcc
@pytest.mark.parametrize("arch", EMULATED)
def test_hip_finds_the_gpu_whatever_the_command_does_to_its_search_path(arch):
    environment = os.environ | {"HSA_OVERRIDE_GFX_VERSION": "10.3.0"}
    command = ["env", "LD_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu", sys.executable, "-c", NAME_THE_GPU]
    assert output_of(arch, *command, env=environment) == f"0 Emulated AMD {arch}\n"


@pytest.mark.hipcc
def test_arguments_input_and_status_pass_through():
    result = emulate("gfx1100", "sh", "-c", 'cat; echo "$0" >&2; exit 7', "--arch", input="typed")
    assert (result.returncode, result.stdout, result.stderr) == (7, "typed", "--arch\n")
    assert emulate("gfx1100", "sh", "-c", "kill -KILL $$").returncode == 128 + signal.SIGKILL


@pytest.mark.hipcc
def test_a_missing_command_is_named():
    result = emulate("gfx1100", "no-such-program")
    assert (result.returncode, result.stderr) == (
        2,
        "Error: cannot run no-such-program: No such file or directory\n",
    )


@pytest.mark.hipcc
def test_a_request_to_stop_reaches_the_command():
    script = "trap 'exit 9' TERM; echo; for turn in $(seq 300); do sleep 0.1; done"
    with subprocess.Popen([*emulate_command("gfx1100"), "sh", "-c", script], stdout=subprocess.PIPE) as run:
        run.stdout.readline()
        run.terminate()
    assert run.returncode == 9


@pytest.mark.hipcc
def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = emulate("gfx1100", "true", env=os.environ | {"XDG_CACHE_HOME": str(tmp_path / "file")})
    assert result.returncode == 2
    assert "XDG_CACHE_HOME" in result.stderr


@pytest.mark.hipcc
def test_it_works_from_an_installed_wheel(tmp_path):
    run_tool([sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path, REPOSITORY])
    # The cache goes by the source's contents, so this finds the library only if the wheel holds all of it.
    output_of("gfx1100", "true")
    where = "from hipify_py.core.shipped import shipped_folder; print(shipped_folder('emulator'))"
    assert run_tool([sys.executable, "-c", where], tmp_path) == f"{tmp_path}/hipify_py/emulator\n"
    assert (tmp_path / "hipify_py/emulator/exports.map").is_file()
    result = emulate("gfx1100", sys.executable, "-c", NAME_THE_GPU, cwd=tmp_path)
    assert (result.stdout, result.stderr) == ("0 Emulated AMD gfx1100\n", "")
