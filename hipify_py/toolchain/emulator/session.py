"""Run a command whose processes find the emulated GPU in place of a real one."""

import mmap
import os
import re
import shutil
import signal
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.emulator.library import LIBRARY_NAME, emulator_library
from hipify_py.toolchain.programs import processor_count
from hipify_py.toolchain.rocm import Rocm

ARCHITECTURES = ("gfx90a", "gfx942", "gfx1100", "gfx1101", "gfx1151", "gfx1201")
DEFAULT_HANG_SECONDS = 60

# These would hide the one emulated GPU, or send HIP to look for another kind.
_DEVICE_CHOICES = ("HSA_OVERRIDE_GFX_VERSION", "ROCR_VISIBLE_DEVICES")
_STATUS_OF_SIGNAL_ZERO = 128
_STDERR = 2
_IGNORED_BY_PYTHON = (signal.SIGPIPE, signal.SIGXFSZ)
_TARGET_IN_A_PROGRAM = re.compile(rb"hipv4-amdgcn-amd-amdhsa--(gfx[\d-]+generic|gfx[0-9a-f]+)")


@dataclass(frozen=True)
class Emulation:
    architecture: str
    threads: int | None = None
    hang_seconds: int = DEFAULT_HANG_SECONDS
    trace: bool = False

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise HipifyError(
                f"{self.architecture} cannot be emulated; choose one of {', '.join(ARCHITECTURES)}"
            )


class Outcome(NamedTuple):
    """`unseen_faults` are the reports that went to a process's own standard error, as under a test runner."""

    status: int
    unseen_faults: list[str]


def emulate(
    command: Sequence[str], emulation: Emulation, rocm: Rocm, announce: Callable[[str], None]
) -> Outcome:
    with tempfile.TemporaryDirectory(prefix="hipify-") as folder:
        environment = emulator_environment(emulation, rocm, Path(folder), announce)
        log = Path(environment["HIPIFY_EMULATOR_FAULT_LOG"])
        log.touch()
        status = _run(command, environment)
        faults = log.read_text(errors="replace").split("\0")[:-1]
    # A script or a test runner may go on after a fault in a process that it started.
    return Outcome(status or int(bool(faults)), [fault for fault in faults if fault])


def emulator_environment(
    emulation: Emulation, rocm: Rocm, scratch: Path, announce: Callable[[str], None]
) -> dict[str, str]:
    """The whole environment for an emulated process. `scratch` must last as long as the process."""
    library = emulator_library(rocm, announce)
    # LD_PRELOAD cannot hold a path with a space or a colon, which the cache's may have.
    (scratch / LIBRARY_NAME).symlink_to(library)
    environment = {name: value for name, value in os.environ.items() if name not in _DEVICE_CHOICES}
    return environment | {
        # Once it is loaded under the real library's name, no search path can lead past it.
        "LD_PRELOAD": f"{scratch / LIBRARY_NAME} {os.environ.get('LD_PRELOAD', '')}".strip(),
        # GCC's AddressSanitizer otherwise refuses to start after a preloaded library.
        "ASAN_OPTIONS": f"verify_asan_link_order=0:{os.environ.get('ASAN_OPTIONS', '')}",
        "HIPIFY_EMULATOR_ARCH": emulation.architecture,
        "HIPIFY_EMULATOR_COMGR": rocm.library("amd_comgr") or "libamd_comgr.so",
        "HIPIFY_EMULATOR_FAULT_LOG": str(scratch / "faults"),
        "HIPIFY_EMULATOR_STDERR_INODE": str(os.fstat(_STDERR).st_ino),
        "HIPIFY_EMULATOR_THREADS": str(emulation.threads or processor_count()),
        "HIPIFY_EMULATOR_HANG_SECONDS": str(emulation.hang_seconds),
        "HIPIFY_EMULATOR_TRACE": str(int(emulation.trace)),
    }


def wrong_target_hint(program: str, architecture: str) -> str | None:
    """HIP may crash without a word when a program has no code for the GPU."""
    try:
        with (
            open(shutil.which(program) or program, "rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
        ):
            targets = sorted({name.decode() for name in _TARGET_IN_A_PROGRAM.findall(data)})
    except (OSError, ValueError):
        return None
    if not targets or architecture in targets or any(name.endswith("generic") for name in targets):
        return None
    return f"{program} has code for {', '.join(targets)}, and none for {architecture}. Build it for that GPU."


def _run(command: Sequence[str], environment: dict[str, str]) -> int:
    """The command's status, as a shell would give it. Requests to stop are passed on to it."""
    # These wait until they are asked for, so none can slip in before the command has started.
    awaited = {signal.SIGCHLD, signal.SIGHUP, signal.SIGINT, signal.SIGTERM}
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    try:
        child = os.posix_spawnp(
            command[0], [*command], environment, setsigmask=mask, setsigdef=_IGNORED_BY_PYTHON
        )
        while (ended := os.waitpid(child, os.WNOHANG))[0] != child:
            received = signal.sigwaitinfo(awaited)
            # One from the terminal has no sender, and has reached the command already.
            if received.si_signo != signal.SIGCHLD and received.si_pid:
                os.kill(child, received.si_signo)
    except (OSError, ValueError) as error:
        raise HipifyError(f"cannot run {command[0]}: {getattr(error, 'strerror', error)}") from error
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    status = os.waitstatus_to_exitcode(ended[1])
    return status if status >= 0 else _STATUS_OF_SIGNAL_ZERO - status
