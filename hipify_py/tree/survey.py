"""What translating one file may have to know about the rest of its tree."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.core.input_faults import MAX_SOURCE_BYTES
from hipify_py.settings import Settings
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.discover import SourceFile
from hipify_py.tree.layout import Layout

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project


class Survey:
    def __init__(self, layout: Layout, files: Sequence[SourceFile], settings: Settings) -> None:
        self._layout = layout
        self._settings = settings
        self._files = {file.path: file for file in files}
        self._kinds = {path: kind_of(path, settings) for path in self._files}

    @cached_property
    def project(self) -> "Project":
        from hipify_py.cpp.index.project import Project

        code = [path for path, kind in self._kinds.items() if kind in (FileKind.CUDA, FileKind.C_FAMILY)]
        return Project(code, self._read, self._settings, others=self._files, whole_tree=not self._layout.only)

    def kind(self, path: str) -> FileKind:
        """A file that a Makefile includes is one too, whatever it is called."""
        kind = self._kinds[path]
        may_be_make = kind is FileKind.OTHER or path.endswith(".inc")
        return FileKind.MAKE if may_be_make and path in self._included_by_make else kind

    @cached_property
    def _included_by_make(self) -> set[str]:
        makefiles = [path for path, kind in self._kinds.items() if kind is FileKind.MAKE]
        if not makefiles:
            return set()
        from hipify_py.buildfiles.make_includes import included_files

        return included_files(makefiles, self._files, self._text)

    def _text(self, path: str) -> str:
        decoded = decode(self._read(path) or b"")
        return decoded.text if decoded else ""

    def _read(self, path: str) -> bytes | None:
        file = self._files[path]
        file = file if file.link is None else self._files.get(file.link, file)
        if file.link is not None or file.size > MAX_SOURCE_BYTES:
            return None
        try:
            return read_plain_file(os.path.join(self._layout.source, file.path), follow_link=True)
        except OSError:
            return None  # Reported when the file's own turn comes.
