"""What a file is, and what its translation is called, going by its name."""

from enum import Enum, auto
from typing import Protocol

_C_FAMILY = frozenset(
    {".cuh", ".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".h++"}
    | {".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".cuhpp"}
)
_NOT_BUILD_FILES = frozenset(
    {".html", ".json", ".log", ".md", ".pc", ".pdf", ".pl", ".py", ".rst", ".sh", ".xml", ".yaml", ".yml"}
    | {".bak", ".diff", ".orig", ".patch", ".prehip", ".rej", ".swp"}
)
_NOT_CMAKE = _C_FAMILY | _NOT_BUILD_FILES | {".cu"}


class Naming(Protocol):
    """The settings that bear on files' names."""

    @property
    def extensions(self) -> tuple[str, ...]: ...

    @property
    def keep_names(self) -> bool: ...


class FileKind(Enum):
    CUDA = auto()
    C_FAMILY = auto()
    CMAKE = auto()
    MAKE = auto()
    OTHER = auto()


def kind_of(path: str, settings: Naming) -> FileKind:
    name = path.rpartition("/")[2].lower()
    if name.endswith(".cu"):
        return FileKind.CUDA
    if any(name.endswith("." + extra.lower().lstrip("*.")) for extra in settings.extensions):
        return FileKind.C_FAMILY
    name = name.removesuffix(".in")  # A template for configure_file or autoconf.
    if name.endswith(".cmake") and _suffix(template := name.removesuffix(".cmake")) in _NOT_CMAKE:
        name = template  # Templates are also named like config.h.cmake.
    if name.endswith(".cu"):
        return FileKind.CUDA
    if name == "cmakelists.txt" or name.endswith(".cmake"):
        return FileKind.CMAKE
    if name.endswith(".mk") or (_is_makefile_variant(name) and _suffix(name) not in _NOT_BUILD_FILES):
        return FileKind.MAKE
    return FileKind.C_FAMILY if _suffix(name) in _C_FAMILY else FileKind.OTHER


def may_be_misnamed(path: str) -> bool:
    """Only its text says whether `makefile.cpp` is a source, or the Makefile for the C++ version."""
    name = path.rpartition("/")[2].lower()
    return _is_makefile_variant(name) and _suffix(name) in _C_FAMILY


def _is_makefile_variant(name: str) -> bool:
    return name.partition(".")[0] in ("makefile", "gnumakefile") and not name.endswith("~")


def _suffix(name: str) -> str:
    return name[name.rfind(".") :]


def output_name(path: str, settings: Naming) -> str:
    if settings.keep_names or not path.lower().endswith(".cu"):
        return path
    return path[: -len(".cu")] + ".hip"
