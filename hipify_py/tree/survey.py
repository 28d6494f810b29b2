"""What translating one file may have to know about the rest of its tree."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from hipify_py.buildfiles.make_includes import included_files
from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of, may_be_misnamed
from hipify_py.core.input_faults import MAX_SOURCE_BYTES
from hipify_py.settings import Settings
from hipify_py.tree.content import read_plain_file
from hipify_py.tree.discover import SourceFile
from hipify_py.tree.includes import included_others
from hipify_py.tree.layout import Layout

if TYPE_CHECKING:
    from hipify_py.cpp.index.project import Project

_CODE = (FileKind.CUDA, FileKind.C_FAMILY)
_LIKE_C = re.compile(r'(?m)^(?:#include *[<"]|\w.*\) *\{|\})')


class Survey:
    def __init__(self, layout: Layout, files: Sequence[SourceFile], settings: Settings) -> None:
        self._layout = layout
        self._settings = settings
        self._files = {file.path: file for file in files}

    @cached_property
    def project(self) -> "Project":
        from hipify_py.cpp.index.project import Project

        code = [path for path, kind in self._kinds.items() if kind in _CODE]
        return Project(code, self._read, self._settings, others=self._files, whole_tree=not self._layout.only)

    def kind(self, path: str) -> FileKind:
        return self._kinds[path]

    @cached_property
    def _kinds(self) -> dict[str, FileKind]:
        """A file that a source or a Makefile includes is one too, whatever it is called."""
        kinds = {path: kind_of(path, self._settings) for path in self._files}
        misnamed = (path for path in kinds if may_be_misnamed(path) and _LIKE_C.search(self._text(path)))
        kinds |= dict.fromkeys(misnamed, FileKind.C_FAMILY)
        makefiles = [path for path, kind in kinds.items() if kind is FileKind.MAKE]
        others = [
            path for path, kind in kinds.items() if kind is FileKind.OTHER and not path.endswith(".hip")
        ]
        unsure = [*others, *(path for path in kinds if path.endswith(".inc") and makefiles)]
        sources = [path for path, kind in kinds.items() if kind in _CODE]
        kinds |= dict.fromkeys(included_files(makefiles, unsure, self._text), FileKind.MAKE)
        return kinds | dict.fromkeys(included_others(sources, unsure, self._text), FileKind.C_FAMILY)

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
