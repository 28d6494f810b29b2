"""Which of AMD's libraries stands for which of NVIDIA's."""

from functools import cache
from pathlib import Path

from hipify_py.core.tables import read_table

HIP_RUNTIME = "amdhip64"
IN_SHIMS = "runtime"
NO_EQUIVALENT = "-"


@cache
def _equivalents() -> dict[str, str]:
    return {row[0]: row[1] for row in read_table(Path(__file__).with_name("libraries.tsv"))}


def equivalent_of(name: str) -> str | None:
    """AMD's `-l` name, `IN_SHIMS` or `NO_EQUIVALENT` for one of NVIDIA's libraries; None for any other."""
    return _equivalents().get(name.removesuffix("_nocallback").removesuffix("_static"))


def amd_libraries() -> list[str]:
    return [name for name in dict.fromkeys(_equivalents().values()) if name not in (IN_SHIMS, NO_EQUIVALENT)]


def nvidia_libraries() -> list[str]:
    return list(_equivalents())


def packages_of(library: str) -> str | None:
    """What to install for one of ROCm's libraries, given by its `-l` name or the folder of its headers."""
    for name, amds, debians in read_table(Path(__file__).with_name("packages.tsv")):
        if name.lower() == library.lower():
            return f"{amds} from AMD's repository, or {debians} on Debian"
    return None
