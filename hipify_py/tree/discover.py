"""List the files of a source tree."""

import os
import stat
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import kind_of
from hipify_py.core.findings import Code, Finding, Severity, about_file
from hipify_py.core.input_faults import unreadable
from hipify_py.settings import Settings
from hipify_py.settings.file import SETTINGS_NAME
from hipify_py.tree.ignore import IgnoreFile, Patterns, ignore_files_above, is_ignored, read_ignore_file
from hipify_py.tree.layout import MANIFEST_NAME, WORK_FOLDER, Layout, is_inside
from hipify_py.tree.manifest import read_manifest

NOT_MIRRORED = Code(
    "HP005",
    "not-mirrored",
    Severity.WARNING,
    "A link or special file is left out of the output.",
    "A link to a file or folder of the tree becomes a link in the output. One that leads out of the tree is "
    "never followed, since the output would then depend on the machine and might publish a private file. "
    "Pipes, sockets and devices are never opened. Translate a folder that holds both the link and its "
    "target, or list the link under `exclude`. "
    "A link that leads nowhere gets only a note.",
)

_NEVER_MIRRORED = frozenset({".git", ".hg", ".svn", "__pycache__", SETTINGS_NAME, MANIFEST_NAME, WORK_FOLDER})


class SourceFile(NamedTuple):
    """`path` is relative to the source folder, and so is `link`, the target if this is a link."""

    path: str
    size: int
    mode: int
    link: str | None = None


class SourceTree(NamedTuple):
    files: list[SourceFile]
    folder_modes: dict[str, int]
    findings: list[Finding]
    """With paths relative to the source folder."""


def discover(layout: Layout, settings: Settings) -> SourceTree:
    if layout.only:
        status = os.stat(os.path.join(layout.source, layout.only))
        return SourceTree([SourceFile(layout.only, status.st_size, status.st_mode & 0o777)], {}, [])
    return _Walk(layout, settings).run()


class _Walk:
    def __init__(self, layout: Layout, settings: Settings) -> None:
        self._root = os.path.realpath(layout.source)
        self._settings = settings
        self._include, self._exclude = Patterns(settings.include), Patterns(settings.exclude)
        self._tree = SourceTree([], {"": 0o777}, [])
        self._links: list[str] = []
        ours = [layout.output, settings.output, *settings.overrides.values()]
        self._left_out = {SHIM_FOLDER} | {self._relative(path) for path in ours if path}

    def run(self) -> SourceTree:
        above = ignore_files_above(self._root) if self._settings.respect_gitignore else ()
        pending = [("", above)]
        while pending:
            folder, ignore_files = pending.pop()
            try:
                pending += self._visit(folder, ignore_files)
            except OSError as error:
                if not folder:
                    raise HipifyError(f"cannot read {self._root}: {error.strerror}") from error
                self._tree.findings.append(unreadable(folder.rstrip("/"), error))
        listed = {file.path for file in self._tree.files}
        for path in self._links:
            self._add_link(path, listed)
        self._tree.files.sort()
        return self._tree

    def _relative(self, path: str | os.PathLike[str]) -> str | None:
        real = os.path.realpath(path)
        return real[len(self._root) :].lstrip("/") if is_inside(real, self._root) else None

    def _visit(
        self, folder: str, ignore_files: tuple[IgnoreFile, ...]
    ) -> list[tuple[str, tuple[IgnoreFile, ...]]]:
        """List one folder's files, and return its subfolders."""
        location = os.path.join(self._root, folder)
        with os.scandir(location) as listing:
            entries = {entry.name: entry for entry in listing}
        if folder and "CMakeCache.txt" in entries and "CMakeLists.txt" not in entries:
            return []  # A build folder.
        if folder and MANIFEST_NAME in entries:
            self._leave_out_generated(folder, location)
        if ".gitignore" in entries and self._settings.respect_gitignore:
            ignore_files = read_ignore_file(location, below=len(folder)) + ignore_files
        subfolders = []
        for name, entry in entries.items():
            path = folder + name
            as_matched = path + "/" if entry.is_dir(follow_symlinks=False) else path
            if name in _NEVER_MIRRORED or path in self._left_out:
                continue
            if self._exclude.verdict(as_matched) or is_ignored(as_matched, ignore_files):
                continue
            if as_matched == path and self._include and not self._include.covers(path):
                continue
            status = entry.stat(follow_symlinks=False)
            if stat.S_ISREG(status.st_mode):
                self._tree.files.append(SourceFile(path, status.st_size, status.st_mode & 0o777))
            elif stat.S_ISDIR(status.st_mode):
                self._tree.folder_modes[path] = status.st_mode & 0o777
                subfolders.append((as_matched, ignore_files))
            elif stat.S_ISLNK(status.st_mode):
                self._links.append(path)
            else:
                self._leave(path, "this is a pipe, socket or device")
        return subfolders

    def _leave_out_generated(self, folder: str, location: str) -> None:
        try:
            self._left_out.update(folder + output for output in read_manifest(location).records)
        except HipifyError:
            self._left_out.add(folder + SHIM_FOLDER)

    def _add_link(self, path: str, listed: set[str]) -> None:
        location = os.path.join(self._root, path)
        try:
            status = os.stat(location)
        except OSError as error:
            self._leave(path, f"the link leads nowhere ({error.strerror})", Severity.NOTE)
            return
        target = self._relative(location)
        if target is None:
            self._leave(path, f"the link leads out of the tree, to {os.readlink(location)}")
        elif target in self._tree.folder_modes or (
            target in listed and kind_of(target, self._settings) is kind_of(path, self._settings)
        ):
            self._tree.files.append(SourceFile(path, 0, 0o777, target))
        elif stat.S_ISREG(status.st_mode):
            # The target has no translation that this name could share.
            self._tree.files.append(SourceFile(path, status.st_size, status.st_mode & 0o777))
        else:
            self._leave(path, f"the link leads to {target}, which is not mirrored")

    def _leave(self, path: str, reason: str, severity: Severity = NOT_MIRRORED.severity) -> None:
        help = "Put a copy in its place, or list it under `exclude`."
        finding = about_file(NOT_MIRRORED, path, f"{reason}, so it is left out", help)
        self._tree.findings.append(finding._replace(severity=severity))
