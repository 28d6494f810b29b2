"""Read or write one file that a command names, outside a HIP tree."""

import os
import stat
import sys
from contextlib import nullcontext

from hipify_py.core.atomic import replacing
from hipify_py.core.errors import HipifyError
from hipify_py.core.input_faults import MAX_SOURCE_BYTES

STANDARD_STREAM = "-"


def read_whole(path: str) -> bytes:
    """A source file, a pipe or standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else open(path, "rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise HipifyError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_SOURCE_BYTES:
        raise HipifyError(f"{path} is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB")
    return data


def write_whole(path: str, data: bytes, mode: int | None = None) -> None:
    """A kill or a full disk leaves the old file.

    An existing file keeps its permissions unless `mode` is given. A link is written through.
    """
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # A pipe or a device, such as /dev/stdout.
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data, mode)
    except OSError as error:
        raise HipifyError(f"cannot write {path}: {error.strerror}") from error


def _replace(path: str, data: bytes, mode: int | None) -> None:
    if mode is None and os.path.exists(path):
        mode = stat.S_IMODE(os.stat(path).st_mode)
    with replacing(path) as draft, open(draft, "xb") as file:
        if mode is not None:
            os.fchmod(file.fileno(), mode)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
