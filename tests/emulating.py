"""Compiling for AMD GPUs, and running the result on the emulated one."""

import os
import subprocess
import sys

from hipify_py.toolchain.emulator.session import ARCHITECTURES as EMULATED

# One of each wave width, unless the variable names others.
ARCHITECTURES = os.environ.get("HIPIFY_TEST_ARCHITECTURES", "gfx1100,gfx942").split(",")
WAVE_LANES = {name: 64 if name.startswith("gfx9") else 32 for name in EMULATED}


class BuildError(Exception):
    """A compiler refused the code."""


def run_tool(command, folder=None):
    result = subprocess.run(command, capture_output=True, text=True, cwd=folder)
    if result.returncode != 0:
        raise BuildError(f"{command[0]} failed:\n{result.stderr[:6000]}")
    return result.stdout


def compile_program(source, program, *flags, architectures=ARCHITECTURES):
    """One program that holds code for each of the architectures."""
    run_tool(["hipcc", *(f"--offload-arch={name}" for name in architectures), source, *flags, "-o", program])
    return program


def emulate_command(arch, *options):
    """The words that go before a command, to run it on the emulated GPU."""
    return [sys.executable, "-m", "hipify_py", "emulate", "--arch", arch, *options, "--"]


def emulate(arch, *command, options=(), **run_options):
    return subprocess.run(
        [*emulate_command(arch, *options), *command],
        capture_output=True,
        text=True,
        errors="replace",
        **run_options,
    )


def output_of(arch, *command, **run_options):
    """What a command that has to succeed prints."""
    result = emulate(arch, *command, **run_options)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout
