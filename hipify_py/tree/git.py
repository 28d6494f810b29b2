"""Questions to git about a working tree."""

import contextlib
import os
import subprocess
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from hipify_py.tree.content import Link, read_plain_file

# A hook gets these, and they are right only in the folder where git started it.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
_LINK_MODE = "120000"
_UNTRACKED, _SKIPPED = "?", "S"
_LONGEST_LINK = 4096


class GitError(Exception):
    """git is not installed, or cannot read the repository."""


class Rule(NamedTuple):
    """A pattern that ignores a file, and the file that holds it, from the top of the repository."""

    origin: str
    pattern: str


class _Entry(NamedTuple):
    """A tracked file, as `git ls-files -t --stage` describes it. `name` is the hash of its contents."""

    state: str
    mode: str
    name: str
    stage: str


def repository_top(folder: str) -> str | None:
    folder = os.path.realpath(folder)
    while not os.path.exists(os.path.join(folder, ".git")):
        folder, name = os.path.split(folder)
        if not name:
            return None
    return folder


class Listing:
    """What git sees below a folder: the files that it tracks, and the others that nothing ignores.

    A submodule, or any other repository inside this one, counts as one file. The folder need not exist, and
    is itself the file "" if it is a submodule that is not checked out. Raises GitError.
    """

    def __init__(self, folder: str) -> None:
        self._folder = os.path.realpath(folder)
        self._top = repository_top(folder) or self._folder
        self.untracked: set[str] = set()
        self._tracked: dict[str, _Entry] = {}
        prefix = os.path.relpath(self._folder, self._top)
        start = 0 if prefix == "." else len(prefix) + 1
        options = ("-z", "-t", "--stage", "--others", "--exclude-standard")
        for line in _git(self._top, "ls-files", *options, "--", f":(literal){prefix}"):
            if line.startswith(_UNTRACKED):
                self.untracked.add(line[2 + start :].rstrip("/"))
            else:
                fields, _, path = line.partition("\t")
                self._tracked[path[start:]] = _Entry(*fields.split())
        self.files = self.untracked.union(self._tracked)
        self._parents = {path.rpartition("/")[0] for path in self.files}

    def ignores_folder(self, path: str) -> bool:
        return path not in self.files and path not in self._parents and path in self._ignored_folders

    def tracks(self, path: str) -> bool:
        """A folder's path ends in a slash, and it is tracked if any file in it is."""
        if path.endswith("/"):
            return any(other.startswith(path) for other in self._tracked)
        return path in self._tracked

    @cached_property
    def absent(self) -> set[str]:
        """The files that a sparse checkout leaves out of the working tree."""
        skipped = (path for path, entry in self._tracked.items() if entry.state == _SKIPPED)
        return {path for path in skipped if not os.path.lexists(os.path.join(self._folder, path))}

    def stored(self, path: str) -> bytes | Link:
        """What git has for a file that it tracks."""
        entry = self._tracked[path]
        data = _output(self._top, "cat-file", "blob", entry.name)
        return Link(os.fsdecode(data)) if entry.mode == _LINK_MODE else data

    def stored_mode(self, path: str) -> int:
        return int(self._tracked[path].mode, 8) & 0o777

    @cached_property
    def links_as_files(self) -> dict[str, str]:
        """The targets of the links that core.symlinks=false has turned into plain files."""
        links = [path for path, entry in self._tracked.items() if entry.mode == _LINK_MODE]
        targets = {}
        if links and _git(self._top, "config", "-z", "--type=bool", "core.symlinks") == ["false"]:
            for path in links:
                with contextlib.suppress(OSError):  # It is a real link, or is gone.
                    if may_name_a_file(data := read_plain_file(os.path.join(self._folder, path))):
                        targets[path] = os.fsdecode(data)
        return targets

    def is_other_worktree(self, path: str) -> bool:
        """Whether `git worktree add` made this folder, as a second checkout of the same repository."""
        if path not in self.untracked:
            return False
        listed = os.fsdecode(_output(self._top, "worktree", "list", "--porcelain")).splitlines()
        return f"worktree {os.path.join(self._folder, path)}" in listed

    @cached_property
    def _ignored_folders(self) -> set[str]:
        # This also lists a folder that merely holds nothing but ignored files.
        listed = _git(
            self._folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"
        )
        return set(ignoring_rules(self._folder, (path[:-1] for path in listed if path.endswith("/"))))


def may_name_a_file(data: bytes) -> bool:
    return 0 < len(data) < _LONGEST_LINK and b"\n" not in data and b"\0" not in data


def ignoring_rules(folder: str, paths: Iterable[str]) -> dict[str, Rule]:
    """Those of `paths` that a pattern ignores, whether git tracks them or not."""
    # "./" keeps a name that starts with a colon from being read as pathspec magic.
    asked = [f"./{path}" for path in paths]
    fields = (
        _git(folder, "check-ignore", "-z", "--verbose", "--no-index", "--stdin", stdin=asked) if asked else []
    )
    answers = zip(fields[0::4], fields[2::4], fields[3::4], strict=True)
    return {
        path[2:]: Rule(origin, pattern) for origin, pattern, path in answers if not pattern.startswith("!")
    }


def converts_line_ends(location: str) -> bool:
    """Whether git may give this file other line ends in a working tree than it has in the repository."""
    folder, name = os.path.split(os.path.realpath(location))
    if not repository_top(folder):
        return False
    try:
        if _git(folder, "config", "-z", "--type=bool-or-str", "core.autocrlf") == ["true"]:
            return True
        if _git(folder, "config", "-z", "core.eol") == ["crlf"]:
            return True
        return _git(folder, "check-attr", "-z", "eol", "--", name)[2] != "unspecified"
    except GitError:
        return False


def share_history(top: str, clone: str) -> None:
    """Make `clone` a repository with the history of the one at `top`, and no files. Raises GitError."""
    _output(top, "clone", "--quiet", "--shared", "--no-checkout", top, clone)


def _git(folder: str, *arguments: str, stdin: Iterable[str] = ()) -> list[str]:
    """The fields that git prints, each of which ends in NUL."""
    return os.fsdecode(_output(folder, *arguments, stdin=stdin)).split("\0")[:-1]


def _output(folder: str, *arguments: str, stdin: Iterable[str] = ()) -> bytes:
    environment = {name: value for name, value in os.environ.items() if name not in _HOOK_VARIABLES}
    try:
        done = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            env=environment | {"LC_ALL": "C"},
            input=b"".join(os.fsencode(path) + b"\0" for path in stdin),
            capture_output=True,
        )
    except OSError as error:
        raise GitError(f"git cannot be run: {error.strerror}") from error
    if done.returncode not in (0, 1):  # 1 means that nothing matched.
        raise GitError(os.fsdecode(done.stderr).strip().partition("\n")[0])
    return done.stdout
