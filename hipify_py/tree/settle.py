"""Bring one output in line with what it should be, or say how it differs."""

import errno
from enum import Enum, auto
from typing import NamedTuple

from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Code, Finding
from hipify_py.tree import drift
from hipify_py.tree.content import EMPTY_SHA256, Content, Link, exact_sha256
from hipify_py.tree.destination import GITIGNORE, Destination, Present
from hipify_py.tree.git import converts_line_ends
from hipify_py.tree.layout import Layout
from hipify_py.tree.manifest import Manifest, Record
from hipify_py.tree.products import Product

# These would strike every other file too.
_FATAL = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)


class Intent(NamedTuple):
    writing: bool
    force: bool = False
    diff: bool = False


class Action(Enum):
    NONE = auto()
    UNCHANGED = auto()
    WRITTEN = auto()
    REMOVED = auto()


class Settled(NamedTuple):
    """`record` is what the manifest is to say of `output`. `made` is what the source gave, if anything."""

    output: str
    action: Action
    record: Record | None
    made: Record | None = None
    problem: Finding | None = None
    diff: str = ""


class Settler:
    def __init__(self, layout: Layout, destination: Destination, previous: Manifest, intent: Intent) -> None:
        self._layout = layout
        self._destination = destination
        self._previous = previous.records
        self._intent = intent
        self.ours = destination.journalled()
        """The hashes that we have given each path."""
        for output, record in previous.records.items():
            self.ours.setdefault(output, set()).add(record.output_sha256)

    def still_stands(self, record: Record, mode: int) -> bool:
        try:
            present = self._destination.look(record.output)
        except OSError:
            return False
        return present is not None and present.sha256 == record.output_sha256 and self._fits(present, mode)

    def place(self, product: Product) -> Settled:
        record, content, mode = product
        output = record.output
        try:
            present = self._destination.look(output)
            if present and present.sha256 == record.output_sha256:
                # Some file systems show every file as executable, and a shim has no source to go by.
                fits = record.source is None or self._fits(present, mode)
                if fits and not self._needs_line_ends(present, product):
                    return Settled(output, Action.UNCHANGED, record, record)
                code = drift.STALE
            else:
                code = self._classify(output, present, drift.STALE)
            if not self._may_change(code):
                return self._left(output, code, present, content)._replace(made=record)
            self._destination.write(output, content, record.output_sha256, mode)
        except OSError as error:
            return self._failed(output, error)._replace(made=record)
        return Settled(output, Action.WRITTEN, record, record)

    def retire(self, output: str) -> Settled:
        try:
            present = self._destination.look(output)
        except (IsADirectoryError, NotADirectoryError):
            present = None  # Whatever is there now is not the file that we wrote.
        except OSError as error:
            return self._failed(output, error)
        if present is None:
            return Settled(output, Action.NONE, None)
        code = self._classify(output, present, drift.ORPHANED)
        if not self._may_change(code):
            return self._left(output, code, present, None)
        try:
            self._destination.remove(output)
        except OSError as error:
            return self._failed(output, error)
        return Settled(output, Action.REMOVED, None)

    def keep(self, output: str, problem: Finding | None = None) -> Settled:
        return Settled(output, Action.NONE, self._previous.get(output), problem=problem)

    def _fits(self, present: Present, mode: int) -> bool:
        # git keeps no permission but the owner's right to execute, and `check` must pass in a clone.
        compared = 0o777 if self._intent.writing else 0o100
        return isinstance(present.content, Link) or not (present.mode ^ mode) & compared

    def _needs_line_ends(self, present: Present, product: Product) -> bool:
        """An output follows its source from CRLF to LF and back, unless the difference may be git's doing."""
        record, content, _ = product
        if not (self._intent.writing and record.source and present.content) or present.content == content:
            return False
        if exact_sha256(present.content) == exact_sha256(content) or record.output.endswith(GITIGNORE):
            return False
        locations = self._layout.in_source(record.source), self._layout.in_output(record.output)
        return not any(map(converts_line_ends, locations))

    def _classify(self, output: str, present: Present | None, if_ours: Code) -> Code:
        if present is None:
            return drift.MISSING
        if output not in self.ours:
            is_empty_gitignore = output == GITIGNORE and present.sha256 == EMPTY_SHA256
            return if_ours if is_empty_gitignore else drift.FOREIGN
        hashes = self.ours[output]
        is_intact = present.sha256 in hashes or (present.content and exact_sha256(present.content) in hashes)
        return if_ours if is_intact else drift.HAND_EDITED

    def _may_change(self, code: Code) -> bool:
        return self._intent.writing and (self._intent.force or code not in (drift.HAND_EDITED, drift.FOREIGN))

    def _left(self, output: str, code: Code, present: Present | None, wanted: Content | None) -> Settled:
        shown = self._layout.in_output(output)
        settled = self.keep(output, drift.drift_finding(code, shown))
        if not self._intent.diff:
            return settled
        return settled._replace(diff=drift.unified_diff(shown, present.content if present else None, wanted))

    def _failed(self, output: str, error: OSError) -> Settled:
        shown = self._layout.in_output(output)
        if error.errno in _FATAL:
            raise HipifyError(f"cannot write {shown}: {error.strerror}; nothing is lost, run it again")
        return self.keep(output, drift.blocked(shown, error))
