"""What PyTorch's extension builder would add to the compiles that use PyTorch."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from hipify_py.buildfiles.setup_script import builds_pytorch_extension
from hipify_py.cpp.index.project import Project
from hipify_py.cpp.index.pytorch import INCLUDES_PYTORCH
from hipify_py.toolchain.pytorch.headers import rocm_headers
from hipify_py.toolchain.pytorch.installation import find_installation, header_folders, require_installation
from hipify_py.toolchain.pytorch.options import BUILDERS_GPU_OPTIONS, BUILDERS_OPTIONS, gpu_options
from hipify_py.toolchain.units import TreeFile


class PytorchOptions(NamedTuple):
    """`units` are those that get the options, and `notice` is for the user."""

    units: Collection[TreeFile] = ()
    common: Sequence[str] = ()
    for_gpu: Sequence[str] = ()
    notice: str = ""


def pytorch_options(
    project: Project, units: Sequence[TreeFile], folders: Sequence[Path], scripts: Sequence[Path]
) -> PytorchOptions:
    """`folders` are the header folders that the user named, and `scripts` the places for a setup.py.

    An extension's builder gives its options to every file. Elsewhere only those that include PyTorch get any.
    """
    includers = {path for path in project.paths if INCLUDES_PYTORCH.search(project.text(path))}
    text = next((path.read_text("latin-1") for path in scripts if path.is_file()), "")
    is_extension = bool(includers) and builds_pytorch_extension(text)
    users = {
        unit for unit in units if is_extension or includers.intersection(project.included(unit.compiled))
    }
    if not users:
        return PytorchOptions()
    allowed = re.findall(r"-U__CUDA_NO_HALF\w+", re.sub(r"#.*", "", text))
    for_gpu = [*BUILDERS_GPU_OPTIONS, *gpu_options(allowed)]
    if any((folder / "ATen").is_dir() for folder in folders):
        return PytorchOptions(users, BUILDERS_OPTIONS, for_gpu)
    if len(users) < len(units) and not find_installation():
        return PytorchOptions(notice="PyTorch is not installed, so the files that include it will fail.")
    pytorch = require_installation()
    headers = [f"-isystem{folder}" for folder in header_folders(rocm_headers(pytorch))]
    notice = f"PyTorch {pytorch.version} is not a ROCm build, so a stand-in for that build's headers is used."
    return PytorchOptions(users, [*BUILDERS_OPTIONS, *headers], for_gpu, "" if pytorch.hip else notice)
