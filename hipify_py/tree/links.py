"""Decide what becomes of the symbolic links of a source tree."""

import errno
import os
import stat
from collections.abc import Mapping
from functools import cached_property

from hipify_py.core.filekinds import kind_of
from hipify_py.core.findings import Code, Finding, Severity, about_file
from hipify_py.settings import Settings
from hipify_py.tree.layout import enclosing, relative_inside
from hipify_py.tree.source_tree import SourceFile, SourceTree

NOT_MIRRORED = Code(
    "HP005",
    "not-mirrored",
    Severity.WARNING,
    "A link, a special file or an included file is left out of the output.",
    "A link to a file or folder of the tree becomes a link in the output. One that leads out of the tree is "
    "never followed, since the output would then depend on the machine and might publish a private file. "
    "Pipes, sockets and devices are never opened. Translate a folder that holds both the link and its "
    "target, or list the link under `exclude`. A link that leads nowhere gets only a note. "
    "A file that git ignores is reported if it holds CUDA code and a source includes it.",
)

_LONGEST_CHAIN = 40


def not_mirrored(path: str, reason: str) -> Finding:
    help = "Put a copy in its place, or list it under `exclude`."
    return about_file(NOT_MIRRORED, path, f"{reason}, so it is left out", help)


class Links:
    """Adds links to a tree that has all its other files.

    `as_files` has the target of each link that git has checked out as a plain file.
    """

    def __init__(self, root: str, tree: SourceTree, as_files: Mapping[str, str], settings: Settings) -> None:
        self._root = root
        self._tree = tree
        self._as_files = as_files
        self._settings = settings
        self._files = {file.path for file in tree.files}

    def add(self, path: str) -> None:
        try:
            location = self._resolved(path)
            target = relative_inside(location, self._root)
            if target is not None and self._is_unseen(target):
                self._tree.unseen.add(path)
                return
            status = os.stat(location)
        except OSError as error:
            finding = not_mirrored(path, f"the link leads nowhere ({error.strerror})")
            self._tree.findings.append(finding._replace(severity=Severity.NOTE))
            return
        if target is None:
            written = self._as_files.get(path) or os.readlink(os.path.join(self._root, path))
            self._tree.findings.append(not_mirrored(path, f"the link leads out of the tree, to {written}"))
        elif target in self._folders or (target in self._files and self._is_same_kind(path, target)):
            self._tree.files.append(SourceFile(path, 0, 0o777, link=target))
        elif self._tree.is_ignored(target):
            self._tree.findings.append(not_mirrored(path, f"the link leads to {target}, which git ignores"))
        elif stat.S_ISREG(status.st_mode):
            # The target has no translation that this name could share.
            self._tree.files.append(SourceFile(path, status.st_size, status.st_mode & 0o777, copy_of=target))
        else:
            self._tree.findings.append(
                not_mirrored(path, f"the link leads to {target}, which is not mirrored")
            )

    @cached_property
    def _folders(self) -> set[str]:
        """Those that the output will have. Like a clone, it has no empty ones."""
        return {""}.union(
            *(enclosing(path.rpartition("/")[0]) for path in (*self._files, *self._tree.unseen))
        )

    def _is_unseen(self, target: str) -> bool:
        is_absent_folder = target in self._folders and target not in self._tree.folder_modes
        return is_absent_folder or self._tree.is_unseen(target)

    def _is_same_kind(self, path: str, target: str) -> bool:
        return kind_of(path, self._settings) is kind_of(target, self._settings)

    def _resolved(self, path: str) -> str:
        """Like `realpath`, which cannot know that a plain file stands for a link."""
        location = os.path.join(self._root, path)
        for _ in range(_LONGEST_CHAIN):
            location = os.path.realpath(location)
            inside = relative_inside(location, self._root) or ""
            link = next((part for part in enclosing(inside) if part in self._as_files), None)
            if link is None:
                return location
            target = os.path.join(self._root, os.path.dirname(link), self._as_files[link])
            location = target + inside.removeprefix(link)
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
