"""The output folder. Every change to it goes through here, so that none is half made or lands outside it."""

import contextlib
import errno
import fcntl
import json
import os
import re
import shutil
import stat
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.atomic import replacing
from hipify_py.core.errors import HipifyError
from hipify_py.tree.content import Content, Copy, Link, load, read_plain_file, sha256
from hipify_py.tree.git import GitError, Listing, may_name_a_file, repository_top
from hipify_py.tree.layout import WORK_FOLDER, is_plain_relative

GITIGNORE = ".gitignore"
ADDED_TO_GITIGNORE = b"\n# hipify-py: these are outputs, so they are to be committed.\n"
"""What follows this in a .gitignore depends on git's settings, so it is no part of the file's hash."""

_JOURNAL = "journal"
_ADDED_LINES = re.compile(re.escape(ADDED_TO_GITIGNORE).replace(b"\\\n", rb"\r?\n") + rb"(?:!/.*\n)*")


class Present(NamedTuple):
    """What is at a path now. `content` is None for a pipe or the like."""

    sha256: str
    mode: int
    content: Content | None


class Destination:
    """Paths are relative to `root`, and no link below `root` is ever followed.

    Each file is noted in a journal before it is moved into place. So if a run dies before it has written
    the manifest, the next one still knows which files are ours.
    """

    def __init__(self, root: str, folder_modes: Mapping[str, int]) -> None:
        self.root = root
        self._folder_modes = folder_modes
        self._work = os.path.join(root, WORK_FOLDER)
        self._real_folders = {""}
        self._journal: int | None = None
        self._is_writing = False

    @contextlib.contextmanager
    def locked(self, *, writing: bool) -> Iterator[None]:
        """Wait for other runs. The lock is on the folder itself, so it leaves no file and dies with us."""
        self._is_writing = writing
        if writing:
            os.makedirs(self.root, exist_ok=True)
        elif not os.path.isdir(self.root):
            yield
            return
        descriptor = os.open(self.root, os.O_RDONLY | os.O_DIRECTORY)
        try:
            with contextlib.suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(descriptor, fcntl.LOCK_EX if writing else fcntl.LOCK_SH)
            if os.path.islink(self._work):
                raise HipifyError(f"{self._work} is a link; remove it")
            yield
        finally:
            os.close(descriptor)
            if self._journal is not None:
                os.close(self._journal)

    def look(self, path: str) -> Present | None:
        """Raises OSError if a folder is at `path`, or something else is where a folder above it should be.

        A run that only checks also finds what a sparse checkout leaves in git.
        """
        return self._on_disk(path) or (None if self._is_writing else self.left_in_git(path))

    def left_in_git(self, path: str) -> Present | None:
        """The committed file, if a sparse checkout keeps it out of the working tree."""
        with contextlib.suppress(GitError):
            if self._listing and path in self._listing.absent:
                return _present(path, self._listing.stored(path), self._listing.stored_mode(path))
        return None

    def write(self, path: str, content: Content, digest: str, mode: int, *, durable: bool = False) -> None:
        self._make_folder(path.rpartition("/")[0])
        self._note(path, digest)
        with replacing(os.path.join(self.root, path), self._work) as draft:
            _create(draft, content, mode, durable)

    def remove(self, path: str) -> None:
        """Remove a file that `look` has seen, and the folders that this empties."""
        os.unlink(os.path.join(self.root, path))
        with contextlib.suppress(OSError):
            while path := path.rpartition("/")[0]:
                os.rmdir(os.path.join(self.root, path))
                self._real_folders.discard(path)

    def journalled(self) -> dict[str, set[str]]:
        """The hashes that unfinished runs may have left, by path."""
        left: dict[str, set[str]] = {}
        with contextlib.suppress(OSError):
            for line in read_plain_file(os.path.join(self._work, _JOURNAL)).splitlines():
                with contextlib.suppress(ValueError, TypeError, RecursionError):  # A full disk cuts lines.
                    path, digest = json.loads(line)
                    if is_plain_relative(path):
                        left.setdefault(path, set()).add(digest)
        return left

    def finish(self) -> None:
        """Call once the manifest has taken over from the journal."""
        if os.path.isdir(self._work):
            shutil.rmtree(self._work)

    @cached_property
    def _listing(self) -> Listing | None:
        with contextlib.suppress(GitError):  # Listing the source has reported it.
            return Listing(self.root) if repository_top(self.root) else None
        return None

    def _on_disk(self, path: str) -> Present | None:
        if not self._has_folder(path.rpartition("/")[0]):
            return None
        location = os.path.join(self.root, path)
        try:
            status = os.lstat(location)
        except FileNotFoundError:
            return None
        if stat.S_ISDIR(status.st_mode):
            raise IsADirectoryError(errno.EISDIR, "a folder is in its place")
        if stat.S_ISLNK(status.st_mode):
            return _present(path, Link(os.readlink(location)), status.st_mode)
        if not stat.S_ISREG(status.st_mode):
            return Present("", 0, None)
        content = load(location, status.st_size)
        may_be_link = isinstance(content, bytes) and may_name_a_file(content)
        if may_be_link and self._listing and (target := self._listing.links_as_files.get(path)):
            return _present(path, Link(target), status.st_mode)
        return _present(path, content, status.st_mode)

    def _note(self, path: str, digest: str) -> None:
        if self._journal is None:
            os.makedirs(self._work, exist_ok=True)
            flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK
            self._journal = os.open(os.path.join(self._work, _JOURNAL), flags, 0o666)
        line = f"\n{json.dumps([path, digest])}".encode()
        if os.write(self._journal, line) < len(line):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def _has_folder(self, folder: str) -> bool:
        for above in self._unverified(folder):
            try:
                mode = os.lstat(os.path.join(self.root, above)).st_mode
            except FileNotFoundError:
                return False
            if not stat.S_ISDIR(mode):
                raise NotADirectoryError(errno.ENOTDIR, f"{above} is a file or a link, not a folder")
            self._real_folders.add(above)
        return True

    def _make_folder(self, folder: str) -> None:
        for above in self._unverified(folder):
            with contextlib.suppress(FileExistsError):
                os.mkdir(os.path.join(self.root, above), self._folder_modes.get(above, 0o777) | 0o700)
            self._has_folder(above)

    def _unverified(self, folder: str) -> list[str]:
        """`folder` and those above it that we have not yet seen to be real, outermost first."""
        chain = []
        while folder not in self._real_folders:
            chain.append(folder)
            folder = folder.rpartition("/")[0]
        return chain[::-1]


def _present(path: str, content: Content, mode: int) -> Present:
    if os.path.basename(path) == GITIGNORE and isinstance(content, bytes):
        return Present(sha256(_ADDED_LINES.sub(b"", content)), mode & 0o777, content)
    return Present(sha256(content), mode & 0o777, content)


def _create(location: Path, content: Content, mode: int, durable: bool) -> None:
    if isinstance(content, Link):
        os.symlink(content.target, location)
        return
    with open(location, "xb") as file:
        if isinstance(content, Copy):
            with open(content.location, "rb") as original:
                shutil.copyfileobj(original, file, 1 << 20)
        else:
            file.write(content)
        os.fchmod(file.fileno(), mode)
        if durable:
            file.flush()
            os.fsync(file.fileno())
