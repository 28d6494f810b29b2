"""Read a compile_commands.json that was made for nvcc, and aim its commands at the translated tree."""

import json
import os
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hipify_py.core.encoding import decode_document
from hipify_py.core.errors import HipifyError
from hipify_py.toolchain.units import TreeFile

_PATH_OPTIONS = ("-isystem", "-iquote", "-idirafter", "-include", "-I")
_MACRO_OPTIONS = ("-D", "-U")
# Only options that can change whether a file compiles are carried over; none of these writes a file.
_KEPT_PREFIXES = (
    "-std=",
    "-O",
    "-fopenmp",
    "-fgpu-",
    "-fno-exceptions",
    "-fno-rtti",
    "-fpermissive",
    "-xhip",
)
_KEPT_PREFIXES_FOR_HOST = ("-march=", "-mavx", "-msse", "-mfma", "-mf16c", "-mbmi", "-pthread")


class Entry(NamedTuple):
    folder: Path
    file: Path
    arguments: list[str]


class TreeMap(NamedTuple):
    source: Path | None
    output: Path

    def translated(self, path: Path) -> Path:
        """The HIP tree's path for one in the CUDA tree. What is not mirrored, like a build folder, stays."""
        path = Path(os.path.realpath(path))
        if self.source and path.is_relative_to(self.source) and not path.is_relative_to(self.output):
            mirrored = self.output / path.relative_to(self.source)
            if mirrored.exists():
                return mirrored
        return path


def read_database(path: Path) -> list[Entry]:
    path = path / "compile_commands.json" if path.is_dir() else path
    try:
        return [_entry(item, path.parent) for item in json.loads(decode_document(path.read_bytes()))]
    except OSError as error:
        raise HipifyError(f"cannot read {error.filename}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise HipifyError(
            f"{path} is not a compilation database ({type(error).__name__}: {error})"
        ) from error


def _entry(item: dict[str, Any], base: Path) -> Entry:
    folder = base / item["directory"]
    words = item["arguments"] if "arguments" in item else shlex.split(item["command"])
    return Entry(folder, Path(os.path.realpath(folder / item["file"])), list(_expanded(words[1:], folder)))


def _expanded(words: Sequence[str], folder: Path) -> Iterator[str]:
    """CMake hands nvcc its include folders in a file of options."""
    remaining = iter(words)
    for word in remaining:
        name, _, value = word.partition("=")
        if name in ("--options-file", "-optf") or word.startswith("@"):
            file = word[1:] if word.startswith("@") else value or next(remaining, "")
            yield from shlex.split(decode_document((folder / file).read_bytes()))
        else:
            yield word


def source_root(entries: Sequence[Entry], files: Sequence[TreeFile]) -> Path | None:
    """The folder from which most of the database's files have the paths that the manifest gives."""
    sources = {file.source for file in files}
    votes = Counter(
        parent
        for entry in entries
        for parent in reversed(entry.file.parents)
        if entry.file.relative_to(parent).as_posix() in sources
    )
    return votes.most_common(1)[0][0] if votes else None


def portable_options(words: Sequence[str], folder: Path, tree: TreeMap) -> list[str]:
    """Of hipcc's options `words`, those that bear on compiling, with their paths moved to the HIP tree."""
    options: list[str] = []
    remaining = iter(words)
    for word in remaining:
        option = next((name for name in _PATH_OPTIONS + _MACRO_OPTIONS if word.startswith(name)), None)
        if option in _MACRO_OPTIONS:
            options.append(word + (next(remaining, "") if word == option else ""))
        elif option:
            path = folder / (word.removeprefix(option).removeprefix("=") or next(remaining, ""))
            if not (path / "cuda_runtime.h").exists() or tree.translated(path) != path.resolve():
                options += [option, str(tree.translated(path))]
        elif word.startswith(_KEPT_PREFIXES + _KEPT_PREFIXES_FOR_HOST):
            options.append(word)
    return options
