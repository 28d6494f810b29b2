"""Which files of a tree get compiled, and in what language."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from hipify_py.catalogue.shimset import SHIM_FOLDER
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.mirror import files_under
from hipify_py.tree.manifest import read_manifest


class Language(StrEnum):
    """Each value is the language's name for hipcc's `-x`."""

    GPU = "hip"
    CXX = "c++"
    C = "c"


class TreeFile(NamedTuple):
    """`source` is the path in the CUDA tree, and `compiled` that in the tree which the compiler reads."""

    source: str
    compiled: str

    @property
    def language(self) -> Language | None:
        suffix = PurePosixPath(self.source).suffix
        return Language.CXX if suffix == ".C" else _LANGUAGES.get(suffix.lower())


_LANGUAGES = {
    ".cu": Language.GPU,
    ".hip": Language.GPU,
    ".c": Language.C,
    **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++"), Language.CXX),
}


def translated_files(output: Path) -> list[TreeFile]:
    """The files of a HIP tree, less the shims. A one-off tree has no manifest, and is its own source."""
    manifest = read_manifest(output)
    if manifest.exists:
        return [TreeFile(record.source, path) for path, record in manifest.records.items() if record.source]
    if not (output / SHIM_FOLDER).is_dir():
        raise HipifyError(f"{output} is not a translated tree; make it with `hipify-py translate`")
    names = (name for name, _ in files_under(output) if not name.startswith((f"{SHIM_FOLDER}/", ".git/")))
    return [TreeFile(name, name) for name in names]


def select_units(files: Iterable[TreeFile], globs: Sequence[str]) -> list[TreeFile]:
    """The translation units that match `globs`, or all. A glob that starts with `!` takes files away."""
    units = sorted(file for file in files if file.language)
    chosen = set() if globs and not globs[0].startswith("!") else set(units)
    for glob in globs:
        path = glob.removeprefix("!").removeprefix("./")
        spec = GitIgnoreSpec.from_lines(["/" + path.lstrip("/")])
        # A file's own name wins, since it may hold brackets or stars.
        matching = {unit for unit in units if path in unit}
        matching = matching or {unit for unit in units if any(map(spec.match_file, unit))}
        if glob.startswith("!"):
            chosen -= matching
        elif matching:
            chosen |= matching
        else:
            raise HipifyError(f"no C, C++ or CUDA file matches {glob!r}; write **/ to search subfolders")
    if not chosen:
        raise HipifyError("there is no C, C++ or CUDA file to compile")
    return sorted(chosen)
