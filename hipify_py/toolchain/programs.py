"""Find and run the programs that a build needs. Nothing here goes through a shell."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify_py.core.errors import HipifyError

_QUERY_SECONDS = 120


class BuildFailedError(Exception):
    """The project did not compile or link. The tool has already said why."""


def find_program(name: str) -> str | None:
    """One that pip installed beside this Python comes first, even if its environment is not activated."""
    return shutil.which(name, path=sysconfig.get_path("scripts")) or shutil.which(name)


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
    try:
        result = subprocess.run(
            command,
            env={**os.environ, **environment},
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if quiet else None,
        )
    except OSError as error:
        raise HipifyError(f"cannot run {command[0]}: {error.strerror}") from error
    if result.returncode:
        sys.stderr.write((result.stdout or b"").decode(errors="replace"))
        raise BuildFailedError(f"{step} failed: {shlex.join(map(str, command))}")
