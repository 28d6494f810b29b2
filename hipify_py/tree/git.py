"""Questions to git about a working tree."""

import os
import subprocess
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

# A hook gets these, and they are right only in the folder where git started it.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


class GitError(Exception):
    """git is not installed, or cannot read the repository."""


class Rule(NamedTuple):
    """A pattern that ignores a file, and the file that holds it, from the top of the repository."""

    origin: str
    pattern: str


def repository_top(folder: str) -> str | None:
    folder = os.path.realpath(folder)
    while not os.path.exists(os.path.join(folder, ".git")):
        folder, name = os.path.split(folder)
        if not name:
            return None
    return folder


class Listing:
    """What git sees below a folder: the files that it tracks, and the others that nothing ignores.

    A submodule, or any other repository inside this one, counts as one file. Raises GitError.
    """

    def __init__(self, folder: str) -> None:
        self._folder = folder
        listed = _git(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        self.files = {path.rstrip("/") for path in listed}
        self._parents = {path.rpartition("/")[0] for path in self.files}

    def ignores_folder(self, path: str) -> bool:
        return path not in self.files and path not in self._parents and path in self._ignored_folders

    @cached_property
    def _ignored_folders(self) -> set[str]:
        # This also lists a folder that merely holds nothing but ignored files.
        listed = _git(
            self._folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"
        )
        return set(ignoring_rules(self._folder, (path[:-1] for path in listed if path.endswith("/"))))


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
        return _git(folder, "check-attr", "-z", "eol", "--", name)[2] != "unspecified"
    except GitError:
        return False


def _git(folder: str, *arguments: str, stdin: Iterable[str] = ()) -> list[str]:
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
    return os.fsdecode(done.stdout).split("\0")[:-1]
