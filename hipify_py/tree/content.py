"""What an output can be, and how it is hashed."""

import errno
import hashlib
import os
import re
import stat
from typing import NamedTuple

EMPTY_SHA256 = hashlib.sha256().hexdigest()

_CHUNK = 1 << 20
# git takes a file for text if this many of its first bytes hold no NUL.
_SNIFFED = 8000
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\r?\noid sha256:([0-9a-f]{64})\r?\nsize \d+\r?\n")
_FILLED_IN_BY_GIT = re.compile(rb"\$Id: [0-9a-f]{40,64} \$")


class Link(NamedTuple):
    target: str


class Copy(NamedTuple):
    """A file that is too large to hold in memory."""

    location: str


Content = bytes | Link | Copy


def sha256(content: Content) -> str:
    """The same in every checkout: of text as git stores it, and of the file that an LFS pointer names."""
    if isinstance(content, Link):
        return exact_sha256(content)
    if isinstance(content, bytes):
        if pointer := _LFS_POINTER.fullmatch(content):
            return pointer[1].decode()
        is_text = b"\0" not in content[:_SNIFFED]
        return hashlib.sha256(_as_stored(content) if is_text else content).hexdigest()
    digest = hashlib.sha256()
    with open(content.location, "rb") as file:
        is_text = b"\0" not in file.read(_SNIFFED)
        file.seek(0)
        while chunk := file.read(_CHUNK):
            if is_text and chunk.endswith(b"\r") and file.peek(1).startswith(b"\n"):
                chunk = chunk[:-1]
            digest.update(_as_stored(chunk) if is_text else chunk)
    return digest.hexdigest()


def _as_stored(text: bytes) -> bytes:
    # Looking for a single byte is far quicker than either replacement.
    text = text.replace(b"\r\n", b"\n") if b"\r" in text else text
    return _FILLED_IN_BY_GIT.sub(b"$Id$", text) if b"$" in text else text


def exact_sha256(content: Content) -> str:
    """Of the bytes as they are, which is what version 1 of the manifest has."""
    if isinstance(content, Copy):
        with open(content.location, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    if isinstance(content, Link):
        return hashlib.sha256(b"\0link\0" + os.fsencode(content.target)).hexdigest()
    return hashlib.sha256(content).hexdigest()


def read_plain_file(location: str, *, follow_link: bool = False) -> bytes:
    """Read a regular file, never waiting on a pipe that took its place."""
    descriptor = os.open(location, os.O_RDONLY | os.O_NONBLOCK | (0 if follow_link else os.O_NOFOLLOW))
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "not a regular file")
        data = os.read(descriptor, status.st_size + 1)
        while len(data) != status.st_size and (more := os.read(descriptor, _CHUNK)):
            data += more
        return data
    finally:
        os.close(descriptor)


def load(location: str, size: int, limit: int = _CHUNK) -> bytes | Copy:
    return Copy(location) if size > limit else read_plain_file(location, follow_link=True)
