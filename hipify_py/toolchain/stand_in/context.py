"""What `hipify-py build` tells the stand-in's programs."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

CONTEXT_NAME = "context.json"
FINDINGS_NAME = "findings.txt"
STATE_NAME = "state"
SETTINGS_NAME = "settings.pickle"
UNIT_HEADER = "libexec/unit.h"
WRAPPERS = "libexec/host"


class Context(NamedTuple):
    toolkit: str
    state: str
    """Holds what one call leaves for later ones."""
    work: str
    """All below this folder belongs to the build, so a source that is generated there may be rewritten."""
    copy: str
    """The folder in which the build runs."""
    tree: str
    """The translated sources, of which `copy` was made."""
    rocm: str
    hipcc: str
    hipcc_environment: dict[str, str]
    search_paths: dict[str, str]
    """The variables through which the host's compilers find the toolkit's headers and libraries."""
    architectures: list[str]
    hip_flags: list[str]
    libraries: list[str]
    """The linker's arguments for the libraries that the translated code may call."""
    missing: list[str]
    """The libraries that the translated code calls, and that are not installed."""
    openmp: str
    """The OpenMP runtime of hipcc's compiler."""
    cuda_version: int
    compute_capability: int

    @property
    def release(self) -> str:
        return f"{self.cuda_version // 1000}.{self.cuda_version % 1000 // 10}"

    def remember(self, fact: str) -> None:
        with open(os.path.join(self.state, fact), "w"):
            pass

    def remembers(self, fact: str) -> bool:
        return os.path.exists(os.path.join(self.state, fact))


class StepFailedError(Exception):
    """A program that the stand-in ran has failed, and has said why."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


def read_context(toolkit: str) -> Context:
    with open(os.path.join(toolkit, CONTEXT_NAME), "rb") as file:
        return Context(**json.load(file))


def warn(message: str) -> None:
    print(f"hipify-py: warning: {message}", file=sys.stderr, flush=True)


class Runner(NamedTuple):
    """Runs the steps of one call. `scratch` is a folder that goes away with the call."""

    context: Context
    scratch: str
    shows: bool = False
    is_dry: bool = False

    def show(self, command: Sequence[str]) -> None:
        if self.shows:
            print(f"#$ {shlex.join(command)}", file=sys.stderr, flush=True)

    def run(self, command: Sequence[str]) -> None:
        self.show(command)
        if not self.is_dry and (status := subprocess.call(command, close_fds=False)):
            raise StepFailedError(status)

    def hipcc(self, mode: Sequence[str], arguments: Sequence[str]) -> subprocess.CompletedProcess[bytes]:
        """Its messages are returned, not shown. hipcc reads `mode` to decide what options it adds."""
        targets = [f"--offload-arch={name}" for name in self.context.architectures]
        command = [self.context.hipcc, *targets, *mode]
        self.show([*command, *arguments])
        if self.is_dry:
            return subprocess.CompletedProcess(command, 0, b"", b"")
        # hipcc passes its arguments through a shell and quotes them badly, so they go by in a file.
        command.append(self.listed(arguments))
        return subprocess.run(
            command, env=os.environ | self.context.hipcc_environment, stderr=subprocess.PIPE
        )

    def listed(self, arguments: Sequence[str]) -> str:
        """One argument that stands for all of these."""
        path = os.path.join(self.scratch, "arguments")
        with open(path, "wb") as file:
            file.writelines(os.fsencode(_quoted(word)) for word in arguments)
        return f"@{path}"


def finish(step: subprocess.CompletedProcess[bytes]) -> None:
    sys.stderr.buffer.write(step.stderr)
    sys.stderr.flush()
    if step.returncode:
        raise StepFailedError(step.returncode)


def _quoted(word: str) -> str:
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"\n'
