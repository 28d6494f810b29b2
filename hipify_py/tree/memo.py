"""Remember that a whole tree was in step, so that a run on the same tree need not ask every fact again.

The manifest cannot say so: after a merge each of its lines may be current, though one branch changed a
header that a file from the other branch depends on. So the note is kept in the user's cache.
"""

import contextlib
import os
import time
from collections.abc import Collection, Sequence

from hipify_py.core.cache import cache_folder
from hipify_py.tree.content import sha256
from hipify_py.tree.layout import Layout
from hipify_py.tree.manifest import Record
from hipify_py.tree.source_tree import SourceFile

# Fewer files than this are quick to ask about.
FEWEST_FILES = 50
# File times come from a coarser clock.
_CLOCK_SLACK_SECONDS = 0.02


class Memo:
    """Make it before any source is read."""

    def __init__(self, layout: Layout, files: Sequence[SourceFile]) -> None:
        self._layout = layout
        self._files = files
        self._started = time.time() - _CLOCK_SLACK_SECONDS
        self._name = sha256(os.fsencode(os.path.abspath(layout.output)))[:32]

    def vouches_for(self, records: Collection[Record]) -> bool:
        """True if exactly these records were made together. They must match the sources as they are now."""
        with contextlib.suppress(OSError, RuntimeError):
            if self._covers(records):
                return (cache_folder() / "trees" / self._name).read_bytes() == _digest(records)
        return False

    def keep(self, records: Collection[Record]) -> None:
        """It only saves time, so a cache that cannot be written is no error."""
        with contextlib.suppress(OSError, RuntimeError):
            if self._covers(records) and not any(map(self._changed_meanwhile, self._files)):
                (cache_folder() / "trees").mkdir(parents=True, exist_ok=True)
                (cache_folder() / "trees" / self._name).write_bytes(_digest(records))

    def _covers(self, records: Collection[Record]) -> bool:
        return not self._layout.only and len(records) == len(self._files) >= FEWEST_FILES

    def _changed_meanwhile(self, file: SourceFile) -> bool:
        return os.lstat(os.path.join(self._layout.source, file.path)).st_ctime >= self._started


def _digest(records: Collection[Record]) -> bytes:
    lines = sorted((record.output, record.source_sha256, record.stamp, record.answers) for record in records)
    return sha256(ascii(lines).encode()).encode()
