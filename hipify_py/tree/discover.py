"""List the files of a source tree."""

import os
import stat
from collections.abc import Collection

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.core.findings import Code, Severity, about_file
from hipify_py.core.input_faults import unreadable
from hipify_py.settings import Settings
from hipify_py.settings.file import SETTINGS_NAME, settings_file_in
from hipify_py.tree.git import GitError, Listing
from hipify_py.tree.ignore import AskingGit, Ignoring, ReadingFiles, ask_git, without_git
from hipify_py.tree.layout import MANIFEST_NAME, WORK_FOLDER, Layout, enclosing, relative_inside
from hipify_py.tree.links import Links, not_mirrored
from hipify_py.tree.manifest import read_manifest
from hipify_py.tree.overrides import NOTE_SUFFIX
from hipify_py.tree.patterns import Selection
from hipify_py.tree.source_tree import AbsentFile, SourceFile, SourceTree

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
NOT_CHECKED_OUT = Code(
    "HP012",
    "submodule-absent",
    Severity.NOTE,
    "A submodule, or a part of a sparse checkout, is not checked out.",
    "What was generated from it earlier is neither checked nor removed. Run `git submodule update --init "
    "--recursive` or `git sparse-checkout disable`, or list it under `exclude`.",
)

_NEVER_MIRRORED = frozenset({".git", ".hg", ".svn", "__pycache__", SETTINGS_NAME, MANIFEST_NAME, WORK_FOLDER})
_HOW_PATTERNS_START = "Patterns start inside the source folder."


def discover(layout: Layout, settings: Settings) -> SourceTree:
    if layout.only:
        status = os.stat(os.path.join(layout.source, layout.only))
        return SourceTree([SourceFile(layout.only, status.st_size, status.st_mode & 0o777)])
    return _Walk(layout, settings).run()


class _Walk:
    def __init__(self, layout: Layout, settings: Settings) -> None:
        self._root = os.path.realpath(layout.source)
        self._settings = settings
        self._selection = Selection(self._root, settings)
        self._tree = SourceTree(folder_modes={"": 0o777})
        self._links: list[str] = []
        self._links_as_files: dict[str, str] = {}
        notes = (f"{override}{NOTE_SUFFIX}" for override in settings.overrides.values())
        ours = [layout.output, settings.output, *settings.overrides.values(), *notes]
        self._ours = {SHIM_FOLDER} | {
            relative_inside(os.path.realpath(one), self._root) for one in ours if one
        }

    def run(self) -> SourceTree:
        pending = [("", self._ask_git(""))]
        while pending:
            folder, ignoring = pending.pop()
            try:
                pending += self._visit(folder, ignoring)
            except OSError as error:
                if not folder:
                    raise HipifyError(f"cannot read {self._root}: {error.strerror}") from error
                self._tree.findings.append(unreadable(folder.rstrip("/"), error))
                self._tree.unseen.add(folder.rstrip("/"))
        self._report_unused_patterns()
        links = Links(self._root, self._tree, self._links_as_files, self._settings)
        for path in self._links:
            links.add(path)
        self._tree.files.sort()
        return self._tree

    def _ask_git(self, folder: str) -> Ignoring:
        location = os.path.join(self._root, folder)
        try:
            ignoring = ask_git(location, folder)
            if isinstance(ignoring, AskingGit):
                self._note_what_git_changed(folder, ignoring.listing)
            return ignoring
        except GitError as error:
            # These words mean that the `.git` which was found is no repository at all.
            if self._settings.respect_gitignore and "not a git repository (or any" not in str(error):
                message = f"only .gitignore files are obeyed here, since git fails: {error}"
                help = "Make `git status` work in this folder, or set respect-gitignore = false."
                self._tree.findings.append(about_file(GIT_FAILED, folder or ".", message, help))
            return without_git(location, folder)

    def _note_what_git_changed(self, folder: str, listing: Listing) -> None:
        """Its settings may turn links into files, and keep files out of the working tree."""
        self._links_as_files |= {folder + name: target for name, target in listing.links_as_files.items()}
        absent = {
            folder + name: AbsentFile(listing, name)
            for name in listing.absent
            if self._is_chosen(folder + name)
        }
        if absent:
            message = (
                f"this sparse checkout lacks files such as {min(absent)}, so their output is left as it is"
            )
            help = "Run `git sparse-checkout disable` to have them too."
            self._tree.findings.append(about_file(NOT_CHECKED_OUT, folder or ".", message, help))
            self._tree.absent |= absent
            self._tree.unseen.update(absent)

    def _is_chosen(self, file: str) -> bool:
        return not (
            self._selection.leaves_out_file(file) or any(map(self._is_never_mirrored, enclosing(file)))
        )

    def _is_never_mirrored(self, path: str) -> bool:
        return bool(path) and (path in self._ours or path.rpartition("/")[2] in _NEVER_MIRRORED)

    def _visit(self, folder: str, ignoring: Ignoring) -> list[tuple[str, Ignoring]]:
        """List one folder's files, and return its subfolders."""
        location = os.path.join(self._root, folder)
        with os.scandir(location) as listing:
            entries = {entry.name: entry for entry in listing}
        if ignoring.is_repository(folder):
            ignoring = (
                self._ask_git(folder) if ".git" in entries else self._without_repository(folder, entries)
            )
        if folder and _is_build_folder(folder, entries, ignoring):
            return []
        if folder and MANIFEST_NAME in entries:
            self._leave_out_generated(folder, location)
        ignoring = ignoring.within(folder, location)
        subfolders = []
        for name, entry in entries.items():
            path = folder + name
            as_matched = path + "/" if entry.is_dir(follow_symlinks=False) else path
            is_left_out = self._selection.leaves_out(as_matched) or self._is_never_mirrored(path)
            if is_ignored := self._settings.respect_gitignore and ignoring.ignores(as_matched):
                self._tree.ignored.add(path)
            if is_ignored or is_left_out:
                continue
            status = entry.stat(follow_symlinks=False)
            if stat.S_ISLNK(status.st_mode) or path in self._links_as_files:
                self._links.append(path)
            elif stat.S_ISREG(status.st_mode):
                self._tree.files.append(SourceFile(path, status.st_size, status.st_mode & 0o777))
            elif stat.S_ISDIR(status.st_mode):
                self._tree.folder_modes[path] = status.st_mode & 0o777
                subfolders.append((as_matched, ignoring))
            else:
                self._tree.findings.append(not_mirrored(path, "this is a pipe, socket or device"))
        return subfolders

    def _without_repository(self, submodule: str, entries: Collection[str]) -> Ignoring:
        if not entries:
            message = "this submodule is not checked out, so its output is left as it is"
            help = "Run `git submodule update --init --recursive`."
            self._tree.findings.append(about_file(NOT_CHECKED_OUT, submodule[:-1] or ".", message, help))
            self._tree.unseen.add(submodule[:-1])
        return ReadingFiles()

    def _report_unused_patterns(self) -> None:
        selection = self._selection
        if selection.has_include and not (self._tree.files or self._links or self._tree.unseen):
            raise HipifyError(f"`include` matches no file of {self._root}. {_HOW_PATTERNS_START}")
        if not selection.is_whole_tree or self._tree.unseen:
            return
        for key, patterns in (("include", selection.include), ("exclude", selection.exclude)):
            for pattern in patterns.unused_outside(self._tree.ignored):
                file = settings_file_in(self._settings.root) if self._settings.source else None
                place = os.path.relpath(file.resolve(), self._root) if file else "."
                message = f"the pattern {pattern!r} of `{key}` matches nothing"
                self._tree.findings.append(about_file(UNUSED_PATTERN, place, message, _HOW_PATTERNS_START))

    def _leave_out_generated(self, folder: str, location: str) -> None:
        try:
            self._ours.update(folder + output for output in read_manifest(location).records)
        except HipifyError:
            self._ours.add(folder + SHIM_FOLDER)


def _is_build_folder(folder: str, names: Collection[str], ignoring: Ignoring) -> bool:
    """Running CMake in a folder of tracked sources does not make it one."""
    if "CMakeCache.txt" not in names or "CMakeLists.txt" in names:
        return False
    return ignoring.tracks(f"{folder}CMakeCache.txt") or not ignoring.tracks(folder)
