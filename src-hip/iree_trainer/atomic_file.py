"""Replaces a file so that a crash or a full disk leaves the old contents or the new, never a mixture."""

import os
from pathlib import Path


def commit(finished: Path, destination: Path) -> None:
    """Renames a complete file over another in the same file system."""
    _flush(finished)
    os.replace(finished, destination)
    _flush(destination.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
