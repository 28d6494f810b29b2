"""The private copy of a tree in which a project's own build runs, away from the user's files."""

import contextlib
import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.toolchain.mirror import files_under
from hipify_py.toolchain.plan import Plan
from hipify_py.toolchain.stand_in.toolkit_paths import put_toolkit_in
from hipify_py.toolchain.units import TreeFile
from hipify_py.tree.discover import discover
from hipify_py.tree.git import GitError, repository_top, share_history
from hipify_py.tree.layout import source_layout

_BINARY_MARKS = (b"\x7fELF", b"!<arch>", b"!<thin>")
_MADE_BY_NVCC = (".ptx", ".cubin", ".fatbin")
_LONG_AGO = 1_000_000_000
_PROSE = re.compile(r"(?i).*\.(?:md|rst|html|tex)|(?:.*/)?readme[^/]*")


class _Placed(NamedTuple):
    """What an input was when it was copied, and the time that the copy was given."""

    signature: str
    time: int


class Workspace:
    """The copy lies as deep in `top` as the source does in the file system, so `../bin` stays inside too."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.top = plan.work / "copy"
        self.root = self.top / plan.source.relative_to(plan.source.anchor)
        self.project = self.root / plan.settings.project
        self._record = plan.work / "copy.json"
        self._origins = dict(self._inputs())
        self._placed: dict[str, _Placed] = {}
        self._configuration: list[str] = []
        self._toolkit: Path | None = None

    @property
    def environment(self) -> dict[str, str]:
        # A script that asks git for the top folder must not be sent to the user's.
        return {"GIT_CEILING_DIRECTORIES": str(self._plan.work)}

    def open(self, configuration: Sequence[str], toolkit: Path | None) -> set[str] | None:
        """The inputs that changed since the last build, or None if nothing of that build can be used."""
        self._configuration, self._toolkit = [*configuration, *self._folders], toolkit
        try:
            record = json.loads(self._record.read_bytes())
            if record["configuration"] != self._configuration or not self.root.is_dir():
                return None
            self._placed = {name: _Placed(*placed) for name, placed in record["placed"].items()}
        except (OSError, ValueError, KeyError, TypeError):
            return None
        finally:
            # Until `close`, whatever is in the copy may be half-written.
            self._record.unlink(missing_ok=True)
        before = {name: placed.signature for name, placed in self._placed.items()}
        now = {name: _signature(origin) for name, origin in self._origins.items()}
        return {name for name, _ in before.items() ^ now.items()}

    def close(self) -> None:
        """Declare that the next build may go on from this one."""
        record = {"configuration": self._configuration, "placed": self._placed}
        self._record.write_text(json.dumps(record), encoding="ascii")

    def start_afresh(self, *, keep_times: bool) -> None:
        """With `keep_times`, make finds the same files out of date as it would in the source folder."""
        shutil.rmtree(self.top, ignore_errors=True)
        self._placed = {}
        self.root.mkdir(parents=True)
        self._add_repository()
        for folder in self._folders:
            (self.root / folder).mkdir(parents=True, exist_ok=True)
        sources = {file.compiled: self._plan.source / file.source for file in self._plan.files}
        for name in self._origins:
            # A HIP tree keeps the outputs of a submodule that is not checked out.
            has_source = name in sources and os.path.lexists(sources[name])
            time = sources[name].lstat().st_mtime_ns if keep_times and has_source else None
            # These may be left from a CUDA build. They look old, so make builds again those that it can.
            self._place(name, _LONG_AGO if keep_times and _is_compiled(self._origins[name]) else time)

    def add_shortcut(self, link: Path) -> None:
        """A short way to the project's folder, for whoever wants to look at what the build wrote."""
        if link.is_dir() and not link.is_symlink():
            shutil.rmtree(link)
        link.unlink(missing_ok=True)
        link.symlink_to(os.path.relpath(self.project, link.parent))

    def update(self, names: set[str]) -> None:
        for name in names - self._origins.keys():
            (self.root / name).unlink(missing_ok=True)
            del self._placed[name]
        for name in names & self._origins.keys():
            self._place(name, None)

    def has_all(self, names: set[str]) -> bool:
        """Whether each of these was an input of the last build, and still is one."""
        return names <= self._placed.keys() & self._origins.keys()

    def is_included(self, name: str) -> bool:
        """Whether a source names this file in an #include, which a Makefile seldom knows of."""
        include = re.compile(rb"include\s*[<\"](?:.*/)?" + re.escape(os.fsencode(PurePosixPath(name).name)))
        return any(include.search(path.read_bytes()) for path in self._sources())

    def made(self) -> dict[Path, int]:
        """The files that builds have written, with their times."""
        times = {
            path: path.lstat().st_mtime_ns for name, path in files_under(self.top) if ".git/" not in name
        }
        inputs = {self.root / name: placed.time for name, placed in self._placed.items()}
        return {path: time for path, time in times.items() if inputs.get(path) != time}

    def name_of(self, path: Path) -> str:
        """From the project's folder, or from the nearest one above it that holds `path`."""
        return os.path.relpath(path, self.project).rpartition("../")[2]

    def _inputs(self) -> Iterator[tuple[str, Path]]:
        plan = self._plan
        for file in plan.files:
            origin = plan.tree / file.compiled
            is_own = plan.uses_stand_in and self._is_build_file(file) and not origin.is_symlink()
            yield file.compiled, (plan.source / file.source).resolve() if is_own else origin
        if not plan.uses_stand_in:
            yield from (
                (f"{SHIM_FOLDER}/{name}", path) for name, path in files_under(plan.tree / SHIM_FOLDER)
            )

    def _is_build_file(self, file: TreeFile) -> bool:
        if file.source in self._plan.translation.overrides:
            return False
        if kind_of(file.source, self._plan.translation) in (FileKind.CMAKE, FileKind.MAKE):
            return True
        if file.source.lower().endswith((".cu.in", ".cu.cmake")):
            return True  # The stand-in translates what is made from it, with the values filled in.
        # A file of any name is a Makefile if one includes it.
        return not self._is_code(file.source) or _includes_make_support(self._plan.tree / file.compiled)

    def _is_code(self, name: str) -> bool:
        kind = kind_of(name, self._plan.translation)
        return kind in (FileKind.CUDA, FileKind.C_FAMILY) or name.endswith(".hip")

    def _sources(self) -> Iterator[Path]:
        return (path for name, path in self._origins.items() if self._is_code(name) and path.is_file())

    @cached_property
    def _folders(self) -> list[str]:
        """With the empty ones, which a Makefile may write into, but not the one that holds this build."""
        plan = self._plan
        found = discover(source_layout(str(plan.source)), plan.translation).folder_modes
        ours = (plan.directory, plan.translation.output or plan.directory)
        return sorted(
            name for name in found if not any((plan.source / name).is_relative_to(one) for one in ours)
        )

    def _place(self, name: str, time: int | None) -> None:
        origin, copy = self._origins[name], self.root / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.unlink(missing_ok=True)
        shutil.copy(origin, copy, follow_symlinks=False)
        if self._toolkit and not (copy.is_symlink() or self._is_code(name) or _PROSE.fullmatch(name)):
            put_toolkit_in(self._toolkit, copy)
        if time is not None:
            os.utime(copy, ns=(time, time), follow_symlinks=False)
        self._placed[name] = _Placed(_signature(origin), copy.lstat().st_mtime_ns)

    def _add_repository(self) -> None:
        """Builds ask git for their version. This repository shares the history, and is otherwise its own."""
        if top := repository_top(str(self._plan.source)):
            clone = self.top.with_name("clone")
            shutil.rmtree(clone, ignore_errors=True)
            with contextlib.suppress(GitError):  # Then git is of no use to the build either.
                share_history(top, str(clone))
                (clone / ".git").rename(self.top / top.lstrip("/") / ".git")


def _signature(path: Path) -> str:
    status = path.lstat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_mode:o}"


def _is_compiled(path: Path) -> bool:
    if path.is_symlink() or path.name.endswith(_MADE_BY_NVCC):
        return not path.is_symlink()
    with open(path, "rb") as file:
        return file.read(8).startswith(_BINARY_MARKS)


def _includes_make_support(path: Path) -> bool:
    return not path.is_symlink() and path.suffix == ".inc" and b"/make/hipify.mk" in path.read_bytes()
