"""What translating one file may have to know about the rest of its tree."""

import contextlib
import os
import posixpath
import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING

from hipify_py.core import stray_cuda
from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of, may_be_misnamed
from hipify_py.core.findings import Finding, about_file
from hipify_py.core.input_faults import MAX_SOURCE_BYTES
from hipify_py.settings import Settings
from hipify_py.tree.content import load, read_plain_file
from hipify_py.tree.git import GitError
from hipify_py.tree.includes import included_by_makefile, included_by_source, included_files
from hipify_py.tree.layout import Layout
from hipify_py.tree.links import NOT_MIRRORED
from hipify_py.tree.patterns import Selection
from hipify_py.tree.source_tree import SourceTree

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_CODE = (FileKind.CUDA, FileKind.C_FAMILY)
_LIKE_C = re.compile(r'(?m)^(?:#include *[<"]|\w.*\) *\{|\})')


class Survey:
    """It takes in the files that a sparse checkout lacks, so that the others are translated as ever."""

    def __init__(self, layout: Layout, tree: SourceTree, settings: Settings) -> None:
        self._layout = layout
        self._tree = tree
        self._settings = settings
        self._files = {file.path: file for file in tree.files}
        self._includes = cache(lambda path: included_by_source(self._text(path)))
        self._from_git = cache(self._read_from_git)

    @cached_property
    def project(self) -> "Project":
        from hipify_py.cpp.index.project import Project  # A run that translates nothing does without it.

        return Project(
            self._code, self._read, self._settings, others=self._kinds, whole_tree=not self._layout.only
        )

    def kind(self, path: str) -> FileKind:
        return self._kinds.get(path) or kind_of(path, self._settings)

    def ignored_cuda(self) -> Iterator[Finding]:
        """About each file with CUDA code that a source includes, and that is left out as git ignores it."""
        ignored_names = {posixpath.basename(path) for path in self._tree.ignored}
        includers = {
            posixpath.normpath(posixpath.join(folder, name)): source
            for source in (self._code if ignored_names else ())
            for name in self._includes(source)
            if not ignored_names.isdisjoint(name.split("/"))
            for folder in (posixpath.dirname(source), "")
        }
        for path, source in includers.items():
            if self._tree.is_ignored(path) and self._holds_cuda(path) and not self._is_excluded(path):
                message = f"{source} includes this file, which holds CUDA code, but git ignores it"
                help = "Add it to git. If the build generates it, list it under `exclude`."
                yield about_file(NOT_MIRRORED, path, message, help)

    def _holds_cuda(self, path: str) -> bool:
        location = os.path.join(self._layout.source, path)
        with contextlib.suppress(OSError, ValueError):
            data = load(location, os.path.getsize(location), MAX_SOURCE_BYTES)
            return isinstance(data, bytes) and bool(stray_cuda.reports(data.decode("latin-1")))
        return False

    def _is_excluded(self, path: str) -> bool:
        return Selection(os.path.realpath(self._layout.source), self._settings).leaves_out_file(path)

    @cached_property
    def _code(self) -> list[str]:
        return [path for path, kind in self._kinds.items() if kind in _CODE]

    @cached_property
    def _kinds(self) -> dict[str, FileKind]:
        """A file that a source or a Makefile includes is one too, whatever it is called."""
        kinds = {path: kind_of(path, self._settings) for path in sorted([*self._files, *self._tree.absent])}
        misnamed = (path for path in kinds if may_be_misnamed(path) and _LIKE_C.search(self._text(path)))
        kinds |= dict.fromkeys(misnamed, FileKind.C_FAMILY)
        makefiles = [path for path, kind in kinds.items() if kind is FileKind.MAKE]
        others = [
            path for path, kind in kinds.items() if kind is FileKind.OTHER and not path.endswith(".hip")
        ]
        unsure = {*others, *(path for path in kinds if path.endswith(".inc") and makefiles)}
        sources = [path for path, kind in kinds.items() if kind in _CODE]
        in_makefiles = included_files(
            makefiles, unsure.difference(makefiles), lambda path: included_by_makefile(self._text(path))
        )
        in_sources = included_files(sources, unsure, self._includes)
        for kind, included in ((FileKind.MAKE, in_makefiles), (FileKind.C_FAMILY, in_sources)):
            kinds |= dict.fromkeys([*included, *unsure.intersection(map(self._target, included))], kind)
        return kinds

    def _target(self, path: str) -> str:
        file = self._files.get(path)
        return (file and file.link) or path

    def _text(self, path: str) -> str:
        decoded = decode(self._read(path) or b"")
        return decoded.text if decoded else ""

    def _read(self, path: str) -> bytes | None:
        if path in self._tree.absent:
            return self._from_git(path)
        file = self._files.get(self._target(path))
        if file is None or file.link is not None or file.size > MAX_SOURCE_BYTES:
            return None
        try:
            return read_plain_file(file.location(self._layout.source), follow_link=True)
        except OSError:
            return None  # Reported when the file's own turn comes.

    def _read_from_git(self, path: str) -> bytes | None:
        listing, name = self._tree.absent[path]
        with contextlib.suppress(GitError):
            stored = listing.stored(name)
            return stored if isinstance(stored, bytes) and len(stored) <= MAX_SOURCE_BYTES else None
        return None
