"""What is known of a source tree before any of its files is read."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from hipify_py.core.findings import Finding
from hipify_py.tree.git import Listing
from hipify_py.tree.layout import enclosing


class SourceFile(NamedTuple):
    """Paths are relative to the source folder.

    A link has its target in `link` if the output is to be a link too, and else in `copy_of`.
    """

    path: str
    size: int
    mode: int
    link: str | None = None
    copy_of: str | None = None

    def location(self, source_folder: str) -> str:
        """Where its contents are."""
        return os.path.join(source_folder, self.copy_of or self.path)


class AbsentFile(NamedTuple):
    """One that a sparse checkout leaves out. `listing` knows it by `name`."""

    listing: Listing
    name: str


@dataclass
class SourceTree:
    """Paths are relative to the source folder, in the findings too."""

    files: list[SourceFile] = field(default_factory=list)
    folder_modes: dict[str, int] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    ignored: set[str] = field(default_factory=set)
    """The files and folders that git ignores."""
    unseen: set[str] = field(default_factory=set)
    """The files and folders that belong to the tree, but are not to be had just now. Their outputs stay."""
    absent: dict[str, AbsentFile] = field(default_factory=dict)
    """Those of `unseen` that git can still show."""

    def is_ignored(self, path: str) -> bool:
        return not self.ignored.isdisjoint(enclosing(path))

    def is_unseen(self, path: str) -> bool:
        return not self.unseen.isdisjoint(enclosing(path))
