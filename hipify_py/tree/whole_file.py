"""Write one file outside a HIP tree, so that a kill or a full disk leaves the old one."""

import os
import stat

from hipify_py.core.atomic import replacing
from hipify_py.core.errors import HipifyError


def write_whole(path: str, data: bytes, mode: int | None = None) -> None:
    """An existing file keeps its permissions unless `mode` is given. A link is written through."""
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
