"""Stop a build's processes when hipify-py stops, in whatever way it does."""

import contextlib
import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from types import FrameType

_GRACE_SECONDS = 2
# Its input ends when this process does, even by SIGKILL.
# It inherits the build's lock, so the next build waits until this one's programs are gone.
_WATCHDOG = f"trap '' TERM; read line; kill -TERM 0; sleep {_GRACE_SECONDS}; kill -KILL 0"


@contextlib.contextmanager
def guarded_group() -> Iterator[int]:
    """The id of a process group to start programs in. None of them outlives the block."""
    with (
        subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
            close_fds=False,
        ) as watchdog,
        _exiting_on_sigterm(),
    ):
        try:
            yield watchdog.pid
        except BaseException:
            # make and Ninja now remove what they were writing, and Ninja stops its own groups.
            os.killpg(watchdog.pid, signal.SIGTERM)
            _wait_for_children(watchdog.pid)
            raise
        finally:
            os.killpg(watchdog.pid, signal.SIGKILL)


def _wait_for_children(group: int) -> None:
    deadline = time.monotonic() + _GRACE_SECONDS
    while time.monotonic() < deadline and not os.waitid(
        os.P_PGID, group, os.WEXITED | os.WNOHANG | os.WNOWAIT
    ):
        time.sleep(0.02)


@contextlib.contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    def leave(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
