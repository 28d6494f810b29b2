"""Run the programs that one call of the stand-in comes to, and pass on what they say."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

from hipify_py.toolchain.stand_in.context import Context


class StepFailedError(Exception):
    """A program that the stand-in ran has failed, and has said why."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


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
