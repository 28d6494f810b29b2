"""What a file is, and what its translation is called, going by its name."""

from enum import Enum, auto
from typing import Protocol

_C_FAMILY = frozenset(
    {".cuh", ".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".h++"}
    | {".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".cuhpp"}
)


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
    if name == "cmakelists.txt" or name.endswith(".cmake"):
        return FileKind.CMAKE
    if name[name.rfind(".") :] in _C_FAMILY and not name.startswith("makefile."):
        return FileKind.C_FAMILY
    if name.partition(".")[0] in ("makefile", "gnumakefile") or name.endswith(".mk"):
        return FileKind.MAKE
    return FileKind.OTHER


def output_name(path: str, settings: Naming) -> str:
    if settings.keep_names or not path.lower().endswith(".cu"):
        return path
    return path[: -len(".cu")] + ".hip"
