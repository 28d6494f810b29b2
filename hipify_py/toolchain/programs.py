"""Find and run the programs that a build needs. Nothing here goes through a shell."""

import os
import selectors
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.process_group import guarded_group

_QUERY_SECONDS = 120
_POLL_SECONDS = 1
_OUTPUT, _ERRORS = 1, 2


class BuildFailedError(Exception):
    """The project did not compile or link. The tool has already said why, in `printed`."""

    def __init__(self, message: str, printed: str = "") -> None:
        super().__init__(message)
        self.printed = printed


def find_program(name: str) -> str | None:
    """One that pip installed beside this Python comes first, even if its environment is not activated."""
    return shutil.which(name, path=sysconfig.get_path("scripts")) or shutil.which(name)


def require_program(name: str, advice: str) -> str:
    if program := find_program(name):
        return program
    raise HipifyError(f"there is no {name}. {advice}")


def processor_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def capture(
    command: Sequence[str | Path],
    environment: Mapping[str, str] | None = None,
    *,
    folder: Path | None = None,
    seconds: float | None = _QUERY_SECONDS,
) -> subprocess.CompletedProcess[str]:
    """Run a command for what it prints. One that cannot start, or that hangs, fails like any other."""
    try:
        return subprocess.run(
            command,
            env={**os.environ, "LC_ALL": "C", **(environment or {})},
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=seconds,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return subprocess.CompletedProcess(command, 127, "", f"error: {error}")


def run_step(
    step: str,
    command: Sequence[str | Path],
    environment: Mapping[str, str],
    *,
    folder: Path | None = None,
    quiet: bool = False,
) -> None:
    """With `quiet`, only warnings and errors are shown, unless the step fails."""
    sys.stdout.flush()
    sys.stderr.flush()
    # make takes $(PWD) from the environment.
    variables = {**os.environ, **environment, **({"PWD": str(folder)} if folder else {})}
    with guarded_group() as group:
        try:
            process = subprocess.Popen(
                command,
                env=variables,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                process_group=group,
            )
        except OSError as error:
            raise HipifyError(f"cannot run {command[0]}: {error.strerror}") from error
        output, errors = _relay(process, quiet)
    if process.returncode:
        sys.stderr.write(output if quiet else "")
        raise BuildFailedError(f"{step} failed: {shlex.join(map(str, command))}", output + errors)


def _relay(process: subprocess.Popen[bytes], quiet: bool) -> tuple[str, str]:
    """Pass on what `process` prints until it ends, and return its output and its errors."""
    printed = {_OUTPUT: bytearray(), _ERRORS: bytearray()}
    with selectors.DefaultSelector() as pipes:
        for pipe, stream in ((process.stdout, _OUTPUT), (process.stderr, _ERRORS)):
            assert pipe
            pipes.register(pipe, selectors.EVENT_READ, (pipe, stream))
        # A server that the build started may keep the pipes open for ever.
        while pipes.get_map() and ((ready := pipes.select(_POLL_SECONDS)) or process.poll() is None):
            for key, _ in ready:
                pipe, stream = key.data
                if not (data := os.read(key.fd, 1 << 16)):
                    pipes.unregister(pipe)
                    pipe.close()
                elif stream == _ERRORS or not quiet:
                    with open(stream, "wb", closefd=False) as shown:
                        shown.write(data)
                printed[stream] += data
    process.wait()
    return printed[_OUTPUT].decode(errors="replace"), printed[_ERRORS].decode(errors="replace")
