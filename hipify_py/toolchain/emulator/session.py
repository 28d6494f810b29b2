"""Run a command whose processes find the emulated GPU in place of a real one."""

import os
import signal
import subprocess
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


def _run(command: Sequence[str], environment: dict[str, str]) -> int:
    """The command's status, as a shell would give it."""
    try:
        process = subprocess.Popen(command, env=environment, close_fds=False)
    except OSError as error:
        raise HipifyError(f"cannot run {command[0]}: {error.strerror}") from error
    previous = {
        number: signal.signal(number, lambda number, frame: process.send_signal(number))
        for number in (signal.SIGTERM, signal.SIGHUP)
    }
    # The terminal sends Ctrl-C to the command too, and the command decides what it means.
    previous[signal.SIGINT] = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        status = process.wait()
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
    return status if status >= 0 else _STATUS_OF_SIGNAL_ZERO - status
