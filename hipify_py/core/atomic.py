"""Replace a file in one step, so that a kill or a full disk leaves the old one."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

DRAFT_PREFIX = ".hipify-draft-"


@contextlib.contextmanager
def replacing(path: str | Path, scratch: str | None = None) -> Iterator[Path]:
    """Gives a path to write, which takes the place of `path` if no exception is raised.

    The draft is made beside `path`, or in the folder `scratch` of the same file system.
    """
    folder = scratch or os.path.dirname(path) or os.curdir
    draft = Path(folder, DRAFT_PREFIX + os.urandom(8).hex())
    try:
        yield draft
        os.replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
