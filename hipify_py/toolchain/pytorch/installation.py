"""Find the installed PyTorch. Importing it takes seconds, so its files are read instead."""

import runpy
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hipify_py.core.errors import HipifyError


class Installation(NamedTuple):
    """`hip` is the release of HIP that this PyTorch was built for, if it is a ROCm build."""

    folder: Path
    version: str
    hip: str | None


def installation_at(folder: Path) -> Installation:
    try:
        facts = runpy.run_path(str(folder / "version.py"))
        return Installation(folder, facts["__version__"], facts.get("hip"))
    except (OSError, KeyError, SyntaxError) as error:
        raise HipifyError(f"{folder} is not a whole PyTorch ({error}). Install it again.") from error


def find_installation() -> Installation | None:
    found = find_spec("torch")
    return installation_at(Path(found.origin).parent) if found and found.origin else None


def require_installation() -> Installation:
    if installation := find_installation():
        return installation
    raise HipifyError(
        f"this is a PyTorch extension, and {sys.executable} has no PyTorch. "
        "Install hipify-py and PyTorch's ROCm build in one environment."
    )


def header_folders(include: Path) -> list[Path]:
    """Those that an extension is compiled with, given PyTorch's `include` folder."""
    return [include, include / "torch/csrc/api/include", include / "THH", Path(sysconfig.get_path("include"))]
