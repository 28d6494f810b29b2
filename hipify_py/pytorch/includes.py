"""Find the files that an extension's sources may include, whichever way their conditions go."""

import os
import re
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from hipify_py.catalogue import load_catalogue
from hipify_py.core.encoding import decode
from hipify_py.core.filekinds import FileKind, kind_of
from hipify_py.cpp.index.project import written_includes
from hipify_py.settings import Settings

_COMPUTED_INCLUDE = re.compile(r"(?m)^[ \t]*#[ \t]*include[ \t]+[A-Za-z_]")
_SYSTEM_FOLDERS = ("/usr/include", "/usr/local/include", sysconfig.get_path("include"))
# A file of each library whose headers are right as they are: PyTorch's, its C++ front end's, and ROCm's.
_MARKS = ("ATen/ATen.h", "../ATen/ATen.h", "torch/all.h", "hip/hip_runtime.h")
_TOOLKIT_FOLDER = re.compile(r"/(?:usr/local|opt)/cuda[^/]*(?:/.*)?")


def is_left_alone(folder: Path) -> bool:
    marks = (os.path.normpath(folder / mark) for mark in _MARKS)
    return any(map(folder.is_relative_to, _SYSTEM_FOLDERS)) or any(map(os.path.isfile, marks))


def is_nvidias(folder: Path) -> bool:
    has_toolkit = all((folder / name).is_file() for name in ("cuda_runtime.h", "driver_types.h"))
    return bool(_TOOLKIT_FOLDER.fullmatch(str(folder))) or (has_toolkit and not is_left_alone(folder))


class IncludeScan:
    """`files` are all that were reached, and `used_folders` the header folders that led to some."""

    def __init__(self, folders: Sequence[Path], overrides: Mapping[Path, Path]) -> None:
        self._folders = [
            one for one in dict.fromkeys(folders) if not is_left_alone(one) and not is_nvidias(one)
        ]
        self._overrides = overrides
        self.files: set[Path] = set()
        self.used_folders: set[Path] = set()

    def follow(self, start: Path | None) -> None:
        """Raises OSError for a file that cannot be read."""
        pending = [start]
        while pending:
            if (file := pending.pop()) and file not in self.files:
                self.files.add(file)
                pending += self._included_by(file)

    def find(self, name: str, beside: Path | None) -> Path | None:
        if beside and os.path.isfile(beside / name):
            return Path(os.path.abspath(beside / name))
        for folder in self._folders:
            if os.path.isfile(folder / name):
                self.used_folders.add(folder)
                return Path(os.path.abspath(folder / name))
        return None

    def _included_by(self, file: Path) -> Iterator[Path | None]:
        decoded = decode(self._overrides.get(file, file).read_bytes())
        text = decoded.text if decoded else ""
        for name, is_quoted in written_includes(text):
            # A copy of CUB or Thrust in the project gives way to ROCm's.
            if is_quoted or not load_catalogue().header(name):
                path = os.fsdecode(name.encode("latin-1", "replace"))
                yield self.find(path, file.parent if is_quoted else None)
        if _COMPUTED_INCLUDE.search(text):
            self.used_folders.update(self._folders)
            yield from (
                header for folder in (file.parent, *self._folders) for header in _headers_below(folder)
            )


def _headers_below(top: Path) -> Iterator[Path]:
    """Any of them may be the one that a macro names. Builds and environments are passed over."""
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [
            name for name in subfolders if name not in ("build", "site-packages") and name[0] != "."
        ]
        code = (Path(folder, name) for name in names if kind_of(name, Settings()) is FileKind.C_FAMILY)
        yield from (path for path in code if path.is_file() and path.suffix not in (".c", ".cc", ".cpp"))
