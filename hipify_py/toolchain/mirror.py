"""Keep a folder in step with a set of files, touching only what changed."""

import contextlib
import filecmp
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from hipify_py.core.atomic import DRAFT_PREFIX, replacing
from hipify_py.core.errors import HipifyError

_RECORD_NAME = ".hipify-build.json"
_RECORD_VERSION = 1
_OURS = (".gitignore", DRAFT_PREFIX)


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file or link, by its path from `folder`."""
    for path in sorted(folder.rglob("*")):
        if (path.is_symlink() or path.is_file()) and path.name != _RECORD_NAME:
            yield path.relative_to(folder).as_posix(), path


def claim(destination: Path) -> None:
    """Refuse a folder that holds someone else's files, since it is about to be hidden from git."""
    if destination.is_dir() and not (destination / _RECORD_NAME).exists():
        theirs = [path.name for path in destination.iterdir() if not path.name.startswith(_OURS)]
        if theirs:
            raise HipifyError(
                f"{destination} holds {min(theirs)}, which no build put there. "
                "Name another folder with --build-dir or build.directory."
            )


def mirror(files: Mapping[str, Path], destination: Path) -> None:
    """Copy `files` in, and remove those that an earlier call copied and this one lacks. Others stay."""
    make_ignored_folder(destination)
    ours = _recorded(destination)
    for name in ours - files.keys():
        _remove(destination / name, destination)
    for name in files.keys() - ours:
        if os.path.lexists(destination / name) and not _same(files[name], destination / name):
            raise HipifyError(f"{destination / name} is in the way of a product, and no build put it there")
    record = {"version": _RECORD_VERSION, "files": sorted(files)}
    with replacing(destination / _RECORD_NAME) as draft:
        draft.write_text(json.dumps(record), encoding="ascii")
    for name, path in files.items():
        if not _same(path, destination / name):
            _replace(path, destination / name)


def make_ignored_folder(folder: Path) -> None:
    """Neither git nor the translator should take what is built here for source."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n", encoding="ascii")


def _recorded(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / _RECORD_NAME).read_bytes())["files"]
        return {name for name in names if isinstance(name, str) and "\0" not in name}
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _same(first: Path, second: Path) -> bool:
    if first.is_symlink() or second.is_symlink():
        return first.is_symlink() and second.is_symlink() and first.readlink() == second.readlink()
    if not second.is_file() or first.stat().st_mode != second.stat().st_mode:
        return False
    return filecmp.cmp(first, second, shallow=False)


def _remove(stale: Path, top: Path) -> None:
    """With the folders that it leaves empty, since a product may now have the name of one."""
    if stale.parent.resolve().is_relative_to(top.resolve()) and (stale.is_symlink() or not stale.is_dir()):
        stale.unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            os.removedirs(stale.parent)  # This stops at `top`, which holds a .gitignore.


def _replace(path: Path, copy: Path) -> None:
    """Renames the copy into place, so that a running program keeps the library that it loaded."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    with replacing(copy) as draft:
        shutil.copy(path, draft, follow_symlinks=False)
