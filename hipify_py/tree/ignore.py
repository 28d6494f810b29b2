"""Which files git ignores. git says so where there is a repository; elsewhere .gitignore files are read."""

import contextlib
import os
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from hipify_py.core.encoding import decode_document
from hipify_py.tree.git import Listing, ignoring_rules, repository_top
from hipify_py.tree.patterns import Patterns


class Ignoring(ABC):
    """Paths are from the source folder, and a folder's ends in a slash."""

    @abstractmethod
    def ignores(self, path: str) -> bool: ...

    def is_repository(self, folder: str) -> bool:
        """Whether the folder has its own say in what is ignored, as a submodule has."""
        return False

    def within(self, folder: str, location: str) -> "Ignoring":
        """What applies to the entries of a folder."""
        return self

    def tracks(self, path: str) -> bool:
        return False


@dataclass
class AskingGit(Ignoring):
    """`listing` is of the folder `prefix`."""

    listing: Listing
    prefix: str

    def ignores(self, path: str) -> bool:
        path = path.removeprefix(self.prefix)
        if not path.endswith("/"):
            return path not in self.listing.files
        return self.listing.ignores_folder(path[:-1]) or self.listing.is_other_worktree(path[:-1])

    def tracks(self, path: str) -> bool:
        return self.listing.tracks(path.removeprefix(self.prefix))

    def is_repository(self, folder: str) -> bool:
        return folder.removeprefix(self.prefix)[:-1] in self.listing.files


class _IgnoreFile(NamedTuple):
    """A path of the tree reads `above + path[below:]` from this file's folder."""

    patterns: Patterns
    above: str
    below: int


@dataclass
class ReadingFiles(Ignoring):
    files: tuple[_IgnoreFile, ...] = ()
    """Innermost first."""

    def ignores(self, path: str) -> bool:
        verdicts = (patterns.verdict(above + path[below:]) for patterns, above, below in self.files)
        return next((verdict for verdict in verdicts if verdict is not None), False)

    def within(self, folder: str, location: str) -> Ignoring:
        return ReadingFiles(_read(location, "", len(folder)) + self.files)


def ask_git(location: str, prefix: str) -> Ignoring:
    """For the folder at `location`, whose path is `prefix`. Raises GitError."""
    if top := repository_top(location):
        listing = Listing(location)
        # Whoever names a folder that git ignores as a whole, such as a downloaded project, wants it read.
        if listing.files or not ignoring_rules(top, [os.path.relpath(location, top)]):
            return AskingGit(listing, prefix)
    return ReadingFiles()


def without_git(location: str, prefix: str) -> Ignoring:
    """The nearest thing to `ask_git`: the .gitignore files from the top of the repository down."""
    top = repository_top(location) or location
    files: tuple[_IgnoreFile, ...] = ()
    folder, above = location.rstrip("/"), ""
    while folder.startswith(top.rstrip("/") + "/"):
        folder, name = os.path.split(folder)
        above = f"{name}/{above}"
        files += _read(folder, above, len(prefix))
        if not name:
            break
    return ReadingFiles(() if any(file.patterns.covers(file.above) for file in files) else files)


def _read(folder: str, above: str, below: int) -> tuple[_IgnoreFile, ...]:
    location = os.path.join(folder, ".gitignore")
    with contextlib.suppress(OSError):
        if os.path.isfile(location):
            with open(location, "rb") as file:
                return (_IgnoreFile(Patterns(decode_document(file.read()).split("\n")), above, below),)
    return ()
