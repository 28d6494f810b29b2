"""List the files of a source tree."""

import os
import stat
from collections.abc import Sized
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.core.filekinds import kind_of
from hipify_py.core.findings import Code, Finding, Severity, about_file
from hipify_py.core.input_faults import unreadable
from hipify_py.settings import Settings
from hipify_py.settings.file import SETTINGS_NAME, settings_file_in
from hipify_py.tree.git import GitError
from hipify_py.tree.ignore import Ignoring, ReadingFiles, ask_git, without_git
from hipify_py.tree.layout import MANIFEST_NAME, WORK_FOLDER, Layout, is_inside
from hipify_py.tree.manifest import read_manifest
from hipify_py.tree.overrides import NOTE_SUFFIX
from hipify_py.tree.patterns import Selection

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
GIT_FAILED = Code(
    "HP008",
    "git-failed",
    Severity.WARNING,
    "git cannot say which files belong to the project.",
    "In a repository, the files that are mirrored are those that git sees. If git is not installed or cannot "
    "read the repository, only the .gitignore files are obeyed. The output may then lack a tracked file, or "
    "have one that git hides in another way.",
)
UNUSED_PATTERN = Code(
    "HP011",
    "unused-pattern",
    Severity.WARNING,
    "A pattern of `include` or `exclude` matches nothing.",
    "Patterns are written as in a .gitignore file that lies in the source folder, so they do not start with "
    "that folder's name. If `include` matches no file at all, the run is refused.",
)
SUBMODULE_ABSENT = Code(
    "HP012",
    "submodule-absent",
    Severity.NOTE,
    "A submodule is not checked out.",
    "What was generated from it earlier is neither checked nor removed. Run `git submodule update --init "
    "--recursive`, or list it under `exclude`.",
)

_NEVER_MIRRORED = frozenset({".git", ".hg", ".svn", "__pycache__", SETTINGS_NAME, MANIFEST_NAME, WORK_FOLDER})
_HOW_PATTERNS_START = "Patterns start inside the source folder."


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
    unseen: list[str]
    """The folders whose files are not to be had just now."""


def discover(layout: Layout, settings: Settings) -> SourceTree:
    if layout.only:
        status = os.stat(os.path.join(layout.source, layout.only))
        return SourceTree([SourceFile(layout.only, status.st_size, status.st_mode & 0o777)], {}, [], [])
    return _Walk(layout, settings).run()


class _Walk:
    def __init__(self, layout: Layout, settings: Settings) -> None:
        self._root = os.path.realpath(layout.source)
        self._settings = settings
        self._selection = Selection(self._root, settings)
        self._tree = SourceTree([], {"": 0o777}, [], [])
        self._links: list[str] = []
        self._ignored: list[str] = []
        notes = (f"{override}{NOTE_SUFFIX}" for override in settings.overrides.values())
        ours = [layout.output, settings.output, *settings.overrides.values(), *notes]
        self._left_out = {SHIM_FOLDER} | {self._relative(path) for path in ours if path}

    def run(self) -> SourceTree:
        pending = [("", self._ask_git("") if self._settings.respect_gitignore else Ignoring())]
        while pending:
            folder, ignoring = pending.pop()
            try:
                pending += self._visit(folder, ignoring)
            except OSError as error:
                if not folder:
                    raise HipifyError(f"cannot read {self._root}: {error.strerror}") from error
                self._tree.findings.append(unreadable(folder.rstrip("/"), error))
                self._tree.unseen.append(folder.rstrip("/"))
        self._report_unused_patterns()
        listed = {file.path for file in self._tree.files}
        for path in self._links:
            self._add_link(path, listed)
        self._tree.files.sort()
        return self._tree

    def _relative(self, path: str | os.PathLike[str]) -> str | None:
        real = os.path.realpath(path)
        return real[len(self._root) :].lstrip("/") if is_inside(real, self._root) else None

    def _ask_git(self, folder: str) -> Ignoring:
        location = os.path.join(self._root, folder)
        try:
            return ask_git(location, folder)
        except GitError as error:
            if "not a git repository" not in str(error):
                message = f"only .gitignore files are obeyed here, since git fails: {error}"
                help = "Make `git status` work in this folder, or set respect-gitignore = false."
                self._tree.findings.append(about_file(GIT_FAILED, folder or ".", message, help))
            return without_git(location, folder)

    def _visit(self, folder: str, ignoring: Ignoring) -> list[tuple[str, Ignoring]]:
        """List one folder's files, and return its subfolders."""
        location = os.path.join(self._root, folder)
        with os.scandir(location) as listing:
            entries = {entry.name: entry for entry in listing}
        if folder and "CMakeCache.txt" in entries and "CMakeLists.txt" not in entries:
            return []  # A build folder.
        if folder and MANIFEST_NAME in entries:
            self._leave_out_generated(folder, location)
        if ignoring.is_repository(folder):
            ignoring = (
                self._ask_git(folder) if ".git" in entries else self._without_repository(folder, entries)
            )
        ignoring = ignoring.within(folder, location)
        subfolders = []
        for name, entry in entries.items():
            path = folder + name
            as_matched = path + "/" if entry.is_dir(follow_symlinks=False) else path
            is_left_out = self._selection.leaves_out(as_matched) or path in self._left_out
            if is_ignored := ignoring.ignores(as_matched):
                self._ignored.append(path)
            if is_left_out or is_ignored or name in _NEVER_MIRRORED:
                continue
            status = entry.stat(follow_symlinks=False)
            if stat.S_ISREG(status.st_mode):
                self._tree.files.append(SourceFile(path, status.st_size, status.st_mode & 0o777))
            elif stat.S_ISDIR(status.st_mode):
                self._tree.folder_modes[path] = status.st_mode & 0o777
                subfolders.append((as_matched, ignoring))
            elif stat.S_ISLNK(status.st_mode):
                self._links.append(path)
            else:
                self._leave(path, "this is a pipe, socket or device")
        return subfolders

    def _without_repository(self, submodule: str, entries: Sized) -> Ignoring:
        if not entries:
            message = "this submodule is not checked out, so its output is left as it is"
            help = "Run `git submodule update --init --recursive`."
            self._tree.findings.append(about_file(SUBMODULE_ABSENT, submodule[:-1], message, help))
            self._tree.unseen.append(submodule[:-1])
        return ReadingFiles()

    def _report_unused_patterns(self) -> None:
        selection = self._selection
        if selection.has_include and not (self._tree.files or self._links or self._tree.unseen):
            raise HipifyError(f"`include` matches no file of {self._root}. {_HOW_PATTERNS_START}")
        if not selection.is_whole_tree or self._tree.unseen:
            return
        for key, patterns in (("include", selection.include), ("exclude", selection.exclude)):
            for pattern in patterns.unused_outside(self._ignored):
                file = settings_file_in(self._settings.root) if self._settings.source else None
                place = os.path.relpath(file.resolve(), self._root) if file else "."
                message = f"the pattern {pattern!r} of `{key}` matches nothing"
                self._tree.findings.append(about_file(UNUSED_PATTERN, place, message, _HOW_PATTERNS_START))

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
        elif any(is_inside(target, ignored) for ignored in self._ignored):
            self._leave(path, f"the link leads to {target}, which git ignores")
        elif stat.S_ISREG(status.st_mode):
            # The target has no translation that this name could share.
            self._tree.files.append(SourceFile(path, status.st_size, status.st_mode & 0o777))
        else:
            self._leave(path, f"the link leads to {target}, which is not mirrored")

    def _leave(self, path: str, reason: str, severity: Severity = NOT_MIRRORED.severity) -> None:
        help = "Put a copy in its place, or list it under `exclude`."
        finding = about_file(NOT_MIRRORED, path, f"{reason}, so it is left out", help)
        self._tree.findings.append(finding._replace(severity=severity))
